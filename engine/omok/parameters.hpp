// The parameters of omok's search, which `omok_trainer tune` tunes. A score of 200 makes the odds e to 1.
#pragma once

#include <array>

#include "engine/search/tunable.hpp"

namespace daeguk::engine::omok {

// Depth is in parts of a ply, since a forcing move costs less than a whole one.
inline constexpr int one_ply = 4;

struct SearchParameters {
  // Costs and reductions, in sixty-fourths of a ply.
  int defence_cost = 40;     // Of an answer to a three.
  int four_cost = 56;        // Of a four, with its answer.
  int reduction_base = 16;   // Of every move but the first,
  int reduction_logit = 48;  // and for each logit that the policy puts it below the best,
  int reduction_late = 24;   // and for the logarithms of depth and move count, multiplied.
  int reduction_cut = 48;    // More at a cut node.
  int reduction_pv = 48;     // Less at a PV node.

  // A move is pruned if its logit, in sixty-fourths, is this far below the best.
  int policy_margin = 110;
  int policy_margin_ply = 40;
  // Reverse futility pruning, and razoring.
  int futility_margin = 20;
  int futility_margin_ply = 60;
  int razor_margin = 150;
  int razor_margin_ply = 130;

  int singular_margin_ply = 8;
  int aspiration_window = 40;
};

inline constexpr auto tunables = std::to_array<Tunable<SearchParameters>>({
    {"defence_cost", &SearchParameters::defence_cost, 16},
    {"four_cost", &SearchParameters::four_cost, 16},
    {"reduction_base", &SearchParameters::reduction_base, 32},
    {"reduction_logit", &SearchParameters::reduction_logit, 20},
    {"reduction_late", &SearchParameters::reduction_late, 14},
    {"reduction_cut", &SearchParameters::reduction_cut, 40},
    {"reduction_pv", &SearchParameters::reduction_pv, 40},
    {"policy_margin", &SearchParameters::policy_margin, 45},
    {"policy_margin_ply", &SearchParameters::policy_margin_ply, 16},
    {"futility_margin", &SearchParameters::futility_margin, 35},
    {"futility_margin_ply", &SearchParameters::futility_margin_ply, 22},
    {"razor_margin", &SearchParameters::razor_margin, 70},
    {"razor_margin_ply", &SearchParameters::razor_margin_ply, 45},
    {"singular_margin_ply", &SearchParameters::singular_margin_ply, 4},
    {"aspiration_window", &SearchParameters::aspiration_window, 15},
});

}  // namespace daeguk::engine::omok
