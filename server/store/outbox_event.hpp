// A stored change to a player, which their connections and their matches must follow.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/core/enum_names.hpp"
#include "server/store/store.hpp"

namespace daeguk::store {

struct OutboxEvent {
  // A token is `signed_out` by a connection that uses it, and `revoked` by another device.
  enum class Change : std::uint8_t { renamed, banned, reset, deleted, signed_out, revoked };
  static constexpr Names<Change, 6> change_names{
      {"renamed", "banned", "reset", "deleted", "signed-out", "revoked"}};

  match::PlayerId player;
  Change change;
  std::string nickname;
  std::vector<std::string> ended_tokens;  // For `signed_out` and `revoked`: their hashes.

  // None if nobody need follow the change. `player` is its answer.
  static std::optional<OutboxEvent> of(const PlayerUpdate& update, const Player& player);

  // Whether `later` makes this one wrong. A server follows its own changes ahead of the outbox, so an earlier
  // one of another server's must not undo them.
  bool is_superseded_by(const OutboxEvent& later) const {
    return change == Change::renamed && later.player == player &&
           (later.change == Change::renamed || later.change == Change::deleted);
  }
};

}  // namespace daeguk::store
