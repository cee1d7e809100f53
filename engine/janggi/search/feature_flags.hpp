// The features of janggi's search. Games showed that the search is weaker without any one of them, and the
// trainer switches them off to show it again.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "engine/janggi/nnue/network.hpp"
#include "engine/janggi/search/parameters.hpp"
#include "engine/strength.hpp"

namespace daeguk::engine::janggi {

struct SearchFeatures {
  bool deeper_tt_cutoffs = true;  // Takes a TT cutoff from a deeper search than is asked for.
  bool history = true;            // The history heuristic.
  bool continuation_history = true;
  bool threat_ordering = true;  // Tries checks and escapes early, and moves that hang a piece late.
  bool late_move_reductions = true;
  bool null_move = true;
  bool late_move_pruning = true;
  bool see = true;         // Move ordering and pruning by static exchange evaluation.
  bool futility = true;    // Futility pruning, reverse futility pruning and razoring.
  bool aspiration = true;  // Aspiration windows.
  bool singular_extension = true;
  bool correction_history = true;
  bool qsearch_tt = true;  // Uses the transposition table in quiescence search too.
};

// As the trainer's command line names them.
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

// No forward pruning, so a score is the one that minimax would give.
inline constexpr SearchFeatures exact_search = [] {
  SearchFeatures features;
  for (const auto& [name, feature] : feature_names) features.*feature = false;
  features.history = features.threat_ordering = true;
  return features;
}();

// All that decides how well a search plays, but for its limits.
struct SearchConfig {
  SearchFeatures features;
  const Network* network;  // Null for the classical evaluation.
  SearchParameters parameters{};
};

// A classical level is limited by its depth, so it takes no feature that reduces or extends by the move.
inline SearchConfig config_for(const Strength& strength) {
  if (!strength.classical) return {{}, &shipped_network()};
  SearchFeatures minimal = exact_search;
  minimal.deeper_tt_cutoffs = minimal.null_move = minimal.see = true;
  return {minimal, nullptr, fixed_parameters};
}

}  // namespace daeguk::engine::janggi
