#include "server/ai/janggi/evaluation.hpp"

#include <algorithm>

namespace daeguk::ai::janggi {
namespace {

constexpr Score deom = 150;

struct Place {
  Score per_rank;  // For each rank that the piece has advanced,
  int home_rank;   // from this one,
  int best_rank;   // up to this one. Each rank beyond takes as much off again.
  Score per_file;  // For each file between it and the nearer edge.
};

constexpr ByKind<Place> places{{{
    {},
    {10, 3, 8, 6},   // Soldier
    {0, 0, 0, 2},    // Guard
    {4, 0, 5, 6},    // Elephant
    {8, 0, 6, 8},    // Horse
    {-2, 0, 9, 8},   // Cannon
    {5, 0, 7, 6},    // Chariot
    {-12, 0, 2, 0},  // King
}}};

Score worth_at(Side side, Kind kind, Square square) {
  const Place& place = places[kind];
  const int rank = rank_for(side, square);
  const int advance = std::min(rank, 2 * place.best_rank - rank) - place.home_rank;
  const int from_edge = std::min(file_of(square), file_count - 1 - file_of(square));
  return value_of(kind) + place.per_rank * advance + place.per_file * from_edge;
}

}  // namespace

PlaceValues::PlaceValues() {
  for (const Square square : whole_board) {
    for (const Kind kind : all_kinds) {
      of[piece_of(cho, kind)][square] = static_cast<std::int16_t>(worth_at(cho, kind, square));
      of[piece_of(han, kind)][square] = static_cast<std::int16_t>(-worth_at(han, kind, square));
    }
  }
}

Evaluation::Evaluation(const Position& position) {
  balances_[0] = -deom;
  for (const Square square : position.occupied())
    balances_[0] += place_values.of[position.at(square)][square];
}

}  // namespace daeguk::ai::janggi
