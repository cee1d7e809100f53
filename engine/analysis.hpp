// What a game's engine may offer beyond playing: reviews of games, a mate solver, explanations, best
// lines and puzzles.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/analyser.hpp"
#include "engine/explanation.hpp"
#include "engine/search/score.hpp"
#include "engine/search/stop_signal.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::engine {

// A review needs nothing of a game but its search, and these.
struct ReviewScale {
  std::uint64_t nodes;  // For each position. Unlike a time, it gives the same review on every machine.
  Score sigmoid_scale;  // The score at which the odds of winning are e to 1, or 73 %.
};

// The side to move is to force mate. Moves are counted as problems count them: the mating side's alone.
struct MateProblem {
  static constexpr int longest = 30;

  int within = longest;
  bool checks_only = false;  // Each of the mating side's moves must give check.
  std::uint64_t nodes = 40'000'000;
};

struct MateSolution {
  std::vector<std::string> line;  // A forced mate against the longest defence. Empty if none was found.
  std::string_view ending;        // How the line ends: in mate, unless the defence prefers another loss.
  int none_within = 0;            // It is proved that there is no mate in this many moves.
  bool complete = false;          // The mate is a shortest one, or there is none within the problem's bound.
  std::uint64_t nodes = 0;

  int mate_in() const { return static_cast<int>(line.size() + 1) / 2; }
};

// What `engine/puzzles/` needs to know of a game, beside its analyser.
struct PuzzleTraits {
  std::string_view mate_reason;  // The ending that a mate puzzle has.
  Score winning;                 // From this score on, a move counts as winning.
  int obvious_plies;             // A mate this near is plain to see, whatever else would win.
  int most_moves;                // The solver's, in one puzzle.
  // The side to move's lead in material, as a score. Null in a game whose puzzles are all mates.
  Score (*material)(const rules::Table& table) = nullptr;
  std::string_view (*theme)(const rules::Table& start, std::span<const std::string> solution, bool mates);
};

struct Capabilities {
  std::optional<ReviewScale> review;
  // Takes a table on which no move has been played, and whose game is not over.
  MateSolution (*solve)(const rules::Table& table, const MateProblem& problem, StopSignal stop) = nullptr;
  // Why a legal move is good; or, given the `better` one, why it is a mistake. Nothing if the search is
  // unsure.
  std::optional<Explanation> (*explain)(const rules::Table& table, std::string_view move,
                                        std::optional<std::string_view> better) = nullptr;
  // Its transposition table is sized for searches of so many nodes.
  std::unique_ptr<Analyser> (*new_analyser)(std::uint64_t nodes) = nullptr;
  Score analyser_scale = 0;  // As ReviewScale::sigmoid_scale, for the analyser's scores.
  const PuzzleTraits* puzzles = nullptr;
};

}  // namespace daeguk::engine
