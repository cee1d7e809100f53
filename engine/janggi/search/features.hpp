// The ideas in janggi's search. Each is here because games showed that the search is weaker without it, and
// the trainer switches them off to show it again. docs/engine.md has the figures.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "engine/janggi/nnue/network.hpp"
#include "engine/strength.hpp"

namespace daeguk::engine::janggi {

struct SearchFeatures {
  bool deeper_tt_cutoffs =
      true;             // Takes a remembered score that comes from a deeper search than is asked for.
  bool history = true;  // Orders moves by how they have fared,
  bool continuation_history = true;  // and by how they have fared after the last two moves.
  bool threat_ordering =
      true;  // Tries early the moves that check or save a piece, and late those that hang one.
  bool late_move_reductions = true;  // Looks less deeply at late moves.
  bool null_move = true;             // Stops where even a pass is too good.
  bool late_move_pruning = true;     // Skips the latest quiet moves near the horizon.
  bool see = true;                   // Puts off, or skips, moves that lose material on their own point.
  bool futility = true;              // Near the horizon, trusts an estimate that is far from the window.
  bool aspiration = true;            // Expects each depth's score to be near the last one's.
  bool singular_extension = true;    // Looks deeper at a move that is far better than any other.
  bool correction_history = true;    // Learns the evaluation's errors in the game at hand.
  bool qsearch_tt = true;            // Uses the table beyond the horizon too.
};

inline constexpr auto feature_names = std::to_array<std::pair<std::string_view, bool SearchFeatures::*>>({
    {"deeper-results", &SearchFeatures::deeper_tt_cutoffs},
    {"history", &SearchFeatures::history},
    {"follow-ups", &SearchFeatures::continuation_history},
    {"threats", &SearchFeatures::threat_ordering},
    {"reductions", &SearchFeatures::late_move_reductions},
    {"passing", &SearchFeatures::null_move},
    {"late-pruning", &SearchFeatures::late_move_pruning},
    {"exchanges", &SearchFeatures::see},
    {"futility", &SearchFeatures::futility},
    {"aspiration", &SearchFeatures::aspiration},
    {"singular-extension", &SearchFeatures::singular_extension},
    {"corrections", &SearchFeatures::correction_history},
    {"quiet-table", &SearchFeatures::qsearch_tt},
});
static_assert(feature_names.size() == sizeof(SearchFeatures));

// Nothing is skipped on a guess, so a score is the one that minimax would give.
inline constexpr SearchFeatures exact_search = [] {
  SearchFeatures features;
  for (const auto& [name, feature] : feature_names) features.*feature = false;
  features.history = features.threat_ordering = true;
  return features;
}();

// All that decides how well a search plays, but for its budget.
struct SearchConfig {
  SearchFeatures features;
  const Network* network;  // Null for the plain places.
};

// A plain level is limited by its depth, so it takes only the ideas that leave a depth what it says.
inline SearchConfig config_for(const Strength& strength) {
  if (!strength.classical) return {{}, &shipped_network()};
  SearchFeatures minimal = exact_search;
  minimal.deeper_tt_cutoffs = minimal.null_move = minimal.see = true;
  return {minimal, nullptr};
}

}  // namespace daeguk::engine::janggi
