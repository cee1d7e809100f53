// A shot as a screen shows it: the physics step by step, and then the last fall.
#pragma once

#include <chrono>

#include "shared-rules/alkkagi/board.hpp"
#include "shared-rules/json_writer.hpp"

namespace daeguk::alkkagi {

inline constexpr std::chrono::milliseconds fall_time{900};

std::chrono::milliseconds time_to_settle(const Board& board, Side side, Shot shot);

// That time and the board after the shot, from one run of the physics.
struct Settled {
  Board board;
  std::chrono::milliseconds time;
};
Settled settle(const Board& board, Side side, Shot shot);

// {"steps_per_second","fall_ms","impacts":[{"step","speed"}],"tracks":[{"side","number","from","path","falls"}]}
// Each stone that moves has a track: its [x,y] after step `from` and each later one, until it rests or falls.
void write_motion(const Board& board, Side side, Shot shot, JsonWriter& out);

}  // namespace daeguk::alkkagi
