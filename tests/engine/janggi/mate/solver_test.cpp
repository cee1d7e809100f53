// The mate solver: on known problems, against plain minimax, and on mates from real games.
#include "engine/janggi/mate/solver.hpp"

#include <stop_token>

#include "shared-rules/random.hpp"
#include "tests/shared-rules/janggi/diagram.hpp"
#include "tests/support/mates.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace daeguk::janggi;
using namespace daeguk::janggi::testing;

// Cho is behind on points, and needs eight checks.
constexpr std::string_view long_problem = "3a5/R7B/4kNB2/2r6/9/2N3r2/9/9/9/3K5 w";

std::string text_of(const MateSolution& solution) {
  std::string text;
  for (const std::string& move : solution.line) text += (text.empty() ? "" : " ") + move;
  return text;
}

// Every move of the line is legal, and the last leaves the game won as the solution says.
void check_line(const Game& game, const MateSolution& solution) {
  const std::string won = std::string(side_names[game.to_move()]) + " by " + std::string(solution.ending);
  CHECK(result_of(after(game, text_of(solution))) == won);
}

TEST_CASE("a long run of checks is solved, and every move of the mating side is a check") {
  Game game = game_at(long_problem);
  const MateSolution solution = solve(game, {.checks_only = true}, {});
  CHECK(solution.mate_in() == 8);
  CHECK(solution.complete);
  CHECK(solution.none_within == 7);
  check_line(game, solution);
  for (const std::string& move : solution.line) {
    game = after(game, move);
    if (game.to_move() == han) CHECK(game.in_check());
  }
}

TEST_CASE("a mate that starts quietly is found only when any move is allowed") {
  const Game game = game_at("9/4ka3/9/7C1/B8/9/3R5/5K3/9/9 w");
  const MateSolution any = solve(game, {}, {});
  CHECK(any.mate_in() == 2);
  check_line(game, any);
  const MateSolution checks = solve(game, {.within = 12, .checks_only = true}, {});
  CHECK(checks.line.empty());
  CHECK(checks.complete);
}

TEST_CASE("a quiet mate is preferred to a longer one by checks") {
  const Game game = game_at("5a3/2C3N2/5k3/6B2/9/6R2/8N/3K5/9/9 w");
  CHECK(solve(game, {.checks_only = true}, {}).mate_in() == 4);
  CHECK(solve(game, {}, {}).mate_in() == 2);
}

TEST_CASE("a defence that leads on points escapes a check through bikjang, where the rules have it") {
  constexpr std::string_view fen = "4k3C/4N2c1/5a3/6r2/2B6/9/9/9/9/4K4 w";
  const MateProblem problem{.within = 1, .checks_only = true};
  CHECK(text_of(solve(game_at(fen, "modern"), problem, {})) == "e9g10");
  CHECK(solve(game_at(fen, "standard"), problem, {}).line.empty());
}

TEST_CASE("a defence that is behind on points gains nothing by bikjang") {
  const Game game = game_at("5a3/4a4/3cNk3/9/7R1/9/6N2/4K4/9/9 w");
  const MateSolution solution = solve(game, {.checks_only = true}, {});
  CHECK(text_of(solution) == "h6f6 f8e8 e3e3");
  CHECK(solution.ending == "bikjang");
}

TEST_CASE("the mating side does not go for points by itself") {
  // Cho could win at once: by passing into the bikjang, and by taking Han's last piece.
  for (const char* fen : {"9/4k4/9/p8/9/9/9/9/4K4/R8 w", "9/4k4/9/p8/9/9/9/9/3K5/R8 w"}) {
    CHECK(solve(game_at(fen), {.within = 1}, {}).line.empty());
  }
}

TEST_CASE("running out of nodes is told apart from there being no mate") {
  const MateSolution none = solve(usual_start(), {.within = 2}, {});
  CHECK(none.complete);
  CHECK(none.none_within == 2);

  const MateSolution unknown = solve(usual_start(), {.nodes = 300'000}, {});
  CHECK(unknown.line.empty());
  CHECK_FALSE(unknown.complete);
  CHECK(unknown.none_within >= 2);
  CHECK(unknown.nodes < 310'000);
}

TEST_CASE("whatever the node limit, a line is a whole mate, and is called shortest only if it is") {
  const Game game = game_at(long_problem);
  for (std::uint64_t nodes = 1; nodes < 400'000; nodes += nodes / 2 + 1) {
    const MateSolution solution = solve(game, {.checks_only = true, .nodes = nodes}, {});
    CHECK(solution.none_within < 8);
    CHECK(solution.complete == !solution.line.empty());
    if (solution.complete) check_line(game, solution);
  }
}

TEST_CASE("a stop ends a search that would go on for hours") {
  const std::stop_source stop;
  stop.request_stop();
  CHECK_FALSE(solve(usual_start(), {.nodes = std::uint64_t{1} << 40U}, stop).complete);
}

// The solver's promise, with no table, no ordering and no short cut.
bool wins_within(Game& game, int moves, bool checks_only) {
  const Side us = game.to_move();
  const auto after_playing = [&](Move move, const auto& judge) {
    game.play(move);
    const bool won = judge(game.ending());
    game.undo();
    return won;
  };
  const auto reply_loses = [&](Move reply) {
    return after_playing(reply, [&](const auto& end) {
      return end ? end->winner == us : wins_within(game, moves - 1, checks_only);
    });
  };
  const bool offered = game.moves_made() > 0 && game.pass_would_end();
  return moves > 0 && std::ranges::any_of(game.legal_moves(), [&](Move move) {
           return after_playing(move, [&](const auto& end) {
             if (end)
               return end->winner == us && (end->reason == Reason::checkmate || (offered && move.is_pass()));
             return (game.in_check() || !checks_only) && std::ranges::all_of(game.legal_moves(), reply_loses);
           });
         });
}

// A few pieces around Han's palace, where mates are common. It may be impossible, or over.
std::string random_problem(Random& random) {
  Setup setup;
  for (const char letter : std::string_view(random.chance(50) ? "KkaRRNCPr" : "KkaaRNPrrc")) {
    const Piece piece = piece_from(letter);
    const bool confined = kind_of(piece) == Kind::king || kind_of(piece) == Kind::guard;
    const int nearest = letter == 'K' ? 0 : 7;
    const Square square = confined ? square_at(random.between(3, 5), random.between(nearest, nearest + 2))
                                   : square_at(random.between(0, 8), random.between(4, 9));
    if (setup.board[square] == Piece::none) setup.board[square] = piece;
  }
  return to_fen(setup);
}

TEST_CASE("the solver agrees with plain minimax on the length of the shortest mate, under each rule set") {
  Random random(5);
  int mates = 0;
  for (int round = 0; round < 600; ++round) {
    const std::string fen = random_problem(random);
    const MateProblem problem{.within = round % 2 == 0 ? 2 : 4, .checks_only = round % 2 != 0};
    auto game = Game::open({.rules = rule_set_names[round % 3], .position = fen});
    if (!game || game->outcome()) continue;
    INFO(fen, ", round ", round);
    int shortest = 1;
    while (shortest <= problem.within && !wins_within(*game, shortest, problem.checks_only)) ++shortest;
    const MateSolution solution = solve(*game, problem, {});
    CHECK(solution.none_within == shortest - 1);
    CHECK(solution.mate_in() == (shortest <= problem.within ? shortest : 0));
    if (solution.line.empty()) continue;
    check_line(*game, solution);
    ++mates;
  }
  CHECK(mates > 50);
}

// Fairy-Stockfish, which gave the lengths, stops a line at two passes and at a position's second occurrence,
// and counts a lead on points there as mate. In two problems that saves it a move.
TEST_CASE("every mate from real games is found" * doctest::test_suite("real_mates") * doctest::skip()) {
  const std::vector<test::RealMate> mates = test::real_mates();
  if (mates.empty()) return;
  int longer = 0;
  for (const test::RealMate& mate : mates) {
    INFO(mate.fen);
    const int listed = mate.length;
    const Game game = game_at(mate.fen);
    const MateSolution solution = solve(game, {.within = listed + 1}, {});
    REQUIRE_FALSE(solution.line.empty());
    check_line(game, solution);
    if (solution.mate_in() > listed) ++longer;
    if (listed == 2 || solution.mate_in() > listed)
      CHECK(std::ranges::count(words_of(mate.first_moves), solution.line[0]) == 1);
  }
  CHECK(mates.size() == 94);
  CHECK(longer <= 2);
}

}  // namespace
}  // namespace daeguk::engine::janggi
