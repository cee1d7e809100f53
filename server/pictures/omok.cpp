#include "server/pictures/board_parts.hpp"
#include "server/pictures/pictures.hpp"

namespace daeguk::pictures {

// Neither side has an end of the board, so it is never flipped.
Drawing draw_omok(const Scene& scene) {
  const Grid grid{15, 15, false};
  Drawing board = grid.blank();
  board.shapes.push_back(grid.lines());
  for (const Place star : places_in("d4l4h8d12l12"))
    board.shapes.push_back({circle(9), grid.spot(star), 1, ink});
  for (const auto& [place, letter] : occupants_of(scene.table.position(), grid.ranks))
    board.shapes.push_back(stone(grid.spot(place), 46, letter == 'x'));
  for (const Place place : places_in(scene.last_move))
    board.shapes.push_back({circle(19), grid.spot(place), 1, last_move_colour, 0xfffdf8, 5});
  return board;
}

}  // namespace daeguk::pictures
