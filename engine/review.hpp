// Judges the moves of a game, a few at a time, with any engine that has a ReviewScale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "engine/search/stop_signal.hpp"

namespace daeguk::engine {

// A line of play. Each move can be carried out, but the line may go on past an ending, as records do.
struct GameLine {
  const rules::GameType* game;
  std::string rules;
  std::string position;
  std::vector<std::string> moves;
};

struct Assessment {
  Score score = 0;                       // For the first side. It is decisive if the search saw an ending.
  int chances = 50;                      // The first side's chances of winning, in percent.
  std::optional<rules::Outcome> ending;  // How the rules end the game in this very position.
  std::optional<std::string> best;       // None at an ending.
};

// In percent: from 1 to 99, unless the score is decisive.
int winning_chances(Score score, Score sigmoid_scale);

enum class Mark : std::uint8_t { inaccuracy, mistake, blunder };

// Lost percentage points of winning chances.
constexpr std::optional<Mark> mark_for(int loss) {
  if (loss >= 15) return Mark::blunder;
  if (loss >= 10) return Mark::mistake;
  return loss >= 5 ? std::optional(Mark::inaccuracy) : std::nullopt;
}

// A position of the line, and what the move played from it gave away.
struct ReviewedPly {
  Side to_move;
  Assessment assessment;
  int loss = 0;
  std::optional<Explanation> explanation{};  // Only of a move that is marked.
};

// Reviews up to `count` positions, from the one after `from` moves. Each result depends on the line alone,
// never on `from` or `count`. After a stop the results are invalid.
std::vector<ReviewedPly> review(const Engine& engine, const GameLine& line, std::size_t from,
                                std::size_t count, StopSignal stop);

}  // namespace daeguk::engine
