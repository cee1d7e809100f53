// The game that a GUI has set up, under the variant that it chose.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/app/uci/game_engine.hpp"
#include "server/app/uci/parse.hpp"

namespace daeguk::app::uci {

struct Board {
  const GameEngine* engine;
  Variant variant;
  std::shared_ptr<const rules::Table> table;

  static Result<Board, rules::Objection> set_up(const GameEngine& engine, const Variant& variant,
                                                const SetPosition& position = {});

  std::optional<Ending> ending() const { return engine->ending(*table, variant); }
  // Whether no move may follow.
  bool is_over() const;
  // As in "han wins by repetition". None while the game has met no ending.
  std::optional<std::string> result_text() const;
  // UCI's clocks are white's and black's. In a Go, white's come first.
  Side colour_to_move() const {
    return table->to_move() == engine->facts().white ? Side::first : Side::second;
  }

  // These two are several lines, in the form that scripts for Fairy-Stockfish look for.
  std::string description() const;
  std::string perft_by_move(int depth) const;
};

Result<Variant, rules::Objection> variant_named(const GameEngine& engine, std::string_view name);

}  // namespace daeguk::app::uci
