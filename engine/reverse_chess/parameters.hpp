// The parameters of the selective search and its evaluation, which `reverse_chess_trainer tune` tunes.
#pragma once

#include <array>

#include "engine/search/tunable.hpp"

namespace daeguk::engine::reverse_chess {

struct SearchParameters {
  static constexpr int ply = 8;  // Depth is in parts of a quiet move.

  // What it costs a side to have each piece.
  int pawn = 258;
  int knight = 40;
  int bishop = 136;
  int rook = 184;
  int queen = 155;
  int pawn_advance = -49;  // For each rank.
  int blocked_pawn = 40;
  int mobility = -7;   // For each square that a piece can move to.
  int intrusion = 51;  // For each of those that an enemy piece can move to as well.
  int king_mobility = 28;
  int tempo = 366;

  // The depth that a move costs, in eighths of a part.
  int forcing_cost = 40;  // One that leaves a single reply.
  int leading_cost = 47;  // One that leaves a few, all of them captures or evasions.
  int forced_cost = 36;   // One of those few.
  int reduction_base = 4;
  int reduction_late = 8;  // For the logarithms of depth and move count, multiplied.
  int reduction_history = 6;
  int futility_margin = 423;
  int futility_margin_ply = 195;
  int move_count_base = 2;
};

inline constexpr auto tunables = std::to_array<Tunable<SearchParameters>>({
    {"pawn", &SearchParameters::pawn, 70},
    {"knight", &SearchParameters::knight, 110},
    {"bishop", &SearchParameters::bishop, 110},
    {"rook", &SearchParameters::rook, 120},
    {"queen", &SearchParameters::queen, 160},
    {"pawn_advance", &SearchParameters::pawn_advance, 14},
    {"blocked_pawn", &SearchParameters::blocked_pawn, 40},
    {"mobility", &SearchParameters::mobility, 10},
    {"intrusion", &SearchParameters::intrusion, 16},
    {"king_mobility", &SearchParameters::king_mobility, 20},
    {"tempo", &SearchParameters::tempo, 70},
    {"forcing_cost", &SearchParameters::forcing_cost, 10},
    {"leading_cost", &SearchParameters::leading_cost, 12},
    {"forced_cost", &SearchParameters::forced_cost, 10},
    {"reduction_base", &SearchParameters::reduction_base, 32},
    {"reduction_late", &SearchParameters::reduction_late, 14},
    {"reduction_history", &SearchParameters::reduction_history, 24},
    {"futility_margin", &SearchParameters::futility_margin, 200},
    {"futility_margin_ply", &SearchParameters::futility_margin_ply, 110},
    {"move_count_base", &SearchParameters::move_count_base, 3},
});

}  // namespace daeguk::engine::reverse_chess
