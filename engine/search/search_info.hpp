// What a search reports after each iteration.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/search/score.hpp"

namespace daeguk::engine {

template <class Move>
struct SearchInfo {
  struct PvLine {
    int depth;
    Score score;
    std::vector<Move> moves;
  };

  std::vector<PvLine> lines;  // Best first, each with a first move of its own.
  std::uint64_t nodes = 0;
  int selective_depth = 0;
  int fullness = 0;  // Of the transposition table, in thousandths.
};

}  // namespace daeguk::engine
