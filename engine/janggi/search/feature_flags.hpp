// The features of janggi's search. The trainer switches each off to measure what it gains.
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
  bool qsearch_tt = true;       // Uses the transposition table in quiescence search too.
  bool tt_stand_pat = true;     // Stands pat on a TT score, where that is better known than the evaluation.
  bool tt_keeps_deeper = true;  // A bound does not replace a far deeper entry for its position.
  bool fail_low_bonus = true;   // A quiet move gains history when no reply to it is good enough.
  bool probcut = true;
  bool qsearch_move_count = true;  // Move count pruning in quiescence search.
  bool cutoff_count = true;        // Reduces less while the replies seldom refute a move.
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
    {"tt-stand-pat", &SearchFeatures::tt_stand_pat},
    {"tt-keeps-deeper", &SearchFeatures::tt_keeps_deeper},
    {"fail-low-bonus", &SearchFeatures::fail_low_bonus},
    {"probcut", &SearchFeatures::probcut},
    {"qsearch-move-count", &SearchFeatures::qsearch_move_count},
    {"cutoff-count", &SearchFeatures::cutoff_count},
});
static_assert(feature_names.size() == sizeof(SearchFeatures));

// No forward pruning, so a score is the one that minimax would give.
inline constexpr SearchFeatures exact_search = [] {
  SearchFeatures features;
  for (const auto& [name, feature] : feature_names) features.*feature = false;
  features.history = features.threat_ordering = true;
  return features;
}();

// Of the search whose scores the grades' policy was trained on, which is part of those levels. So short a
// search would not repay clearing the continuation history.
inline constexpr SearchFeatures graded_search{.continuation_history = false,
                                              .tt_stand_pat = false,
                                              .tt_keeps_deeper = false,
                                              .fail_low_bonus = false,
                                              .probcut = false,
                                              .qsearch_move_count = false,
                                              .cutoff_count = false};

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
