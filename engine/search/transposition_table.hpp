// What a search has learnt about positions that it may meet again. Any number of threads may find and store
// at once, with no lock.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/strength.hpp"

namespace daeguk::engine {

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
  explicit Transpositions(int depth) : slots_(std::size_t{1} << std::clamp(4 + 2 * depth, 4, 19)) {}

  // The largest table that fits. Its size is a power of two.
  static Transpositions within(std::size_t bytes) {
    return Transpositions(std::vector<Slot>(std::bit_floor(std::max(bytes, sizeof(Slot)) / sizeof(Slot))));
  }

  Finding<Move> find(std::uint64_t key, int ply) const {
    const Slot& slot = slots_[index_of(key)];
    const std::uint64_t bits = slot.bits.load(std::memory_order_relaxed);
    if ((slot.seal.load(std::memory_order_relaxed) ^ bits) != key) return {};
    const auto entry = std::bit_cast<Entry>(bits);
    Finding<Move> finding{{}, nearer(entry.score, -ply), entry.depth, entry.bound};
    std::memcpy(&finding.move, &entry.move, sizeof(Move));
    return finding;
  }

  // Starts to fetch the key's slot, for a `find` that is soon to come.
  void expect(std::uint64_t key) const { __builtin_prefetch(&slots_[index_of(key)]); }

  void store(std::uint64_t key, int ply, const Finding<Move>& finding) {
    Entry entry{0, static_cast<std::int16_t>(nearer(finding.score, ply)),
                static_cast<std::uint8_t>(finding.depth), finding.bound};
    std::memcpy(&entry.move, &finding.move, sizeof(Move));
    slots_[index_of(key)].set(key, std::bit_cast<std::uint64_t>(entry));
  }

  // The same, for a finding that is not worth the place of one from a real search.
  void offer(std::uint64_t key, int ply, const Finding<Move>& finding) {
    const auto held = std::bit_cast<Entry>(slots_[index_of(key)].bits.load(std::memory_order_relaxed));
    if (held.depth <= finding.depth + 1) store(key, ply, finding);
  }

  void clear() {
    for (Slot& slot : slots_) slot.set(0, 0);
  }

 private:
  struct Entry {
    std::uint32_t move;
    std::int16_t score;
    std::uint8_t depth;
    Bound bound;
  };
  static_assert(std::is_trivially_copyable_v<Move> && sizeof(Move) <= sizeof(Entry::move));

  // The seal is the key xor the entry, so a slot that holds half of each of two stores matches neither key.
  struct Slot {
    std::atomic<std::uint64_t> seal;
    std::atomic<std::uint64_t> bits;

    void set(std::uint64_t key, std::uint64_t entry) {
      seal.store(key ^ entry, std::memory_order_relaxed);
      bits.store(entry, std::memory_order_relaxed);
    }
  };

  explicit Transpositions(std::vector<Slot> slots) : slots_(std::move(slots)) {}

  // A result's distance is stored from the position itself, since it may be met again at another ply.
  static Score nearer(Score score, int plies) {
    if (!is_decided(score)) return score;
    return score > 0 ? score + ply_cost * plies : score - ply_cost * plies;
  }

  std::size_t index_of(std::uint64_t key) const { return key & (slots_.size() - 1); }

  std::vector<Slot> slots_;
};

}  // namespace daeguk::engine
