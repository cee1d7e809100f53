// The AI as the rest of the server sees it: each game's levels, and somewhere to send a search.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

#include "server/ai/strength.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::ai {

struct Level {
  std::string_view name;
  std::string_view korean;  // As players see it.
  bool on_ladder;           // Offered to players, weakest first; the rest serve three-step menus.
  bool deep;                // Thinks for as long as it may, so it queues apart from the others.
  std::chrono::milliseconds reply_after;  // In a match, its move is held back until this long into its turn.
  Strength strength;
  // How long it may think on its opponent's time. Only for a game whose engine has a Mind.
  std::chrono::milliseconds ponders_for{};

  bool ponders() const { return ponders_for.count() > 0; }
};

// The opponents of one game.
struct Roster {
  std::span<const Level> levels;
  const Level* usual;  // For a request that names no level.
  const Level* hints;
  std::chrono::milliseconds hint_time;

  const Level* find(std::string_view name) const {
    for (const Level& level : levels) {
      if (level.name == name) return &level;
    }
    return nullptr;
  }
};

// Every game of the rules' registry has one.
const Roster& roster(const rules::GameType& game);

// In order of priority: a turn in a match goes ahead of hints and HTTP searches, and those ahead of reviews
// and the solver. Pondering never waits: it needs an idle worker, gives way to all the rest, and finds no
// move.
enum class Purpose : std::uint8_t { turn, advice, analysis, pondering };

struct Job {
  const rules::GameType* game;
  std::unique_ptr<rules::Table> table;  // The search's own copy. Its game is not over.
  const Level* level;
  std::uint64_t seed = 0;
  std::optional<std::chrono::milliseconds> time_cap;  // Cuts the level's budget short, for a clock or a hint.
  Purpose purpose = Purpose::advice;
  std::string client;  // Clients with jobs of one purpose take turns.
  std::stop_token stop;
  // The work of an analysis, which needs no table or level. It keeps what it finds, and its Answer is empty.
  std::function<void(const std::stop_token&)> analyse;
  // Names a seat whose level ponders. Its jobs build on what the earlier ones learnt.
  std::optional<std::uint64_t> seat;
};

struct Answer {
  std::string move;                   // Legal on the job's table.
  std::chrono::milliseconds thought;  // The search alone, without the wait for a worker.
};

class Searcher {
 public:
  virtual ~Searcher() = default;
  // Whether so much waits at this level that new matches and advice should be refused.
  virtual bool overloaded(const Level& level) const = 0;
  virtual bool overloaded_with_analysis() const = 0;
  // Never refuses. `done` runs later, once, on the caller's thread, or never if the job was stopped first.
  // Pondering is the exception: it is dropped, and its `done` with it, if no worker is idle.
  virtual void submit(Job job, std::function<void(Answer)> done) = 0;
};

}  // namespace daeguk::ai
