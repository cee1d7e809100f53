// What was played from a position, and how those games ended.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "server/library/postings.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::library {

struct Results {
  std::int64_t games = 0;  // Counting those whose result is unknown.
  BySide<std::int64_t> wins{};
  std::int64_t draws = 0;

  void add(GameOutcome outcome);
  void add(const Results& more);
};

struct PlayedMove {
  std::string move;
  Results results;
};

struct MoveStatistics {
  Results results;                // Of all games that reached the position, also if they ended there.
  std::vector<PlayedMove> moves;  // The most played first.
};

// Moves that mirror each other count as one, under the name of the more usual.
MoveStatistics move_statistics(const CanonicalPosition& position, std::span<const Posting> postings);

}  // namespace daeguk::library
