// Threat-space search: victory by continuous fours (VCF), or by continuous threats, fours and threes (VCT).
// The attacker tries only threats and the defender every defence, so a win that is found is forced.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/omok/tactics.hpp"
#include "engine/search/limits.hpp"

namespace daeguk::engine::omok {

struct ForcedWin {
  Point move;
  int plies;  // At most this many moves of both sides, the five included.
};

class ThreatSearch {
 public:
  // Its transposition table has 2 to the power of `size` entries.
  ThreatSearch(PatternBoard& board, SearchLimits& limits, int size);

  // Both are for the side to move, and give up after so many nodes.
  std::optional<ForcedWin> find_vcf(std::uint64_t nodes);
  // Deepens iteratively, so the win is a short one.
  std::optional<ForcedWin> find_vct(std::uint64_t nodes);

 private:
  // How many more moves of each kind the attacker may make. A forced block costs nothing.
  struct ThreatDepth {
    int threats;
    int threes;
  };
  struct Entry {
    std::uint64_t key;
    Point move;
    std::uint8_t plies;  // 0 if there is no win within this depth.
    std::uint8_t threats;
    std::uint8_t threes;
  };

  std::optional<ForcedWin> attack(ThreatDepth depth, int ply);
  std::optional<ForcedWin> try_threats(PointSet moves, ThreatDepth depth, bool forced, int ply);
  // The attacker's plies to the five against the longest defence, or nothing if some defence holds.
  std::optional<int> defend(ThreatDepth depth, int ply);
  bool out_of_nodes() const { return limits_->reached() || limits_->nodes() >= node_limit_; }

  PatternBoard* board_;
  SearchLimits* limits_;
  std::vector<Entry> entries_;
  std::uint64_t node_limit_ = 0;
};

}  // namespace daeguk::engine::omok
