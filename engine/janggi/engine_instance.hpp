// A single-threaded engine. It keeps its transposition table and histories from one move to the next.
#pragma once

#include <cstdint>

#include "engine/janggi/search/search.hpp"
#include "engine/search/stop_signal.hpp"

namespace daeguk::engine::janggi {

class EngineInstance {
 public:
  struct BestMove {
    Move move;
    Score score;
    int depth;
    std::uint64_t nodes;
  };

  // The transposition table is sized for searches of this strength.
  EngineInstance(const SearchConfig& config, const Strength& strength);

  // The game is not over.
  BestMove think(const Game& game, const Strength& strength, std::uint64_t seed, StopSignal stop = {});

 private:
  SearchConfig config_;
  TranspositionTable<Move> tt_;
  ThreadData thread_data_;
};

}  // namespace daeguk::engine::janggi
