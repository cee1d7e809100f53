// What the games' pictures share: a grid with its coordinates, and stones.
#pragma once

#include <string_view>
#include <vector>

#include "server/pictures/drawing.hpp"

namespace daeguk::pictures {

inline constexpr Rgb wood = 0xe6c283;
inline constexpr Rgb ink = 0x5d3a16;
inline constexpr Rgb last_move_colour = 0x0b8a5c;

// Counted from a1.
struct Place {
  int file;
  int rank;

  bool operator==(const Place&) const = default;
};

struct Occupant {
  Place place;
  char letter;
};

// The pieces of a position that begins as a FEN does.
std::vector<Occupant> occupants_of(std::string_view position, int ranks);
// Those that a move names, as in a10a9 or h8.
std::vector<Place> places_in(std::string_view move);

struct Grid {
  static constexpr double cell = 100;
  static constexpr double margin = 100;  // From the edge to the middle of the outermost places.

  int files;
  int ranks;
  bool flipped;

  Spot spot(Place place) const;
  // A board with only its coordinates on it.
  Drawing blank() const;
  Shape lines() const;
};

Shape stone(Spot at, double radius, bool black);
Shape digit(int value, Spot at, Rgb colour);

}  // namespace daeguk::pictures
