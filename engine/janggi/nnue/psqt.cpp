#include "engine/janggi/nnue/psqt.hpp"

#include <algorithm>

namespace daeguk::engine::janggi {
namespace {

constexpr Score deom = 150;

struct Placement {
  Score per_rank;  // For each rank that the piece has advanced,
  int home_rank;   // from this one,
  int best_rank;   // up to this one. Each rank beyond takes as much off again.
  Score per_file;  // For each file between it and the nearer edge.
};

constexpr ByKind<Placement> placements{{{
    {},
    {10, 3, 8, 6},   // Soldier
    {0, 0, 0, 2},    // Guard
    {4, 0, 5, 6},    // Elephant
    {8, 0, 6, 8},    // Horse
    {-2, 0, 9, 8},   // Cannon
    {5, 0, 7, 6},    // Chariot
    {-12, 0, 2, 0},  // King
}}};

Score value_at(Kind kind, Square square) {
  const Placement& place = placements[kind];
  const int rank = rank_of(square);
  const int advance = std::min(rank, 2 * place.best_rank - rank) - place.home_rank;
  const int from_edge = std::min(file_of(square), file_count - 1 - file_of(square));
  return value_of(kind) + place.per_rank * advance + place.per_file * from_edge;
}

PieceSquareTable make_classical_psqt() {
  PieceSquareTable all{.deom = deom};
  for (const Square square : whole_board) {
    for (const Kind kind : all_kinds)
      all.value[kind][square] = static_cast<std::int16_t>(value_at(kind, square));
  }
  return all;
}

}  // namespace

const PieceSquareTable& classical_psqt() {
  static const PieceSquareTable classical = make_classical_psqt();
  return classical;
}

}  // namespace daeguk::engine::janggi
