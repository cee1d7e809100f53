// Reverse chess's classical search against plain minimax, and the master's wins and pondering.
#include <algorithm>
#include <ostream>
#include <vector>

#include <doctest/doctest.h>

#include "engine/reverse_chess/classical.hpp"
#include "engine/reverse_chess/engine.hpp"
#include "engine/reverse_chess/master.hpp"

namespace daeguk::engine::reverse_chess {
namespace {

using Board = rules::TableOf<Game>;

// From all stages of random games, each with a choice to make.
std::vector<Game> sample_games(std::size_t count) {
  std::vector<Game> games;
  for (Random random(1); games.size() < count;) {
    for (Game game = *Game::open({}); !game.ending(); game.play(random.pick(game.legal_moves()))) {
      if (game.legal_moves().size() > 1 && random.chance(8)) games.push_back(game);
    }
  }
  games.erase(games.begin() + static_cast<std::ptrdiff_t>(count), games.end());
  return games;
}

bool is_forced(const Game& game) { return game.in_check() || must_capture(game.position()); }

// The definition of a score, with nothing skipped or kept.
Score minimax(Game& game, int depth, bool variable, int ply = 0) {
  if (const auto reason = game.ending()) return is_win(*reason) ? mate_at(ply) : 0;
  const MoveList moves = game.legal_moves();
  const bool free = variable && moves.size() == 1;
  if (depth <= 0 && !(free && is_forced(game))) return evaluate(game.position());
  Score best = -infinite;
  for (const Move move : moves) {
    game.play(move);
    const int cost = variable && !is_forced(game) ? 2 : 1;
    best = std::max(best, -minimax(game, free ? depth : depth - cost, variable, ply + 1));
    game.undo();
  }
  return best;
}

struct Searched {
  Score score = -infinite;
  std::uint64_t nodes = 0;
};

Searched search_once(const Game& game, int depth, SearchFeatures features) {
  SearchLimits limits({}, {});
  TwoTierTable tt(2 * depth);
  Search search(game, features, tt, limits);
  Score alpha = -infinite;
  for (const Move move : game.legal_moves())
    alpha = std::max(alpha, search.search_move(move, depth, alpha, infinite));
  return {alpha, limits.nodes()};
}

SearchResult choice_at(std::string_view fen, const Strength& strength, std::uint64_t seed = 0) {
  return engine.think(Board(*Game::open({.position = fen})), strength, seed, {});
}

TEST_CASE("the evaluation is the opponent's material less one's own") {
  CHECK(evaluate(Game::open({.position = "k7/p7/8/8/8/8/7K/2NBRQ2 b"})->position()) == 2400 - 100);
  CHECK(evaluate(Game::open({.position = "k7/p7/8/8/8/8/7K/2NBRQ2 w"})->position()) == 100 - 2400);
}

TEST_CASE("alpha-beta, move ordering and the TT each keep minimax's score") {
  for (Game& game : sample_games(30)) {
    const Score expected = minimax(game, 3, false);
    SearchFeatures features = plain_minimax;
    const std::uint64_t all_nodes = search_once(game, 3, features).nodes;
    for (const auto feature : {&SearchFeatures::alpha_beta, &SearchFeatures::move_ordering,
                               &SearchFeatures::transposition_table}) {
      features.*feature = true;
      CHECK(search_once(game, 3, features).score == expected);
    }
    CHECK(search_once(game, 3, {.move_ordering = false, .variable_depth = false}).nodes <= all_nodes);
  }
}

TEST_CASE("with extensions, the score is that of minimax over the same extended tree") {
  for (Game& game : sample_games(30))
    CHECK(search_once(game, 4, {.transposition_table = false}).score == minimax(game, 4, true));
}

TEST_CASE("a win that either search announces arrives in time, against any defence that the other can find") {
  for (const bool classical : {true, false}) {
    const Strength attack{.depth = classical ? 6 : 4, .classical = classical};
    const Strength defence{.depth = classical ? 4 : 7, .classical = !classical};
    int announced = 0;
    for (const Game& game : sample_games(120)) {
      Board board(game);
      const SearchResult first = engine.think(board, attack, 0, {});
      if (first.score <= max_eval) continue;
      ++announced;
      while (!board.outcome())
        REQUIRE(board.play(
            engine.think(board, board.to_move() == game.to_move() ? attack : defence, 0, {}).move));
      CHECK(board.outcome()->winner == game.to_move());
      if (classical)
        CHECK(rules::game_of<Game>(board).moves_made() - game.moves_made() <= plies_to_end(first.score));
    }
    CHECK(announced >= 5);
  }
}

TEST_CASE("the AI gives its last piece away, and does not give checkmate") {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Strength strength{.depth = 2, .classical = seed % 2 == 0};
    CHECK(choice_at("k7/8/4p3/8/3P4/8/7P/7K b", strength, seed).move == "e6e5");
    CHECK(choice_at("k7/pp6/8/8/8/8/8/6KR w", strength, seed).move != "h1h8");
  }
}

TEST_CASE("an only move is made without a search") {
  for (const bool classical : {true, false}) {
    const SearchResult choice = choice_at("k7/8/8/3p4/2P5/8/7P/7K b", {.classical = classical});
    CHECK(choice.move == "d5c4");
    CHECK(choice.nodes == 0);
  }
}

TEST_CASE("a search that is cut short leaves nothing false in the TT") {
  constexpr SearchFeatures even{.variable_depth = false};
  for (Game& game : sample_games(20)) {
    TwoTierTable tt(8);
    const auto score_within = [&](std::uint64_t nodes) {
      SearchLimits limits({.nodes = nodes}, {});
      Search search(game, even, tt, limits);
      Score alpha = -infinite;
      for (const Move move : game.legal_moves())
        alpha = std::max(alpha, search.search_move(move, 3, alpha, infinite));
      return alpha;
    };
    for (std::uint64_t nodes = 50; nodes < 2000; nodes += 97) score_within(nodes);
    CHECK(score_within(1'000'000) == minimax(game, 3, false));
  }
}

TEST_CASE("the master's lines can be played, and one that it calls a win ends in that win") {
  int wins = 0;
  for (Game& game : sample_games(60)) {
    const MoveList moves = game.legal_moves();
    const Side mover = game.to_move();
    const auto best =
        Master(TwoTierTable(8)).search(game, {moves.begin(), moves.end()}, {.depth = 3}, 0, {}).lines[0];
    for (const Move move : best.moves) {
      REQUIRE((!game.ending() && is_legal(game.position(), move)));
      game.play(move);
    }
    if (best.score <= max_eval) continue;
    ++wins;
    CHECK((game.outcome() && game.outcome()->winner == mover));
  }
  CHECK(wins >= 3);
}

TEST_CASE("pondering saves the next turn some of its work") {
  const auto nodes_after = [](const Game& game, bool pondering) {
    Board board(game);
    Master player(TwoTierTable(12));
    if (pondering) player.ponder(board, {.depth = 6}, {});
    REQUIRE(board.play(engine.think(board, {.depth = 6}, 0, {}).move));
    return board.outcome() ? 0 : player.think(board, {.depth = 4}, 0, {}).nodes;
  };
  std::uint64_t with = 0;
  std::uint64_t without = 0;
  for (const Game& game : sample_games(8)) {
    with += nodes_after(game, true);
    without += nodes_after(game, false);
  }
  CHECK(with < without * 3 / 4);
}

}  // namespace
}  // namespace daeguk::engine::reverse_chess
