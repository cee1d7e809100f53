#include "shared-rules/janggi/geometry.hpp"

#include <cstddef>

namespace daeguk::janggi {
namespace {

struct Step {
  int files;
  int ranks;
};

constexpr std::array<Step, 4> upward_steps{{{0, 1}, {1, 0}, {1, 1}, {-1, 1}}};       // In the order of Lines.
constexpr std::array<Step, 4> diagonal_steps{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};  // In the order of Leaps.

// The square at this offset, as a set that is empty off the board.
Bitboard offset(Square from, int files, int ranks) {
  const int file = file_of(from) + files;
  const int rank = rank_of(from) + ranks;
  if (file < 0 || file >= file_count || rank < 0 || rank >= rank_count) return {};
  return Bitboard::of(square_at(file, rank));
}

bool in_either_palace(Square square) { return in_palace(cho, square) || in_palace(han, square); }
bool is_palace_centre(Square square) { return square == square_at(4, 1) || square == square_at(4, 8); }

// The next point along a drawn line. Every drawn diagonal step has a palace's centre at one end.
Bitboard neighbour(Square from, Step step) {
  const Bitboard to = offset(from, step.files, step.ranks);
  if (!to || step.files == 0 || step.ranks == 0) return to;
  return is_palace_centre(from) || is_palace_centre(to.first()) ? to : Bitboard{};
}

Bitboard ray(Square from, Step step) {
  Bitboard points;
  for (Bitboard next = neighbour(from, step); next; next = neighbour(next.first(), step)) points |= next;
  return points;
}

Leaps leaps_from(Square from, int diagonals) {
  Leaps leaps;
  for (std::size_t i = 0; i < leaps.size(); ++i) {
    const auto [files, ranks] = diagonal_steps[i];
    leaps[i] = offset(from, files * (diagonals + 1), ranks * diagonals) |
               offset(from, files * diagonals, ranks * (diagonals + 1));
  }
  return leaps;
}

void add_steps(Geometry& tables, Square from, Step step) {
  for (const Square to : neighbour(from, step)) {
    if (in_either_palace(from) && in_either_palace(to)) tables.palace_steps[from] |= Bitboard::of(to);
    for (const Side side : both_sides) {
      if (rank_for(side, to) >= rank_for(side, from)) tables.soldier_steps[side][from] |= Bitboard::of(to);
    }
  }
}

void add_moves(Geometry& tables, Square from) {
  for (std::size_t i = 0; i < upward_steps.size(); ++i) {
    const Step up = upward_steps[i];
    const Step down{-up.files, -up.ranks};
    const Line line{ray(from, down), ray(from, up)};
    tables.lines[from][i] = line;
    if (up.files != 0 && up.ranks != 0 && (line.below | line.above)) tables.on_diagonal[from] = true;
    add_steps(tables, from, up);
    add_steps(tables, from, down);
  }
  tables.horse[from] = leaps_from(from, 1);
  tables.elephant[from] = leaps_from(from, 2);
}

Bitboard points_between(const Lines& a, const Lines& b) {
  Bitboard points;
  for (std::size_t i = 0; i < a.size(); ++i) points |= (a[i].above & b[i].below) | (a[i].below & b[i].above);
  return points;
}

void add_approaches(const Geometry& tables, Square point, Approaches& to) {
  for (const Line& line : tables.lines[point]) to.lines |= line.below | line.above;
  const Side attacker = in_palace(cho, point) ? han : cho;
  for (const Square from : to.lines) {
    to.path_from[from] = points_between(tables.lines[from], tables.lines[point]);
    if (tables.soldier_steps[attacker][from].has(point)) to.soldiers |= Bitboard::of(from);
  }
  for (std::size_t i = 0; i < diagonal_steps.size(); ++i) {
    const auto [files, ranks] = diagonal_steps[i];
    const Bitboard near = offset(point, files, ranks);
    for (const Square from : tables.horse[point][i]) to.path_from[from] = near;
    for (const Square from : tables.elephant[point][i]) {
      to.path_from[from] = near | offset(point, 2 * files, 2 * ranks);
    }
    to.horses |= tables.horse[point][i];
    to.elephants |= tables.elephant[point][i];
  }
}

}  // namespace

Geometry::Geometry() {
  for (const Square square : whole_board) add_moves(*this, square);
  std::uint8_t index = 0;
  for (const Square square : whole_board) {
    if (!in_either_palace(square)) continue;
    palace_index[square] = index;
    add_approaches(*this, square, approaches[index++]);
  }
}

Bitboard between(Square a, Square b) { return points_between(geometry.lines[a], geometry.lines[b]); }

}  // namespace daeguk::janggi
