// One game's AI, and the registry of them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/analysis.hpp"
#include "engine/levels.hpp"
#include "engine/search/stop_signal.hpp"

namespace daeguk::engine {

struct Candidate {
  std::string move;
  float chance;
};

struct SearchResult {
  std::string move;
  Score score = 0;
  int depth = 0;
  std::uint64_t nodes = 0;
  // Only a grade gives these: the moves that it drew from, likeliest first, and how long a person might take.
  std::vector<Candidate> candidates{};
  std::chrono::milliseconds thinking_time{};
  std::optional<Explanation> explanation{};  // Only `hint` gives one.
};

// The share of the points that a level should score, a draw being half a win.
struct TargetScore {
  double least = 0.505;
  double most = 1.0;
  std::string_view text = "more than half";
};

// What `daeguk calibrate` expects of a game's levels.
struct Calibration {
  TargetScore against_greedy{};
  TargetScore against_level_below{};
  // A legal move for a random opening. Null if any will do.
  std::string (*opening_move)(const rules::Table& table, std::uint64_t seed) = nullptr;
};

// An engine that keeps its transposition table from one search of a match to the next. One thread uses it at
// a time.
class EngineSession {
 public:
  virtual ~EngineSession() = default;
  virtual SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                             StopSignal stop) = 0;
  // Prepares the next `think`, from a table on which the opponent is to move.
  virtual void ponder(const rules::Table& /*table*/, const Strength& /*strength*/, StopSignal /*stop*/) {}
};

// Both functions take a table that `game` opened and whose game is not over, and give a legal move.
struct Engine {
  const rules::GameType* game;
  Levels levels;
  SearchResult (*think)(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                        StopSignal stop);
  // The baseline for the weakest level: it takes the best piece on offer, or else moves at random.
  std::string (*greedy_move)(const rules::Table& table, std::uint64_t seed);
  Calibration calibration{};
  Capabilities analysis{};                                    // None, unless the game says so.
  std::unique_ptr<EngineSession> (*new_session)() = nullptr;  // For levels that ponder, and for front ends.

  // `think`, with the reason for its move.
  SearchResult hint(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                    StopSignal stop) const {
    SearchResult result = think(table, strength, seed, stop);
    if (analysis.explain != nullptr && !stop.stop_requested())
      result.explanation = analysis.explain(table, result.move, std::nullopt);
    return result;
  }
};

// Every game of the rules' registry has one.
const Engine& engine_for(const rules::GameType& game);

}  // namespace daeguk::engine
