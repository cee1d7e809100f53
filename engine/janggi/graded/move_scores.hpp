// A shallow search that scores every move, and not only the best.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/janggi/search/search.hpp"

namespace daeguk::engine::janggi {

inline constexpr std::uint64_t scoring_nodes = 14'000;  // About 10 ms.

struct MoveScores {
  // For each depth from 1 that was finished, the score of each move. The first always is. A move that is far
  // behind the best has only an upper bound.
  std::vector<std::vector<Score>> by_depth;
  std::uint64_t nodes = 0;
};

// `moves` are legal, and at least one. The search does not see replies by the `overlooked` pieces.
MoveScores score_moves(const Game& game, const MoveList& moves, int depth, Bitboard overlooked = {});

}  // namespace daeguk::engine::janggi
