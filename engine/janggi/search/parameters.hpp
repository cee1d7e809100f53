// The search parameters: every margin, depth and formula of pruning, reduction and extension.
// `janggi_trainer tune` tunes them. Scores are in hundredths of a point.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/janggi/search/node.hpp"
#include "engine/search/logarithms.hpp"
#include "engine/search/tunable.hpp"

namespace daeguk::engine::janggi {

struct SearchParameters {
  static constexpr int ply = 1024;  // Reductions are summed in parts of a ply.
  static constexpr int min_reduced_depth = 2;
  static constexpr int aspiration_depth = 4;  // The first that has an aspiration window.
  static constexpr int probcut_reduction = 3;
  static constexpr int qsearch_move_count = 2;
  static constexpr int tt_depth_margin = 2;  // An entry that is deeper by more than this is kept.

  int reduction_base = 1405;
  int lateness_divisor = 110;  // Of the logarithms of depth and move count, multiplied.
  int history_divisor = 52;
  int reduction_capture = 2196;
  int reduction_check = 1238;
  int reduction_pv = 1136;
  int reduction_cut = 633;
  int reduction_worsening = 1;
  int move_count_base = 96;  // In sixteenths of a move, as is the next.
  int move_count_depth = 27;
  int reverse_futility_base = 58;
  int reverse_futility_ply = 64;
  int razor_ply = 612;
  int futility_base = 16;
  int futility_ply = 103;
  int capture_futility = 287;
  int quiet_see = 57;
  int capture_see = 205;
  int null_move_margin = -13;
  int null_move_step = 274;  // Each such step above beta takes a ply more off.
  int probcut_margin = 250;
  int singular_margin = 14;  // In quarters, for each ply.
  int history_bonus_ply = 421;
  int aspiration_window = 37;  // Half its first width.

  // Late move reductions (LMR): the part that depends on depth and move count alone.
  int base_reduction(const Node& node) const {
    return reduction_base + scaled_log(node.depth) * scaled_log(node.move_count) / lateness_divisor;
  }
  int lmr_depth(const Node& node) const { return std::max(node.depth - base_reduction(node) / ply, 0); }

  // In whole plies. It may be below zero.
  int late_move_reduction(const Node& node, const MoveInfo& info) const {
    int parts = base_reduction(node) - info.history * 10 / history_divisor;
    if (!info.is_quiet()) parts -= reduction_capture;
    if (info.checks) parts -= reduction_check;
    if (node.pv_node) parts -= reduction_pv;
    if (node.cut_node) parts += reduction_cut;
    if (!node.improving) parts += reduction_worsening;
    return parts / ply;
  }

  // Late move pruning (LMP).
  bool late_move_pruning_applies(const Node& node) const {
    return node.move_count >
           (move_count_base + move_count_depth * node.depth * node.depth) / (node.improving ? 16 : 32);
  }

  // Widens the margins on the static evaluation once a game is as good as won: more material says little, and
  // the way to the mate may be to give it back.
  static Score winning_margin(const Node& node) { return 2 * std::max(std::abs(node.beta) - 1000, 0); }

  // Reverse futility pruning: the opponent cannot win back so much in so few moves.
  bool reverse_futility_applies(const Node& node) const {
    const Score margin =
        reverse_futility_base + reverse_futility_ply * (node.depth - (node.improving ? 1 : 0));
    return node.depth <= 8 && node.static_eval - margin - winning_margin(node) >= node.beta;
  }

  // Razoring: only a capture could make up so much.
  bool razoring_applies(const Node& node) const {
    return node.depth <= 3 && node.static_eval + razor_ply * node.depth + winning_margin(node) <= node.alpha;
  }

  // Futility pruning: the most that the node could score by the quiet moves that are left, and by a capture
  // in quiescence search.
  Score quiet_futility_score(const Node& node) const {
    const int depth = lmr_depth(node);
    return depth > 6 ? infinite
                     : node.static_eval + futility_base + futility_ply * depth + winning_margin(node);
  }
  Score capture_futility_score(const Node& node, Kind victim) const {
    return node.static_eval + value_of(victim) * 5 / 4 + capture_futility;
  }

  // SEE pruning: the most that a move may lose by static exchange evaluation, and still be searched.
  Score see_margin(const Node& node, const MoveInfo& info) const {
    return info.is_quiet() ? quiet_see * lmr_depth(node) * lmr_depth(node) : capture_see * node.depth;
  }

  // The condition and depth of null-move pruning (NMP).
  bool null_move_applies(const Node& node) const {
    return node.depth >= 3 && node.static_eval - null_move_margin - winning_margin(node) >= node.beta;
  }
  int null_move_depth(const Node& node) const {
    return node.depth - 3 - node.depth / 4 - std::min((node.static_eval - node.beta) / null_move_step, 3);
  }

  // ProbCut's raised beta, and its condition: no TT entry already says that the node falls short of it.
  Score probcut_beta(const Node& node) const {
    return node.beta + probcut_margin - (node.improving ? 60 : 0);
  }
  bool probcut_applies(const Node& node) const {
    return node.depth >= 5 && winning_margin(node) == 0 &&
           (node.tt_entry.depth < node.depth - probcut_reduction ||
            node.tt_entry.score >= probcut_beta(node));
  }

  // Singular extension: the TT move was good enough, in a search nearly as deep as this one.
  static bool is_singular_candidate(const Node& node) {
    const TTEntry<Move>& tt_entry = node.tt_entry;
    return node.depth >= 6 && tt_entry.depth >= node.depth - 3 && !is_decisive(tt_entry.score) &&
           (tt_entry.bound == Bound::lower || tt_entry.bound == Bound::exact);
  }
  Score singular_beta(const Node& node) const {
    return node.tt_entry.score - singular_margin * node.depth / 4;
  }

  int history_bonus(int depth) const { return std::min(history_bonus_ply * depth - 100, 2000); }
};

// Those of the classical levels, and of the search whose scores the grades' policy was trained on. They are
// part of those levels, and are never tuned.
inline constexpr SearchParameters fixed_parameters{
    .reduction_base = 1000,
    .lateness_divisor = 125,
    .history_divisor = 100,
    .reduction_capture = 1024,
    .reduction_check = 2048,
    .reduction_pv = 1024,
    .reduction_cut = 1024,
    .reduction_worsening = 512,
    .move_count_base = 64,
    .move_count_depth = 16,
    .reverse_futility_base = 20,
    .reverse_futility_ply = 135,
    .razor_ply = 450,
    .futility_base = 110,
    .futility_ply = 95,
    .capture_futility = 200,
    .quiet_see = 40,
    .capture_see = 180,
    .null_move_margin = 0,
    .null_move_step = 300,
    .singular_margin = 16,
    .history_bonus_ply = 250,
    .aspiration_window = 30,
};

inline constexpr auto tunables = std::to_array<Tunable<SearchParameters>>({
    {"reduction_base", &SearchParameters::reduction_base, 400},
    {"lateness_divisor", &SearchParameters::lateness_divisor, 30},
    {"history_divisor", &SearchParameters::history_divisor, 35},
    {"reduction_capture", &SearchParameters::reduction_capture, 600},
    {"reduction_check", &SearchParameters::reduction_check, 800},
    {"reduction_pv", &SearchParameters::reduction_pv, 600},
    {"reduction_cut", &SearchParameters::reduction_cut, 600},
    {"reduction_worsening", &SearchParameters::reduction_worsening, 400},
    {"move_count_base", &SearchParameters::move_count_base, 28},
    {"move_count_depth", &SearchParameters::move_count_depth, 6},
    {"reverse_futility_base", &SearchParameters::reverse_futility_base, 35},
    {"reverse_futility_ply", &SearchParameters::reverse_futility_ply, 35},
    {"razor_ply", &SearchParameters::razor_ply, 140},
    {"futility_base", &SearchParameters::futility_base, 50},
    {"futility_ply", &SearchParameters::futility_ply, 35},
    {"capture_futility", &SearchParameters::capture_futility, 100},
    {"quiet_see", &SearchParameters::quiet_see, 16},
    {"capture_see", &SearchParameters::capture_see, 60},
    {"null_move_margin", &SearchParameters::null_move_margin, 50},
    {"null_move_step", &SearchParameters::null_move_step, 90},
    {"probcut_margin", &SearchParameters::probcut_margin, 60},
    {"singular_margin", &SearchParameters::singular_margin, 7},
    {"history_bonus_ply", &SearchParameters::history_bonus_ply, 80},
    {"aspiration_window", &SearchParameters::aspiration_window, 10},
});

}  // namespace daeguk::engine::janggi
