// Janggi's search against plain minimax, and what it makes of each ending.
#include <set>

#include "engine/janggi/engine.hpp"
#include "engine/janggi/engine_instance.hpp"
#include "engine/search/iterative_deepening.hpp"
#include "tests/engine/janggi/random_positions.hpp"
#include "tests/support/mates.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace daeguk::janggi::testing;

// No window, no table, no ordering, and an evaluation from scratch. Past the horizon, a side that is free to
// may stop or capture; a pass that ends the game on the spot is always open.
Score minimax(Game& game, int depth, int ply) {
  if (const auto ending = game.ending()) {
    if (ending->drawn) return 0;
    const Score win = ending->reason == Reason::checkmate ? mate_at(ply) : points_win_at(ply);
    return ending->winner == game.to_move() ? win : -win;
  }
  const bool counts_points = rules_of[game.rule_set()].counts_points;
  if (game.pass_would_end() && counts_points && game.position().leader() == game.to_move())
    return points_win_at(ply + 1);
  const bool may_stop = depth <= 0 && !game.in_check() && !game.in_bikjang();
  Score best =
      may_stop ? Evaluator(game, &shipped_network()).evaluate(game.position(), most_moves - game.moves_made())
               : -infinite;
  if (game.pass_would_end() && !counts_points) best = std::max(best, 0);
  for (const Move move : game.legal_moves()) {
    if (may_stop && victim_of(game.position(), move) == Kind::none) continue;
    game.play(move);
    best = std::max(best, -minimax(game, depth - 1, ply + 1));
    game.undo();
  }
  return best;
}

EngineInstance::BestMove search_exactly(const Game& game, const Strength& strength, std::uint64_t seed) {
  return EngineInstance({exact_search, &shipped_network()}, strength).think(game, strength, seed);
}

// Few enough pieces for minimax to play out every capture.
std::vector<Game> sparse_games() {
  std::vector<Game> games;
  Random random(4);
  for (const std::string_view rule_set : rule_set_names) {
    for (const char* fen : {"3k5/4a4/2n6/6p2/9/2P6/9/4C4/4A4/R4K3", "4k4/9/3a1c3/2r6/9/6B2/9/9/3N5/5K3"}) {
      for (Game game = game_at(fen, rule_set); !game.outcome() && game.moves_made() < 16;) {
        if (game.moves_made() % 4 == 3) games.push_back(game);
        game.play(random.pick(game.legal_moves()));
      }
    }
  }
  return games;
}

// Every move that a level chooses over a few seeds. A timed level gets a depth instead.
std::set<std::string> choices(const Game& game, const Level& level) {
  Strength strength = level.strength;
  if (strength.time) strength = {.depth = 4};
  std::set<std::string> moves;
  for (std::uint64_t seed = 0; seed < (strength.depth <= 2 ? 20 : 1); ++seed) {
    moves.insert(engine.think(rules::TableOf<Game>(game), strength, seed, {}).move);
  }
  return moves;
}

void check_every_level_plays(const Game& game, const std::string& move) {
  for (const Level& level : engine.levels.all)
    CHECK_MESSAGE(choices(game, level) == std::set{move}, level.name);
}

void check_no_level_plays(const Game& game, const std::string& move) {
  for (const Level& level : engine.levels.all)
    CHECK_MESSAGE(!choices(game, level).contains(move), level.name);
}

TEST_CASE("alpha-beta returns minimax's value") {
  for (Game& game : sparse_games()) {
    const EngineInstance::BestMove found = search_exactly(game, {.depth = 3}, 0);
    CHECK_MESSAGE(found.score == minimax(game, found.depth, 0), game.position_text());
  }
}

TEST_CASE("with noise, the move chosen is the best by its true score plus its noise") {
  const Strength noisy{.depth = 2, .noise_low = -200, .noise_high = 200};
  for (Game& game : sparse_games()) {
    const EngineInstance::BestMove found = search_exactly(game, noisy, 5);
    const auto noisy_score = [](Score score, Score noise) {
      return is_decisive(score) ? score : score + noise;
    };
    Score best = -infinite;
    Score chosen = -infinite;
    Random same_seed(5);
    for (const auto& root_move : make_root_moves<Move>(game.legal_moves(), noisy, same_seed)) {
      game.play(root_move.move);
      best = std::max(best, noisy_score(-minimax(game, found.depth - 1, 1), root_move.noise));
      game.undo();
      if (root_move.move == found.move) chosen = noisy_score(found.score, root_move.noise);
    }
    CHECK_MESSAGE(chosen == best, game.position_text());
  }
}

// With no table, since what a repetition wins depends on the path.
bool wins_within(Game& game, Side side, int plies) {
  if (const auto ending = game.ending()) return !ending->drawn && ending->winner == side;
  if (plies == 0) return false;
  const auto wins_after = [&](Move move) {
    game.play(move);
    const bool wins = wins_within(game, side, plies - 1);
    game.undo();
    return wins;
  };
  const MoveList moves = game.legal_moves();
  return game.to_move() == side ? std::ranges::any_of(moves, wins_after)
                                : std::ranges::all_of(moves, wins_after);
}

// One engine instance goes through each game, so that what it has stored can mislead it later.
TEST_CASE("with pruning and the TT, the search claims no win or loss that cannot be forced") {
  constexpr Strength strength{.depth = 10, .nodes = 8000};
  int claims = 0;
  for (Game game : sparse_games()) {
    EngineInstance instance(config_for(strength), strength);
    for (int moves = 0; moves < 12 && !game.ending(); ++moves) {
      const EngineInstance::BestMove choice = instance.think(game, strength, 0);
      if (is_decisive(choice.score) && plies_to_end(choice.score) <= 5) {
        const Side winner = choice.score > 0 ? game.to_move() : other(game.to_move());
        CHECK_MESSAGE(wins_within(game, winner, plies_to_end(choice.score)), game.position_text());
        ++claims;
      }
      game.play(choice.move);
    }
  }
  CHECK(claims > 10);
}

TEST_CASE("every mate from real games is seen to win within a million nodes" *
          doctest::test_suite("real_mates") * doctest::skip()) {
  for (const test::RealMate& mate : test::real_mates()) {
    const rules::TableOf<Game> table(game_at(mate.fen));
    const Score score = engine.think(table, {.nodes = 1'000'000}, 0, {}).score;
    CHECK_MESSAGE(score > max_eval, mate.fen);
  }
}

TEST_CASE("no level lets noise cost it a mate in one") {
  check_every_level_plays(game_at("4k4/R8/9/9/9/1R5r1/9/9/9/3K5"), "b5b10");
}

TEST_CASE("a mate in two is found, and scored by its distance") {
  const rules::TableOf<Game> table(game_at("9/4k4/R8/9/8p/1R7/9/9/3A5/3K5"));
  const SearchResult choice = engine.think(table, {.depth = 5}, 0, {});
  CHECK((choice.move == "b5b9" || choice.move == "a8a9"));
  CHECK(choice.score == mate_at(3));
}

TEST_CASE("facing a bikjang, every level passes when ahead and breaks it when behind") {
  check_every_level_plays(game_at("4k4/9/9/p8/9/9/8R/9/9/4K4"), "e1e1");
  check_no_level_plays(game_at("4k4/9/9/p8/9/9/8R/9/9/4K4 b"), "e10e10");
}

TEST_CASE("behind on points, no level offers a bikjang, even to win a piece") {
  check_no_level_plays(game_at("r3k4/9/9/9/2b6/4N4/9/9/9/4K4"), "e5c6");
}

TEST_CASE("a third repetition is taken when ahead and avoided when behind") {
  check_every_level_plays(after(usual_start(), "a1a2 a10a9 a2a1 a9a10 a1a2 a10a9 a2a1"), "a9a10");
  check_no_level_plays(after(usual_start(), "i4h4 a10a9 a1a2 a9a10 a2a1 a10a9 a1a2 a9a10"), "a2a1");
}

TEST_CASE("with the 200th move, every level takes a defended soldier to win on points") {
  Game game = game_at("3k5/9/r8/p8/9/9/9/R7P/9/4K4 b");
  while (game.moves_made() < most_moves - 2) game.play(game.pass());
  game.play(*game.read_move("d10d9"));  // Leaves the repetition behind.
  check_every_level_plays(game, "a3a7");
}

TEST_CASE("under modern rules, a pass is answered with a pass when ahead, and never offered when behind") {
  check_every_level_plays(after(usual_start("modern"), "pass"), "e9e9");
  check_no_level_plays(usual_start("modern"), "e2e2");
}

TEST_CASE("under modern rules, no level shuttles a third time") {
  check_no_level_plays(after(usual_start("modern"), "b1c3 a7a6 c3b1 c7c6 b1c3 g7g6 c3b1 i7i6"), "b1c3");
}

TEST_CASE("the greedy player takes the most valuable piece on offer") {
  const rules::TableOf<Game> table(game_at("3k5/9/9/2n6/9/p1R3c2/9/9/9/4K4"));
  for (std::uint64_t seed = 0; seed < 10; ++seed) CHECK(engine.greedy_move(table, seed) == "c5g5");
}

}  // namespace
}  // namespace daeguk::engine::janggi
