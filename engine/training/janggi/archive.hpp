// Real games, from a file with a JSON object on each line: `position`, `rules`, `moves`, `winner` and each
// side's grade in `grades`.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shared-rules/janggi/game.hpp"

namespace daeguk::training {

using namespace daeguk::janggi;

struct ArchivedGame {
  Game start;
  std::vector<Move> moves;
  BySide<std::string> grades;  // Such as "5d". Empty if it is not known.
  std::optional<Side> winner;
  bool held_out;  // One game in twenty is kept from training, to measure on.

  // Calls `visit(game, move)` before each move, as far as the rules let the game go.
  void replay(const auto& visit) const {
    Game game = start;
    for (const Move move : moves) {
      if (game.ending()) return;
      visit(std::as_const(game), move);
      game.play(move);
    }
  }
};

// Throws std::runtime_error, naming the line that cannot be read.
std::vector<ArchivedGame> read_archive(const std::filesystem::path& file);

}  // namespace daeguk::training
