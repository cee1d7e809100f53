// An engine as a player studies with it: the best lines from a position, each with its score (MultiPV).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/search/score.hpp"
#include "engine/search/stop_signal.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::engine {

struct PrincipalVariation {
  Score score = 0;  // For the side to move.
  int depth = 0;
  std::vector<std::string> moves;  // At least one.

  bool mates() const { return score > max_eval && is_mate(score); }
  bool is_mated() const { return score < -max_eval && is_mate(score); }
};

// It keeps its transposition table from one search to the next, so all its tables have one rule set. The same
// searches in the same order give the same lines on every machine.
class Analyser {
 public:
  virtual ~Analyser() = default;

  // The game is not over. None if every move is `excluded`.
  virtual std::optional<PrincipalVariation> best_line(const rules::Table& table, std::uint64_t nodes,
                                                      std::span<const std::string> excluded,
                                                      StopSignal stop) = 0;

  // Up to `count` lines of `nodes` each, best first, and no two with the same first move.
  std::vector<PrincipalVariation> best_lines(const rules::Table& table, std::uint64_t nodes,
                                             std::size_t count);
};

// For a game whose moves have `to_text`.
template <class Move>
std::vector<Move> moves_except(const auto& moves, std::span<const std::string> excluded) {
  std::vector<Move> kept;
  for (const Move move : moves) {
    if (std::ranges::find(excluded, to_text(move)) == excluded.end()) kept.push_back(move);
  }
  return kept;
}

template <class Move>
PrincipalVariation principal_variation(Score score, int depth, const std::vector<Move>& moves) {
  PrincipalVariation line{score, depth, {}};
  for (const Move move : moves) line.moves.push_back(to_text(move));
  return line;
}

}  // namespace daeguk::engine
