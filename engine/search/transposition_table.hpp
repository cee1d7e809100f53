// The transposition table (TT). Any number of threads may probe and store at once, with no lock.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/strength.hpp"

namespace daeguk::engine {

// How a stored score relates to the true one. With `none`, only the move is of use.
enum class Bound : std::uint8_t { none, lower, upper, exact };

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::lower;
  return score <= alpha ? Bound::upper : Bound::exact;
}

template <class Move>
struct TTEntry {
  Move move{};
  Score score = 0;
  int depth = 0;
  Bound bound = Bound::none;

  // Whether the bound is tight enough for a TT cutoff in this window.
  bool allows_cutoff(Score alpha, Score beta) const {
    return bound == Bound::exact || (bound == Bound::lower && score >= beta) ||
           (bound == Bound::upper && score <= alpha);
  }
};

template <class Move>
class TranspositionTable {
 public:
  // Sized by depth alone: a shallow search must not pay to clear memory that it will never use.
  explicit TranspositionTable(int depth) : slots_(std::size_t{1} << std::clamp(4 + 2 * depth, 4, 19)) {}

  // With about a slot for each node, if the nodes are limited.
  static TranspositionTable for_strength(const Strength& strength) {
    if (!strength.nodes) return TranspositionTable(strength.depth);
    return TranspositionTable(
        std::min(strength.depth, static_cast<int>(std::bit_width(*strength.nodes)) / 2 - 1));
  }

  // The largest table that fits. Its size is a power of two.
  static TranspositionTable with_size(std::size_t bytes) {
    return TranspositionTable(
        std::vector<Slot>(std::bit_floor(std::max(bytes, sizeof(Slot)) / sizeof(Slot))));
  }

  TTEntry<Move> probe(std::uint64_t key, int ply) const {
    const Slot& slot = slots_[index_of(key)];
    const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
    if ((slot.key_xor_data.load(std::memory_order_relaxed) ^ data) != key) return {};
    const auto packed = std::bit_cast<PackedEntry>(data);
    TTEntry<Move> entry{{}, adjust_mate_score(packed.score, -ply), packed.depth, packed.bound};
    std::memcpy(&entry.move, &packed.move, sizeof(Move));
    return entry;
  }

  // Starts to load the key's slot into the cache, for a `probe` that is soon to come.
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[index_of(key)]); }

  void store(std::uint64_t key, int ply, const TTEntry<Move>& entry) {
    PackedEntry packed{0, static_cast<std::int16_t>(adjust_mate_score(entry.score, ply)),
                       static_cast<std::uint8_t>(entry.depth), entry.bound};
    std::memcpy(&packed.move, &entry.move, sizeof(Move));
    slots_[index_of(key)].set(key, std::bit_cast<std::uint64_t>(packed));
  }

  // For quiescence search, whose entries are not worth the place of one from the main search.
  void store_unless_deeper(std::uint64_t key, int ply, const TTEntry<Move>& entry) {
    const auto current =
        std::bit_cast<PackedEntry>(slots_[index_of(key)].data.load(std::memory_order_relaxed));
    if (current.depth <= entry.depth + 1) store(key, ply, entry);
  }

  // How many slots in a thousand are in use, from a sample.
  int fullness() const {
    const auto sample = std::span(slots_).first(std::min<std::size_t>(slots_.size(), 1000));
    const auto used = std::ranges::count_if(
        sample, [](const Slot& slot) { return slot.data.load(std::memory_order_relaxed) != 0; });
    return static_cast<int>(used * 1000 / std::ssize(sample));
  }

  void clear() {
    for (Slot& slot : slots_) slot.set(0, 0);
  }

 private:
  struct PackedEntry {
    std::uint32_t move;
    std::int16_t score;
    std::uint8_t depth;
    Bound bound;
  };
  static_assert(std::is_trivially_copyable_v<Move> && sizeof(Move) <= sizeof(PackedEntry::move));

  // Lockless hashing: a slot that holds half of each of two stores matches neither key.
  struct Slot {
    std::atomic<std::uint64_t> key_xor_data;
    std::atomic<std::uint64_t> data;

    void set(std::uint64_t key, std::uint64_t packed) {
      key_xor_data.store(key ^ packed, std::memory_order_relaxed);
      data.store(packed, std::memory_order_relaxed);
    }
  };

  explicit TranspositionTable(std::vector<Slot> slots) : slots_(std::move(slots)) {}

  // A mate distance is stored from the position itself, since the position may be reached again at another
  // ply.
  static Score adjust_mate_score(Score score, int plies) {
    if (!is_decisive(score)) return score;
    return score > 0 ? score + ply_cost * plies : score - ply_cost * plies;
  }

  std::size_t index_of(std::uint64_t key) const { return key & (slots_.size() - 1); }

  std::vector<Slot> slots_;
};

}  // namespace daeguk::engine
