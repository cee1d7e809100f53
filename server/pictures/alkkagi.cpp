#include <nlohmann/json.hpp>

#include "server/pictures/board_parts.hpp"
#include "server/pictures/pictures.hpp"

namespace daeguk::pictures {

Drawing draw_alkkagi(const Scene& scene) {
  constexpr double size = 1000;
  constexpr double table_edge = 50;  // A stone may overhang the board.
  constexpr int lines = 19;
  Drawing board{size + (2 * table_edge), size + (2 * table_edge), 0x4a3a2a};
  const Spot corner{table_edge, table_edge};
  board.shapes.push_back({rectangle(size, size), corner, 1, wood});
  Shape grid{.at = corner, .stroke = ink, .stroke_width = 1.5};
  constexpr double step = size / (lines + 1);
  for (int i = 1; i <= lines; ++i)
    grid.path +=
        line({i * step, step}, {i * step, size - step}) + line({step, i * step}, {size - step, i * step});
  board.shapes.push_back(grid);

  JsonWriter described;
  described.object([&] { scene.table.describe_state(described); });
  const auto state = nlohmann::json::parse(described.take());
  const auto radius = state.at("radius").get<double>();
  for (const auto& each : state.at("stones")) {
    const auto x = each.at("x").get<double>();
    const auto y = each.at("y").get<double>();
    const Spot at{table_edge + (scene.flipped ? size - x : x), table_edge + (scene.flipped ? y : size - y)};
    const bool black = each.at("side") == "black";
    const int number = each.at("number").get<int>();
    const bool has_just_moved = black == (scene.table.to_move() == Side::second);
    if (has_just_moved && scene.last_move.starts_with(std::to_string(number) + ':'))
      board.shapes.push_back({circle(radius + 9), at, 1, last_move_colour});
    board.shapes.push_back(stone(at, radius, black));
    board.shapes.push_back(digit(number, at, black ? 0xfffdf8U : 0x24221fU));
  }
  return board;
}

}  // namespace daeguk::pictures
