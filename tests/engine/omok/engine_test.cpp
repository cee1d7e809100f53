// Omok's AI: its patterns against the rules, its forced wins against every defence, and its levels.
#include "engine/omok/engine.hpp"

#include "engine/omok/heuristic.hpp"
#include "engine/omok/threat_search.hpp"
#include "tests/shared-rules/omok/diagram.hpp"

namespace daeguk::engine::omok {
namespace {

Strength strength_of(const Level& level) { return level.deep ? Strength{.nodes = 2'000} : level.strength; }

Point move_of(const Game& game, const Strength& strength, std::uint64_t seed = 1) {
  return *parse_point(engine.think(rules::TableOf<Game>(game), strength, seed, {}).move);
}

int value_of_star(const Diagram& diagram, RuleSet rule_set = RuleSet::freestyle) {
  return heuristic_value(PatternBoard(diagram.game(rule_set)), black, diagram.star);
}

void check_against_fresh(const PatternBoard& board, const Game& game) {
  const PatternBoard fresh(game);
  REQUIRE(board.key() == fresh.key());
  REQUIRE(board.near_stones() == fresh.near_stones());
  REQUIRE(board.within_reach() == fresh.within_reach());
  for (const Side side : both_sides) {
    for (const Threat threat : {Threat::three, Threat::four, Threat::winning_four, Threat::five}) {
      REQUIRE(board.points(side, threat) == fresh.points(side, threat));
    }
    for (PointSet rest = board.empty_points(); !rest.empty();) {
      const Point point = rest.take();
      REQUIRE(board.shapes(side, point) == fresh.shapes(side, point));
      REQUIRE(board.points(side, Threat::five).contains(point) ==
              makes_five(game.board(), game.rule_set(), side, point));
    }
  }
}

std::optional<ForcedWin> find_win(const Game& game, std::uint64_t nodes) {
  PatternBoard board(game);
  SearchLimits limits({}, {});
  return ThreatSearch(board, limits, 12).find_vct(nodes);
}

// Plays the claimed win on the rules alone, against every legal reply at first and then a random one.
void check_win(Game game, const ForcedWin& win, Random& random, bool every_reply) {
  const Side attacker = game.to_move();
  REQUIRE_FALSE(game.objection_to(win.move));
  game.play(win.move);
  if (const auto outcome = game.outcome()) {
    REQUIRE(outcome->winner == attacker);
    return;
  }
  std::vector<Point> replies = game.legal_moves();
  if (!every_reply) replies = {move_of(game, {.depth = 1}, random.next())};
  for (const Point reply : replies) {
    game.play(reply);
    REQUIRE_FALSE(game.outcome());
    const auto next = find_win(game, 200'000);
    REQUIRE(next);
    check_win(game, *next, random, false);
    game.undo();
  }
}

TEST_CASE("the pattern table holds each line's shape") {
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    const auto own = static_cast<Offsets>(random.next() & random.next() & in_view) | middle;
    const auto empty = static_cast<Offsets>((random.next() | random.next()) & in_view) & ~own;
    const Line line{own, empty, random.chance(50)};
    REQUIRE(PatternTables::tables().shape(line) == shape_of(line));
  }
}

TEST_CASE("a point is worth its shapes, with gaps too, and more for a fork") {
  CHECK(value_of_star({"xx*xx"}) == 10'000'000);
  CHECK(value_of_star({"xx*x"}) == 1'000'000);
  CHECK(value_of_star({"oxx*x"}) == 20'000);
  CHECK(value_of_star({"xx*.xx"}) == 20'000);
  CHECK(value_of_star({"x.*x"}) == 20'000);
  CHECK(value_of_star({"oxx*"}) == 1'500);
  CHECK(value_of_star({"x.*"}) == 400);
  CHECK(value_of_star({"oxx*xo"}) == 0);
  CHECK(value_of_star({"oxx*", "...x", "...x"}) == 1'500 + 20'000 + 30'000);
  CHECK(value_of_star({"xx*", "..x", "..x"}, RuleSet::renju) == 0);
}

TEST_CASE("after any moves and undos, the patterns equal those of a fresh board") {
  Random random(2);
  for (const RuleSet rule_set : all_rule_sets) {
    Game game = crowded_game(rule_set, 30, random);
    PatternBoard board(game);
    for (int round = 0, played = 0; round < 200 && !game.outcome(); ++round) {
      if (played > 0 && random.chance(35)) {
        game.undo();
        board.undo();
        --played;
      } else {
        const Point point = random.pick(game.legal_moves());
        game.play(point);
        board.play(point);
        ++played;
      }
      check_against_fresh(board, game);
    }
  }
}

TEST_CASE("a VCT holds against every reply") {
  Random random(3);
  for (const RuleSet rule_set : all_rule_sets) {
    for (int found = 0; found < 6;) {
      const Game game = crowded_game(rule_set, 22, random);
      const auto win = find_win(game, 300);
      if (!win || win->plies < 7) continue;
      ++found;
      INFO(game.position_text());
      check_win(game, *win, random, true);
    }
  }
}

TEST_CASE("VCF finds a four with a three, but not two threes") {
  const auto find_vcf = [](const Diagram& diagram) {
    PatternBoard board(diagram.game(RuleSet::freestyle));
    SearchLimits limits({}, {});
    return ThreatSearch(board, limits, 8).find_vcf(1000);
  };
  const Diagram four_three({"oxxx*", "....x", "....x"});
  REQUIRE(find_vcf(four_three));
  CHECK(find_vcf(four_three)->move == four_three.star);
  CHECK(find_vcf(four_three)->plies == 5);

  const Diagram two_threes({"xx*", "..x", "..x"});
  CHECK_FALSE(find_vcf(two_threes));
  CHECK(find_win(two_threes.game(RuleSet::freestyle), 1000));
}

TEST_CASE("in renju, the master wins with a four that black may not block") {
  const Diagram trap({"..o...", "..o...", "oo....", "...*", "....x", ".....x", "......x", ".......o"});
  const SearchResult choice =
      engine.think(rules::TableOf<Game>(trap.game(RuleSet::renju, white)), {.nodes = 5000}, 1, {});
  CHECK(choice.move == to_text(trap.star));
  CHECK(choice.score == mate_at(3));
}

TEST_CASE("every level completes its five, else blocks one, and plays on when the block is forbidden") {
  const Diagram both({"oxxxx*", "......", "xoooo."});
  const Diagram block({"xoooo*", "......", "xxx..."});
  const Diagram forbidden({"..x", "..x", "xx*", "...o", "....o", ".....o", "......o", ".......x"});
  for (const Level& level : engine.levels.all) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      CHECK(move_of(both.game(RuleSet::freestyle), strength_of(level), seed) == both.star);
      CHECK(move_of(block.game(RuleSet::freestyle), strength_of(level), seed) == block.star);
      CHECK(move_of(forbidden.game(RuleSet::exact), strength_of(level), seed) == forbidden.star);
      const Game renju = forbidden.game(RuleSet::renju);
      CHECK_FALSE(renju.objection_to(move_of(renju, strength_of(level), seed)));
    }
  }
}

TEST_CASE("every level but the beginner makes its open four before it answers a three") {
  const Game game = Diagram({"o.xx*x.", ".......", ".......", "..ooo.."}).game(RuleSet::freestyle);
  for (const Level& level : engine.levels.all.subspan(1)) {
    CHECK(to_text(move_of(game, strength_of(level))) == "h12");
  }
}

TEST_CASE("the master beats hard from either side under every rule set") {
  for (const RuleSet rule_set : all_rule_sets) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const Side master = both_sides[seed % 2];
      Game game = *Game::from({}, rule_set);
      while (!game.outcome()) {
        game.play(move_of(
            game, strength_of(*engine.levels.find(game.to_move() == master ? "master" : "hard")), seed));
      }
      wins += game.outcome()->winner == master ? 1 : 0;
    }
    CHECK(wins >= 3);
  }
}

}  // namespace
}  // namespace daeguk::engine::omok
