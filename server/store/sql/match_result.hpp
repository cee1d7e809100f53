// A finished match, as the standings and the ratings need to know it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/store/sql/journal_rows.hpp"

namespace daeguk::store {

struct MatchResult {
  MatchKey match;
  std::string_view game;
  std::string level;
  BySide<match::PlayerId> players;
  std::optional<Side> winner;
  Utc at;

  // 1 for a win, 0 for a draw, -1 for a loss.
  int outcome(Side side) const {
    return static_cast<int>(winner == side) - static_cast<int>(winner == other(side));
  }
};

}  // namespace daeguk::store
