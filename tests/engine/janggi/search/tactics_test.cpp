// What janggi's search works out without playing a move, against playing it.
#include <algorithm>

#include "engine/janggi/search/move_picker.hpp"
#include "tests/engine/janggi/random_positions.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace daeguk::janggi::testing;

// What the side to move gains by taking on `point` with its cheapest piece, if that pays. Pins do not count.
Score gain_on(Position position, Square point) {
  for (const Kind kind : all_kinds) {
    for (const Square from : position.pieces(position.to_move(), kind)) {
      if (!reach(position, from).has(point)) continue;
      const Kind victim = kind_of(position.at(point));
      if (victim == Kind::king) return max_eval;
      position.play({from, point});
      return std::max(value_of(victim) - gain_on(position, point), 0);
    }
  }
  return 0;
}

bool nets_exactly(const Position& position, Move move, Score gain) {
  return see_ge(position, move, gain) && !see_ge(position, move, gain + 1);
}

bool nets(std::string_view fen, std::string_view move, int points) {
  const Game game = game_at(fen, "modern");
  return nets_exactly(game.position(), *game.read_move(move), 100 * points);
}

TEST_CASE("SEE equals the result of playing the captures out") {
  for_random_positions(12, [](const Game& game) {
    for (const Move move : legal_moves_to(game.position(), game.rule_set(), whole_board)) {
      Position next = game.position();
      const Score taken = value_of(kind_of(next.play(move)));
      CHECK_MESSAGE(nets_exactly(game.position(), move, taken - gain_on(next, move.to)), to_text(move));
    }
  });
}

TEST_CASE("in SEE, a cannon defends only over one screen that is no cannon") {
  CHECK(nets("c3k4/9/n8/p8/9/9/9/9/4K4/R8", "a1a7", 2 - 13));
  CHECK(nets("c3k4/9/9/p8/9/9/9/9/4K4/R8", "a1a7", 2));
  CHECK(nets("c3k4/c8/9/p8/9/9/9/9/4K4/R8", "a1a7", 2));
}

TEST_CASE("in SEE, a cannon that has taken cannot be taken by a cannon") {
  CHECK(nets("c3k4/9/n8/p8/9/9/P8/9/4K4/C8", "a1a7", 2));
}

TEST_CASE("in SEE, a piece that takes may rob a cannon of its screen, or leave it with one") {
  CHECK(nets("4k4/9/9/pp7/P8/9/9/9/4K4/C8", "a6a7", 2 - 2));
  CHECK(nets("4k4/9/9/pp7/P8/9/N8/9/4K4/C8", "a6a7", 2 - 2 + 2));
}

TEST_CASE("a move is known to check exactly when playing it does") {
  for_random_positions(24, [](Game game) {
    const Position position = game.position();
    const CheckInfo checks(position);
    for (const Move move : game.legal_moves()) {
      game.play(move);
      CHECK_MESSAGE(checks.gives_check(move) == game.in_check(), to_text(move));
      game.undo();
    }
  });
}

TEST_CASE("a piece is threatened by all that reach it, and endangered by the cheaper of them") {
  for_random_positions(6, [](const Game& game) {
    const Position& position = game.position();
    const Threats threats(position);
    Bitboard all;
    ByKind<Bitboard> by_cheaper;
    for (const Square from : position.pieces(other(game.to_move()))) {
      const Kind attacker = kind_of(position.at(from));
      all |= reach(position, from);
      for (const Kind kind : all_kinds) {
        if (attacker != Kind::king && value_of(attacker) < value_of(kind))
          by_cheaper[kind] |= reach(position, from);
      }
    }
    CHECK(threats.all == all);
    CHECK(threats.by_cheaper_than == by_cheaper);
  });
}

TEST_CASE("the move picker gives every legal move once, whatever the TT move and the killer") {
  const SearchFeatures features;
  const History history(exact_search);
  Random random(2);
  MoveList earlier;  // Legal two moves ago, and mostly still so.
  MoveList last;
  for_random_positions(12, [&](const Game& game) {
    const auto hint = [&] { return earlier.empty() ? Move{} : random.pick(earlier); };
    MovePicker picker(game, history, features, {hint(), hint()});
    std::vector<std::string> picked;
    while (const auto move = picker.next()) picked.push_back(to_text(*move));
    CHECK(sorted(picked) == moves_of(game));
    earlier = std::exchange(last, game.legal_moves());
  });
}

}  // namespace
}  // namespace daeguk::engine::janggi
