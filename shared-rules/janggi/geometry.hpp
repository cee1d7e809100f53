// Where each kind of piece reaches from each square. The tables are filled at start-up, which keeps them out
// of the WebAssembly download.
#pragma once

#include <array>

#include "shared-rules/janggi/bitboard.hpp"

namespace daeguk::janggi {

// The squares of one line on either side of a square.
struct Line {
  Bitboard below;
  Bitboard above;
};

// The file, the rank, and the two diagonals, which are empty outside the palaces.
using Lines = std::array<Line, 4>;

// A horse's or an elephant's targets, grouped by the diagonal on which the leap ends: NE, NW, SE, SW.
using Leaps = std::array<Bitboard, 4>;

// The ways by which an enemy can attack one point of a palace.
struct Approaches {
  Bitboard lines;
  Bitboard horses;
  Bitboard elephants;
  Bitboard soldiers;
  BySquare<Bitboard> path_from;  // The points that an attacker passes over.
};

struct Geometry {
  Geometry();

  BySquare<Lines> lines;
  BySquare<Leaps> horse;
  BySquare<Leaps> elephant;
  BySquare<Bitboard> palace_steps;
  BySide<BySquare<Bitboard>> soldier_steps;
  BySquare<bool> on_diagonal;
  BySquare<std::uint8_t> palace_index;
  std::array<Approaches, 18> approaches;
};

inline const Geometry geometry;

inline const Approaches& approaches_to(Square palace_point) {
  return geometry.approaches[geometry.palace_index[palace_point]];
}

// The points strictly between two squares of one line; none if they share no line.
Bitboard between(Square a, Square b);

// A chariot's reach on one line: up to and including the nearest piece each way. Subtracting the nearest
// piece below from the pieces above borrows through exactly the bits between the two.
inline Bitboard slide(const Line& line, Bitboard occupied) {
  const Bitboard above = line.above & occupied;
  return (line.below | line.above) & (above ^ (above - (line.below & occupied).last_or_a1()));
}

inline Bitboard chariot_reach(Square from, Bitboard occupied) {
  const Lines& lines = geometry.lines[from];
  const Bitboard straight = slide(lines[0], occupied) | slide(lines[1], occupied);
  if (!geometry.on_diagonal[from]) return straight;
  return straight | slide(lines[2], occupied) | slide(lines[3], occupied);
}

// A cannon reaches what a chariot would gain if the nearest pieces, other than cannons, were lifted.
inline Bitboard cannon_reach(Square from, Bitboard occupied, Bitboard cannons) {
  const Bitboard near = chariot_reach(from, occupied);
  const Bitboard screens = near & occupied & ~cannons;
  return chariot_reach(from, occupied ^ screens) & ~near & ~cannons;
}

// Seen from its target, a leap is blocked by the points that lie behind it on its last diagonal: one for a
// horse, two for an elephant.
template <int Blockers, int Diagonal>
Bitboard unblocked(Bitboard targets, Bitboard occupied) {
  if constexpr (Blockers == 2) targets &= ~occupied.shifted<2 * Diagonal>();
  return targets & ~occupied.shifted<Diagonal>();
}

template <int Blockers>
Bitboard leap(const Leaps& leaps, Bitboard occupied) {
  return unblocked<Blockers, file_count + 1>(leaps[0], occupied) |
         unblocked<Blockers, file_count - 1>(leaps[1], occupied) |
         unblocked<Blockers, -file_count + 1>(leaps[2], occupied) |
         unblocked<Blockers, -file_count - 1>(leaps[3], occupied);
}

inline Bitboard horse_reach(Square from, Bitboard occupied) {
  return leap<1>(geometry.horse[from], occupied);
}
inline Bitboard elephant_reach(Square from, Bitboard occupied) {
  return leap<2>(geometry.elephant[from], occupied);
}

}  // namespace daeguk::janggi
