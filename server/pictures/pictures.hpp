// Pictures of a board, for every game.
#pragma once

#include <string>

#include "server/pictures/drawing.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::pictures {

struct Scene {
  const rules::Table& table;
  std::string last_move;  // As the rules spell it; empty for none.
  bool flipped = false;   // The side that moves second is at the bottom.
};

Drawing draw(const rules::GameType& game, const Scene& scene);

// A new game adds one of these, and its row in `pictures.cpp`.
Drawing draw_janggi(const Scene& scene);
Drawing draw_omok(const Scene& scene);
Drawing draw_alkkagi(const Scene& scene);
Drawing draw_reverse_chess(const Scene& scene);

}  // namespace daeguk::pictures
