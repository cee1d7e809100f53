// Judges a player's moves in a puzzle, and plays the defence.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/puzzles/puzzle.hpp"
#include "engine/search/stop_signal.hpp"

namespace daeguk::engine::puzzles {

// A player who leaves the solution for a slower mate has this many moves in all.
inline constexpr std::size_t most_tries = 12;

enum class Progress : std::uint8_t { playing, solved, failed };

struct Judgement {
  Progress progress;
  // The player's moves, each with the defence's reply if there is one. A failure ends with its refutation.
  std::vector<std::string> line;
};

// `tries` are the player's moves alone, so that they cannot choose the defence. A move is right if it is the
// solution's, or if a search proves that it mates too. Moves after a solution are refused, and after a
// failure ignored.
Result<Judgement, rules::Objection> judge(const Puzzle& puzzle, std::span<const std::string> tries,
                                          StopSignal stop = {});

}  // namespace daeguk::engine::puzzles
