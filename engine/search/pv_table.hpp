// The triangular PV table: the principal variation found so far from each ply of a search.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "engine/search/score.hpp"

namespace daeguk::engine {

template <class Move>
class PvTable {
 public:
  void clear(int ply) { lengths_[ply] = 0; }

  // The PV from `ply` becomes this move, and then the PV from the next ply.
  void update(int ply, Move move) {
    moves_[ply][0] = move;
    std::ranges::copy(line(ply + 1), moves_[ply].begin() + 1);
    lengths_[ply] = lengths_[ply + 1] + 1;
  }

  std::span<const Move> line(int ply) const { return {moves_[ply].data(), lengths_[ply]}; }

 private:
  // Not initialised: a length says what is in use.
  std::array<std::array<Move, max_ply>, max_ply + 1> moves_;
  std::array<std::size_t, max_ply + 1> lengths_{};
};

}  // namespace daeguk::engine
