// A two-tier transposition table. It may last a whole match, so deep entries have a half to themselves, where
// the many shallow ones cannot replace them.
#pragma once

#include <cstdint>

#include "engine/search/transposition_table.hpp"
#include "shared-rules/random.hpp"
#include "shared-rules/reverse_chess/game.hpp"

namespace daeguk::engine::reverse_chess {

struct TTMove {
  daeguk::reverse_chess::Move move;
  bool only_move;  // No other is legal, so none need be generated.
};

// The same board is another position to a search when an ending is nearer.
inline std::uint64_t tt_key_of(const daeguk::reverse_chess::Game& game) {
  constexpr int move_limit_horizon = 40;  // Moves left, from which the limit may decide a score.
  const int moves_left = std::min(daeguk::reverse_chess::most_moves - game.moves_made(), move_limit_horizon);
  const int context = moves_left * 4 + game.occurrences();
  return game.position().key() ^ Random(static_cast<std::uint64_t>(context) << 32).next();
}

class TwoTierTable {
 public:
  // For searches of this depth; 8 MiB at most.
  explicit TwoTierTable(int depth) : shallow_(size_for(depth)), deep_(size_for(depth)) {}

  static TwoTierTable with_size(std::size_t bytes) {
    TwoTierTable table(0);
    for (auto* tier : {&table.shallow_, &table.deep_})
      *tier = TranspositionTable<TTMove>::with_size(bytes / 2);
    return table;
  }

  void clear() {
    shallow_.clear();
    deep_.clear();
  }
  int fullness() const { return (shallow_.fullness() + deep_.fullness()) / 2; }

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
