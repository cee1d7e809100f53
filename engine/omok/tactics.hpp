// Threat detection and the move picker. Threats leave the side to move a known result, a few defences, or a
// free choice; both searches start every node from here.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/omok/pattern_board.hpp"
#include "engine/search/score.hpp"

namespace daeguk::engine::omok {

enum class OpponentThreat : std::uint8_t {
  none,
  three,  // The other side would make a winning four.
  four,   // It would make five.
};

struct ThreatStatus {
  std::optional<Score> result;  // If five is at most three moves away, whatever is played.
  OpponentThreat opponent_threat = OpponentThreat::none;
  PointSet defences;  // Against a threat, the moves that do not lose at once. Some may be forbidden.
};

ThreatStatus threat_status(const PatternBoard& board, int ply);

// The legal moves among some points, most promising first.
class MovePicker {
 public:
  MovePicker(const PatternBoard& board, PointSet points, std::optional<Point> tt_move = std::nullopt);

  // The board must be as it was when the picker was made.
  std::optional<Point> next();

 private:
  const PatternBoard* board_;
  std::array<std::uint32_t, point_count> entries_;  // A priority, above the point's eight bits.
  int left_ = 0;
};

}  // namespace daeguk::engine::omok
