// Janggi positions drawn as diagrams, and short ways to play on them.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "shared-rules/janggi/game.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::janggi::testing {

inline std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

inline std::string sorted(std::vector<std::string> words) {
  std::ranges::sort(words);
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

inline Game game_at(std::string_view fen, std::string_view rule_set = "standard") {
  const auto game = Game::open({.rules = rule_set, .position = fen});
  REQUIRE_MESSAGE(game, game.error().why);
  return *game;
}

inline Game usual_start(std::string_view rule_set = "standard") { return *Game::open({.rules = rule_set}); }

// Empty if the move is legal.
inline std::string refusal(const Game& game, std::string_view text) {
  const auto move = game.read_move(text);
  return move ? game.objection_to(*move).value_or(rules::Objection{}).why : move.error().why;
}

// Each move has to be legal, and none may come after an ending.
inline Game after(Game game, const std::string& moves) {
  for (const std::string& text : words_of(moves)) {
    REQUIRE_MESSAGE(!game.outcome(), "the game ended before ", text);
    REQUIRE_MESSAGE(refusal(game, text).empty(), text, ": ", refusal(game, text));
    game.play(*game.read_move(text));
  }
  return game;
}

inline std::string moves_of(const Game& game) {
  std::vector<std::string> texts;
  for (const Move move : game.legal_moves()) texts.push_back(to_text(move));
  return sorted(texts);
}

// As in "cho by checkmate", "drawn by bikjang", or "not over".
inline std::string result_of(const Game& game) {
  const auto outcome = game.outcome();
  if (!outcome) return "not over";
  return std::string(outcome->winner ? side_names[*outcome->winner] : "drawn") + " by " +
         std::string(outcome->reason);
}

// Seeded moves, neither captures nor checks, that bring the game to `moves` with no ending on the way.
inline Game play_quiet_moves(Game game, int moves) {
  Random random(1);
  while (game.moves_made() < moves) {
    game.play(random.pick(game.legal_moves()));
    const Ply& last = game.history().back();
    const bool eventful = last.captured != Piece::none || last.check || last.occurrences > 1;
    if (eventful || last.move.is_pass() || game.position().kings_face()) game.undo();
  }
  return game;
}

// Ten rows of nine points, with Han at the top: a FEN letter or a dot. A star marks a point, alone if it is
// empty and before the letter if not.
class Diagram {
 public:
  explicit Diagram(const std::string& drawing) {
    const std::vector<std::string> points = words_of(drawing);
    REQUIRE(points.size() == square_count);
    for (const Square square : whole_board) {
      const std::string& point = points[rank_for(han, square) * file_count + file_of(square)];
      board_[square] = piece_from(point.back());
      if (point.front() == '*') starred_.push_back(to_text(square));
    }
  }

  Game game(Side to_move = cho, std::string_view rule_set = "standard") const {
    return game_at(to_fen({board_, to_move}), rule_set);
  }

  // Checks that the pieces on `origins` can, between them, move to the starred points and to no others.
  void check_targets(const std::string& origins, Side to_move = cho) const {
    const std::vector<std::string> froms = words_of(origins);
    std::vector<std::string> targets;
    for (const Move move : game(to_move).legal_moves()) {
      if (!move.is_pass() && std::ranges::count(froms, to_text(move.from)) > 0)
        targets.push_back(to_text(move.to));
    }
    CHECK(sorted(targets) == sorted(starred_));
  }

 private:
  BySquare<Piece> board_;
  std::vector<std::string> starred_;
};

}  // namespace daeguk::janggi::testing
