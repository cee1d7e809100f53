// The ideas in janggi's search. Each is here because games showed that the search is weaker without it, and
// the trainer switches them off to show it again. docs/contributors/janggi-engine.md has the figures.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "engine/janggi/network.hpp"
#include "engine/strength.hpp"

namespace daeguk::engine::janggi {

struct Ideas {
  bool deeper_results = true;  // Takes a remembered score that comes from a deeper search than is asked for.
  bool history = true;         // Orders moves by how they have fared,
  bool follow_ups = true;      // and by how they have fared after the last two moves.
  bool threats = true;     // Tries early the moves that check or save a piece, and late those that hang one.
  bool reductions = true;  // Looks less deeply at late moves.
  bool passing = true;     // Stops where even a pass is too good.
  bool late_pruning = true;        // Skips the latest quiet moves near the horizon.
  bool exchanges = true;           // Puts off, or skips, moves that lose material on their own point.
  bool futility = true;            // Near the horizon, trusts an estimate that is far from the window.
  bool aspiration = true;          // Expects each depth's score to be near the last one's.
  bool singular_extension = true;  // Looks deeper at a move that is far better than any other.
  bool corrections = true;         // Learns the evaluation's errors in the game at hand.
  bool quiet_table = true;         // Uses the table beyond the horizon too.
};

inline constexpr auto idea_names = std::to_array<std::pair<std::string_view, bool Ideas::*>>({
    {"deeper-results", &Ideas::deeper_results},
    {"history", &Ideas::history},
    {"follow-ups", &Ideas::follow_ups},
    {"threats", &Ideas::threats},
    {"reductions", &Ideas::reductions},
    {"passing", &Ideas::passing},
    {"late-pruning", &Ideas::late_pruning},
    {"exchanges", &Ideas::exchanges},
    {"futility", &Ideas::futility},
    {"aspiration", &Ideas::aspiration},
    {"singular-extension", &Ideas::singular_extension},
    {"corrections", &Ideas::corrections},
    {"quiet-table", &Ideas::quiet_table},
});
static_assert(idea_names.size() == sizeof(Ideas));

// Nothing is skipped on a guess, so a score is the one that minimax would give.
inline constexpr Ideas exact_search = [] {
  Ideas ideas;
  for (const auto& [name, idea] : idea_names) ideas.*idea = false;
  ideas.history = ideas.threats = true;
  return ideas;
}();

// All that decides how well a search plays, but for its budget.
struct Skill {
  Ideas ideas;
  const Network* network;  // Null for the plain places.
};

// A plain level is limited by its depth, so it takes only the ideas that leave a depth what it says.
inline Skill skill_for(const Strength& strength) {
  if (!strength.plain) return {{}, &shipped_network()};
  Ideas few = exact_search;
  few.deeper_results = few.passing = few.exchanges = true;
  return {few, nullptr};
}

}  // namespace daeguk::engine::janggi
