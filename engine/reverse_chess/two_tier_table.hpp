// A two-tier transposition table. It may last a whole match, so deep entries have a half to themselves, where
// the many shallow ones cannot replace them.
#pragma once

#include <cstdint>

#include "engine/search/transposition_table.hpp"
#include "shared-rules/reverse_chess/types.hpp"

namespace daeguk::engine::reverse_chess {

struct TTMove {
  daeguk::reverse_chess::Move move;
  bool only_move;  // No other is legal, so none need be generated.
};

class TwoTierTable {
 public:
  // For searches of this depth; 8 MiB at most.
  explicit TwoTierTable(int depth) : shallow_(size_for(depth)), deep_(size_for(depth)) {}

  TTEntry<TTMove> probe(std::uint64_t key, int ply, int depth) const {
    const TTEntry<TTMove> found = (depth >= deep ? deep_ : shallow_).probe(key, ply);
    return found.depth > 0 ? found : (depth >= deep ? shallow_ : deep_).probe(key, ply);
  }
  void store(std::uint64_t key, int ply, const TTEntry<TTMove>& entry) {
    (entry.depth >= deep ? deep_ : shallow_).store(key, ply, entry);
  }

 private:
  static constexpr int deep = 5;

  // TranspositionTable counts in plies, and most moves cost 2.
  static int size_for(int depth) { return std::min((depth + 1) / 2, 7); }

  TranspositionTable<TTMove> shallow_;
  TranspositionTable<TTMove> deep_;
};

}  // namespace daeguk::engine::reverse_chess
