#include "server/pictures/board_parts.hpp"

#include <array>
#include <cctype>
#include <string>

namespace daeguk::pictures {
namespace {

// The coordinates' characters, as strokes about their middles.
constexpr auto digit_strokes = std::to_array<std::string_view>(
    {"M0-7C6-7 6 7 0 7S-6-7 0-7", "M-3-4L1-7V7", "M-4-4C-3-9 5-8 4-2L-4 7H4",
     "M-4-6C5-10 6-1-1-1C7-1 5 10-4 6", "M2 7V-7L-5 3H5", "M4-7H-3L-4-1C7-4 6 10-4 6",
     "M3-7C-7-6-6 7 0 7C6 7 6-5-4 1", "M-4-7H4L-1 7", "M0-1C-5-1-5-7 0-7S5-1 0-1C-6-1-6 7 0 7S6-1 0-1",
     "M-3 7C7 6 6-7 0-7C-6-7-6 5 4-1"});
constexpr auto letter_strokes = std::to_array<std::string_view>(
    {"M4-3V7M4 0C-6-9-8 12 4 4", "M-4-8V7M-4 0C6-9 8 12-4 4", "M3-2C-6-7-6 11 3 6",
     "M4-8V7M4 0C-6-9-8 12 4 4", "M-4 2H4C4-5-4-5-4 2C-4 8 2 8 4 6", "M4-7C0-9-1-7-1-4V7M-4-2H3",
     "M4-4V6C4 11-2 11-3 9M4-1C-6-10-8 11 4 3", "M-4-8V7M-4 0C-1-5 4-4 4 0V7", "M0-2V7M0-7V-6",
     "M1-2V7Q1 10-3 10M1-7V-6", "M-3-8V7M4-3L-3 3M0 1L4 7", "M0-8V7",
     "M-6-3V7M-6 0C-4-5 0-4 0 0V7M0 0C2-5 6-4 6 0V7", "M-4-3V7M-4 0C-1-5 4-4 4 0V7",
     "M0-3C6-3 6 7 0 7S-6-3 0-3"});

constexpr double label_scale = 1.6;
constexpr double label_inset = 25;
constexpr double digit_width = 17;

Shape label(std::string_view strokes, Spot at) {
  return {.path = std::string(strokes), .at = at, .scale = label_scale, .stroke = ink, .stroke_width = 1.7};
}

int take_number(std::string_view& text) {
  int number = 0;
  for (; !text.empty() && std::isdigit(static_cast<unsigned char>(text.front())) != 0; text.remove_prefix(1))
    number = (10 * number) + (text.front() - '0');
  return number;
}

}  // namespace

std::vector<Occupant> occupants_of(std::string_view position, int ranks) {
  std::vector<Occupant> found;
  position = position.substr(0, position.find(' '));
  for (Place place{0, ranks - 1}; place.file += take_number(position), !position.empty();
       position.remove_prefix(1)) {
    if (position.front() == '/') {
      place = {0, place.rank - 1};
    } else {
      found.push_back({place, position.front()});
      ++place.file;
    }
  }
  return found;
}

std::vector<Place> places_in(std::string_view move) {
  std::vector<Place> places;
  while (move.size() >= 2) {
    const int file = move.front() - 'a';
    move.remove_prefix(1);
    places.push_back({file, take_number(move) - 1});
  }
  return places;
}

Spot Grid::spot(Place place) const {
  return {margin + (cell * (flipped ? files - 1 - place.file : place.file)),
          margin + (cell * (flipped ? place.rank : ranks - 1 - place.rank))};
}

Drawing Grid::blank() const {
  Drawing board{(2 * margin) + (cell * (files - 1)), (2 * margin) + (cell * (ranks - 1)), wood};
  for (int file = 0; file < files; ++file)
    board.shapes.push_back(label(letter_strokes.at(file), {spot({file, 0}).x, board.height - label_inset}));
  for (int rank = 0; rank < ranks; ++rank) {
    const std::string digits = std::to_string(rank + 1);
    Spot at{label_inset - (digits.size() > 1 ? digit_width / 2 : 0), spot({0, rank}).y};
    for (const char each : digits) {
      board.shapes.push_back(digit(each - '0', at, ink));
      at.x += digit_width;
    }
  }
  return board;
}

Shape Grid::lines() const {
  Shape all{.stroke = ink, .stroke_width = 2.5};
  for (int file = 0; file < files; ++file) all.path += line(spot({file, 0}), spot({file, ranks - 1}));
  for (int rank = 0; rank < ranks; ++rank) all.path += line(spot({0, rank}), spot({files - 1, rank}));
  return all;
}

Shape digit(int value, Spot at, Rgb colour) {
  Shape shape = label(digit_strokes.at(value), at);
  shape.stroke = colour;
  return shape;
}

Shape stone(Spot at, double radius, bool black) {
  return {.path = circle(radius),
          .at = at,
          .fill = black ? 0x24221fU : 0xfffdf8U,
          .stroke = 0x24221f,
          .stroke_width = 2};
}

}  // namespace daeguk::pictures
