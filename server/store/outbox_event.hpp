// A stored change to a player, which their connections and their matches must follow.
#pragma once

#include <cstdint>
#include <string>

#include "server/core/enum_names.hpp"
#include "server/match/journal.hpp"

namespace daeguk::store {

struct OutboxEvent {
  enum class Change : std::uint8_t { renamed, banned, reset, deleted };
  static constexpr Names<Change, 4> change_names{{"renamed", "banned", "reset", "deleted"}};

  match::PlayerId player;
  Change change;
  std::string nickname;
};

}  // namespace daeguk::store
