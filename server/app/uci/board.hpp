// The game that a GUI has set up, under the variant that it chose.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/app/uci/parse.hpp"

namespace daeguk::app::uci {

struct Board {
  janggi::Game game;
  engine::janggi::Endings endings;

  static Result<Board, rules::Objection> set_up(const SetPosition& position,
                                                const engine::janggi::Variant& variant);

  // Whether no move may follow.
  bool is_over() const;
  // As in "han wins by repetition". None while the game has met no ending.
  std::optional<std::string> result_text() const;
  // The moves that are named, or all if none is. Empty if the game is over.
  Result<std::vector<janggi::Move>, rules::Objection> moves_among(std::span<const std::string> named) const;

  // These two are several lines, in the form that scripts for Fairy-Stockfish look for.
  std::string description() const;
  std::string perft_by_move(int depth) const;
};

}  // namespace daeguk::app::uci
