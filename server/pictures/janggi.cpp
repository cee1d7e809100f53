#include <cctype>
#include <map>

#include <nlohmann/json.hpp>

#include "server/pictures/board_parts.hpp"
#include "server/pictures/pictures.hpp"

namespace daeguk::pictures {
namespace {

constexpr std::string_view octagon = "M-20-48H20L48-20V20L20 48H-20L-48 20V-20z";
constexpr Rgb cho_colour = 0x0f5596;
constexpr Rgb han_colour = 0xbb1f1a;

struct Face {
  const char* cho;
  const char* han;
  double scale;
};

void add_janggi_piece(Drawing& board, Spot at, char letter, bool moved) {
  static const auto glyphs = nlohmann::json::parse(
#include "janggi_glyphs.inc"
  );
  static const std::map<int, Face> faces{{'k', {"楚", "漢", 1.05}}, {'a', {"士", "士", 0.74}},
                                         {'r', {"車", "車", 0.89}}, {'c', {"包", "包", 0.89}},
                                         {'n', {"馬", "馬", 0.89}}, {'b', {"象", "象", 0.89}},
                                         {'p', {"卒", "兵", 0.74}}};
  const auto& [cho, han, scale] = faces.at(std::tolower(letter));
  const bool is_han = std::islower(letter) != 0;
  const Rgb colour = is_han ? han_colour : cho_colour;
  const std::string outline(octagon);
  if (moved) board.shapes.push_back({outline, at, scale + 0.16, last_move_colour});
  board.shapes.push_back({outline, at, scale, 0xfffaee, 0x9a7a42, 2.5});
  // The ring tells the sides apart without their colours.
  if (is_han) board.shapes.push_back({outline, at, scale * 0.88, std::nullopt, colour, 4});
  board.shapes.push_back({glyphs.at(is_han ? han : cho).get<std::string>(), at,
                          scale * (is_han ? 0.18 : 0.195), colour, colour, 9});
}

}  // namespace

Drawing draw_janggi(const Scene& scene) {
  const Grid grid{9, 10, scene.flipped};
  Drawing board = grid.blank();
  Shape& lines = board.shapes.emplace_back(grid.lines());
  for (const int rank : {0, 7})
    lines.path += line(grid.spot({3, rank}), grid.spot({5, rank + 2})) +
                  line(grid.spot({5, rank}), grid.spot({3, rank + 2}));
  const std::vector<Place> moved = places_in(scene.last_move);
  if (!moved.empty()) board.shapes.push_back({circle(17), grid.spot(moved.front()), 1, last_move_colour});
  for (const auto& [place, letter] : occupants_of(scene.table.position(), grid.ranks))
    add_janggi_piece(board, grid.spot(place), letter, !moved.empty() && place == moved.back());
  return board;
}

}  // namespace daeguk::pictures
