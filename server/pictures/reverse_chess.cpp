#include <algorithm>
#include <cctype>

#include <nlohmann/json.hpp>

#include "server/pictures/board_parts.hpp"
#include "server/pictures/pictures.hpp"

namespace daeguk::pictures {
namespace {

void add_chessman(Drawing& board, Spot at, char letter) {
  static const auto drawings = nlohmann::json::parse(
#include "chessmen.inc"
  );
  const nlohmann::json& drawing = drawings.at(std::string(1, static_cast<char>(std::tolower(letter))));
  const bool black = std::islower(letter) != 0;
  constexpr Rgb outline = 0x2b2118;
  for (const auto& shape : drawing.at("shapes"))
    board.shapes.push_back({shape.get<std::string>(), at, 1, black ? 0x433d39U : 0xfffaf0U, outline, 3});
  if (drawing.contains("lines"))
    board.shapes.push_back(
        {drawing.at("lines").get<std::string>(), at, 1, std::nullopt, black ? 0xe6dcc8 : outline, 3});
}

}  // namespace

// Black moves first, and so is at the bottom unless the board is flipped.
Drawing draw_reverse_chess(const Scene& scene) {
  const Grid grid{8, 8, !scene.flipped};
  Drawing board = grid.blank();
  const std::vector<Place> moved = places_in(scene.last_move);
  for (int file = 0; file < grid.files; ++file) {
    for (int rank = 0; rank < grid.ranks; ++rank) {
      const Place place{file, rank};
      const Spot middle = grid.spot(place);
      const Rgb plain = (file + rank) % 2 == 0 ? 0xb98d5f : 0xf5e8cc;
      board.shapes.push_back({rectangle(Grid::cell, Grid::cell),
                              {middle.x - (Grid::cell / 2), middle.y - (Grid::cell / 2)},
                              1,
                              std::ranges::count(moved, place) > 0 ? 0x7fc29b : plain});
    }
  }
  for (const auto& [place, letter] : occupants_of(scene.table.position(), grid.ranks))
    add_chessman(board, grid.spot(place), letter);
  return board;
}

}  // namespace daeguk::pictures
