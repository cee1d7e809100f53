// What a search has learnt about positions that it may meet again. Each search has a table of its own, so its
// move never depends on what was searched before.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "server/ai/strength.hpp"

namespace daeguk::ai {

// How a stored score relates to the true one. With `none`, only the move is of use.
enum class Bound : std::uint8_t { none, at_least, at_most, exact };

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::at_least;
  return score <= alpha ? Bound::at_most : Bound::exact;
}

template <class Move>
struct Finding {
  Move move{};
  Score score = 0;
  int depth = 0;
  Bound bound = Bound::none;

  // Whether a search with this window could learn nothing more.
  bool settles(Score alpha, Score beta) const {
    return bound == Bound::exact || (bound == Bound::at_least && score >= beta) ||
           (bound == Bound::at_most && score <= alpha);
  }
};

template <class Move>
class Transpositions {
 public:
  // Sized by depth alone: a shallow search must not pay to clear memory that it will never use.
  explicit Transpositions(int depth) : entries_(std::size_t{1} << std::clamp(4 + 2 * depth, 4, 19)) {}

  Finding<Move> find(std::uint64_t key, int ply) const {
    const Entry& entry = entries_[slot(key)];
    if (entry.key != key) return {};
    return {entry.move, nearer(entry.score, -ply), entry.depth, entry.bound};
  }

  void store(std::uint64_t key, int ply, const Finding<Move>& finding) {
    entries_[slot(key)] = {key, finding.move, static_cast<std::int16_t>(nearer(finding.score, ply)),
                           static_cast<std::uint8_t>(finding.depth), finding.bound};
  }

 private:
  struct Entry {
    std::uint64_t key;
    Move move;
    std::int16_t score;
    std::uint8_t depth;
    Bound bound;
  };

  // A result's distance is stored from the position itself, since it may be met again at another ply.
  static Score nearer(Score score, int plies) {
    if (!is_decided(score)) return score;
    return score > 0 ? score + ply_cost * plies : score - ply_cost * plies;
  }

  std::size_t slot(std::uint64_t key) const { return key & (entries_.size() - 1); }

  std::vector<Entry> entries_;
};

}  // namespace daeguk::ai
