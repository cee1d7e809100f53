// Omok's NNUE: incremental against fresh accumulators, its symmetries, and its file.
#include "engine/omok/nnue/evaluator.hpp"

#include "tests/shared-rules/omok/diagram.hpp"

namespace daeguk::engine::omok {
namespace {

Score fresh_score(const Game& game) {
  return Evaluator(game, shipped_network()).evaluate(game.to_move()).score;
}

TEST_CASE("incrementally updated accumulators give the evaluation and the policy that fresh ones do") {
  Random random(1);
  Game game = crowded_game(RuleSet::freestyle, 12, random);
  Evaluator evaluator(game, shipped_network());
  for (int step = 0, played = 0; step < 300; ++step) {
    if (played > 0 && random.chance(45)) {
      game.undo();
      evaluator.pop();
      --played;
    } else {
      const Point point = random.pick(game.legal_moves());
      evaluator.push(game.to_move(), point);
      game.play(point);
      ++played;
    }
    if (!random.chance(40)) continue;
    Evaluator fresh(game, shipped_network());
    const auto [ours, theirs] = std::pair(evaluator.evaluate(game.to_move()), fresh.evaluate(game.to_move()));
    std::array<PolicyMove, 2> moves{};
    moves.fill({random.pick(game.legal_moves())});
    evaluator.set_logits(ours, std::span(moves).first(1));
    fresh.set_logits(theirs, std::span(moves).last(1));
    REQUIRE((ours.score == theirs.score && moves[0].logit == moves[1].logit));
  }
}

TEST_CASE("a position is worth the same turned on its side, and with the colours swapped") {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const Game game = crowded_game(RuleSet::freestyle, 20, random);
    Position other_way{.to_move = other(game.to_move())};
    for (const Point point : all_points) {
      if (game.board().is_empty(point)) continue;
      other_way.board.place(game.board().has_stone(black, point) ? white : black,
                            point_at(row_of(point), board_size - 1 - column_of(point)));
    }
    CHECK(fresh_score(*Game::from(other_way, RuleSet::freestyle)) == fresh_score(game));
  }
}

TEST_CASE("the shipped network knows that two open twos with the move are a great advantage") {
  const Diagram strong({"xx.", "..x", "..x"});
  CHECK(fresh_score(strong.game(RuleSet::freestyle)) > Network::score_scale);
}

TEST_CASE("a file that is no network is refused with the cause") {
  CHECK(read_network("").error().starts_with("it does not start with \"daeguk omok network 1"));
  CHECK(read_network("daeguk omok network 1, channels 32\n").error().starts_with("it has 35 bytes, not "));
}

}  // namespace
}  // namespace daeguk::engine::omok
