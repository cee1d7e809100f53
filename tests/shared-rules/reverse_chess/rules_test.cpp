// The rule book of reverse chess. tests/referee compares it with ffish at large.
#include <algorithm>
#include <ostream>
#include <sstream>
#include <vector>

#include <doctest/doctest.h>

#include "shared-rules/random.hpp"
#include "shared-rules/reverse_chess/game.hpp"

namespace daeguk::reverse_chess {
namespace {

Game game_at(std::string_view fen, const std::string& moves = "") {
  auto game = Game::open({.position = fen});
  REQUIRE(game);
  std::istringstream words(moves);
  for (std::string text; words >> text;) {
    REQUIRE_FALSE(game->ending());
    REQUIRE(is_legal(game->position(), *parse_move(text)));
    game->play(*parse_move(text));
  }
  return *game;
}

// In alphabetical order, and only those that start with `prefix`.
std::string moves_at(std::string_view fen, std::string_view prefix = "") {
  std::vector<std::string> texts;
  for (const Move move : game_at(fen).legal_moves()) texts.push_back(to_text(move));
  std::ranges::sort(texts);
  std::string list;
  for (const std::string& text : texts) {
    if (text.starts_with(prefix)) list += (list.empty() ? "" : " ") + text;
  }
  return list;
}

std::string result_of(const Game& game) {
  const auto outcome = game.outcome();
  if (!outcome) return "in play";
  return std::string(outcome->winner ? side_names[*outcome->winner] : "draw") + " by " +
         std::string(outcome->reason);
}

std::string objection(std::string_view fen, std::string_view move) {
  const auto checked = rules::TableOf<Game>(game_at(fen)).check(move);
  return checked ? "" : checked.error().why;
}

std::string refusal_of(const rules::Start& start) {
  const auto game = Game::open(start);
  return game ? "" : game.error().why;
}

TEST_CASE("Black moves first, with its king on d8") {
  const Game game = *Game::open({});
  CHECK(game.to_move() == black);
  CHECK(to_text(game.position().king(black)) == "d8");
  CHECK(game.position_text() == starting_fen);
}

TEST_CASE("reverse chess's perft from the start is the referee's") {
  const Game game = *Game::open({});
  int depth = 0;
  for (const std::uint64_t lines : {1, 20, 400, 8'067, 153'008, 2'729'216})
    CHECK(perft(game.position(), depth++) == lines);
}

TEST_CASE("perft stops where a position ends the game") {
  CHECK(perft(game_at("k7/8/8/8/8/8/P7/K7 b").position(), 1) == 0);
  CHECK(perft(game_at("k7/8/8/p7/P7/8/8/K7 b").position(), 1) == 0);
}

TEST_CASE("if any move captures, only captures are legal") {
  CHECK(moves_at("k7/8/8/3p4/2P1N3/8/8/7K b") == "d5c4 d5e4");
  CHECK(objection("k7/8/8/3p4/2P5/8/8/7K b", "d5d4") == "a capture is compulsory, such as d5c4");
}

TEST_CASE("a capture that would expose the king compels nothing") {
  CHECK(moves_at("k7/n7/8/1P6/8/8/8/R6K b") == "a8b7 a8b8");
  CHECK(objection("k7/n7/8/1P6/8/8/8/R6K b", "a7b5") == "the king would be in check");
}

TEST_CASE("check comes before the duty to capture, and a capture that answers it is compulsory") {
  CHECK(moves_at("k7/8/8/6p1/7P/8/8/R6K b") == "a8b7 a8b8");
  CHECK(objection("k7/8/8/6p1/7P/8/8/R6K b", "g5h4") == "the king would still be in check");
  CHECK(moves_at("k7/8/8/8/3b4/8/7K/R7 b") == "d4a1");
}

TEST_CASE("a pawn may advance two only from its first rank, and over nothing") {
  CHECK(moves_at("k7/4p3/8/8/8/8/P7/7K b", "e") == "e7e5 e7e6");
  CHECK(moves_at("k7/8/4p3/8/8/8/P7/7K b", "e") == "e6e5");
  CHECK(moves_at("k7/4p3/4P3/8/8/8/8/7K b", "e").empty());
}

TEST_CASE("there is no en passant and no castling") {
  CHECK_FALSE(must_capture(game_at("k7/4p3/8/3P4/8/8/8/7K b", "e7e5").position()));
  CHECK(objection("k7/p7/8/8/8/8/8/4K2R w", "e1g1") == "a king moves one square, and there is no castling");
}

TEST_CASE("a pawn must promote, to a queen, rook, bishop or knight") {
  constexpr std::string_view fen = "k7/8/8/8/8/7K/2p4P/8 b";
  CHECK(moves_at(fen, "c") == "c2c1b c2c1n c2c1q c2c1r");
  CHECK(game_at(fen, "c2c1n").position_text() == "k7/8/8/8/8/7K/7P/2n5 w - - 0 2");
  CHECK(objection(fen, "c2c1") == "a pawn that reaches the far rank promotes: add q, r, b or n");
  CHECK(objection(fen, "a8a7q") == "only a pawn that reaches the far rank promotes");
  for (const char* text : {"c2c1k", "c2c1p", "c2c1Q", "c2c1qq", "c2c0", "i2i1", "", "pass"})
    CHECK(objection(fen, text).starts_with("a move is two squares"));
}

TEST_CASE("the side that has only its king wins, even if it could not move") {
  CHECK(result_of(game_at("k7/8/8/3p4/4P3/8/8/7K w", "e4d5")) == "black by bare-king");
  CHECK(result_of(game_at("k7/1Q6/2K5/8/8/8/8/8 b")) == "black by bare-king");
  CHECK(result_of(game_at("k7/2Q5/2K5/8/8/8/8/8 b")) == "black by bare-king");
}

TEST_CASE("the side that is checkmated wins") {
  CHECK(result_of(game_at("k7/pp6/8/8/8/8/8/6KR w", "h1h8")) == "black by checkmate");
}

TEST_CASE("a side wins when only its king can move, unless that is to leave check or to capture") {
  CHECK(result_of(game_at("k7/8/8/p7/P7/8/8/7K b")) == "black by lone-island");
  CHECK(result_of(game_at("k7/n7/8/1P6/8/8/8/R6K b")) == "black by lone-island");
  CHECK(result_of(game_at("k6R/8/8/p7/P7/8/8/7K b")) == "in play");
  CHECK(result_of(game_at("kN6/8/8/p7/P7/8/8/7K b")) == "in play");
  CHECK(result_of(game_at("kN6/7p/8/8/8/8/8/7K b")) == "in play");
}

TEST_CASE("stalemate is a draw") {
  CHECK(result_of(game_at("k7/2Q5/8/p7/P7/8/8/7K b")) == "draw by stalemate");
}

TEST_CASE("a position's third occurrence is a draw, and undo takes that back") {
  Game game = game_at(starting_fen, "g8f6 g1f3 f6g8 f3g1 b8c6 b1c3 c6b8 c3b1");
  CHECK(result_of(game) == "draw by repetition");
  game.undo();
  CHECK(result_of(game) == "in play");
}

TEST_CASE("the 200th move draws, unless it gives the other side a win") {
  // The kings walk rounds of 7 and 8 squares, so no position comes a third time.
  const BySide<std::string> rounds{{"h8g8f8e7f6g6h7h8", "h1g1f1e1e2f2g2h2h1"}};
  constexpr std::string_view fen = "7k/8/8/p7/8/P7/8/7K b";
  std::string moves;
  for (std::size_t made = 0; made < most_moves - 1; ++made) {
    const std::string& round = rounds[both_sides[made % 2]];
    moves += round.substr(made / 2 * 2 % (round.size() - 2), 4) + ' ';
  }
  CHECK(result_of(game_at(fen, moves + "e1e2")) == "draw by move-limit");
  CHECK(result_of(game_at(fen, moves + "a3a4")) == "black by lone-island");
}

TEST_CASE("a start that reverse chess cannot have is refused, with the cause") {
  const auto at = [](std::string_view fen) { return refusal_of({.position = fen}); };
  CHECK(at("") == "a position starts with 8 ranks, separated by /");
  CHECK(at("k8/8/8/8/8/8/8/K7") == "rank 8 has more than 8 squares");
  CHECK(at("k7/8/8/8/8/8/8/K6") == "rank 1 has fewer than 8 squares");
  CHECK(at("k7/8/8/c7/8/8/8/K7").starts_with("rank 5 has a character"));
  CHECK(at("k7/8/8/8/8/8/8/K7 x") == "the side to move is w for White or b for Black");
  CHECK(at("k7/8/8/8/8/8/8/4K2R w K - 0 1").starts_with("only two dashes"));
  CHECK(at("8/8/8/8/8/8/8/K7") == "black must have exactly one king");
  CHECK(at("k7/8/8/8/8/8/8/K6K") == "white must have exactly one king");
  CHECK(at("k7/8/8/8/8/8/8/K6p") == "black has a pawn on rank 1 or 8");
  CHECK(at("k7/8/8/8/8/8/PPPPPPPP/K4NNN") == "white has more than 8 pawns and promoted pieces");
  CHECK(at("k7/8/8/8/8/8/8/R6K w") == "the side that is not to move is in check");
  CHECK(refusal_of({.rules = "modern"}) == "the only rule set is standard");
  CHECK(refusal_of({.setups = {{"", "nbbn"}}}) == "reverse chess has no set-ups");
}

// Every text that names a move, legal or not: `check` and `is_legal` must accept just the listed ones, and
// whatever can be read must leave a position that holds together, since a stored move is never judged again.
void try_every_move(const Game& game) {
  const MoveList legal = game.legal_moves();
  for (int code = 0; code < square_count * square_count * 2; ++code) {
    const Move move{static_cast<Square>(code % square_count),
                    static_cast<Square>(code / square_count % square_count),
                    code < square_count * square_count ? Kind::none : Kind::rook};
    const bool listed = std::ranges::find(legal, move) != legal.end();
    const bool readable = static_cast<bool>(game.read_move(to_text(move)));
    REQUIRE(is_legal(game.position(), move) == listed);
    REQUIRE((readable && !game.objection_to(move)) == listed);
    if (!readable) continue;
    const auto fresh = Position::from({game.position().after(move).board(), other(game.to_move())});
    REQUIRE((fresh || fresh.error().why == "the side that is not to move is in check"));
  }
}

TEST_CASE("in random games of reverse chess, a position reached by moves equals the one read from its FEN") {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    for (Game game = *Game::open({}); !game.ending(); game.play(random.pick(game.legal_moves()))) {
      const Game fresh = game_at(game.position_text());
      REQUIRE(fresh.position() == game.position());
      REQUIRE(fresh.position_text() == game.position_text());
      if (random.chance(2)) try_every_move(game);
    }
  }
}

}  // namespace
}  // namespace daeguk::reverse_chess
