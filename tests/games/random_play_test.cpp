// What every game owes the server, checked in seeded random play through its table, its engine and a match.
// It runs over the registry, so a new game joins by being registered.
#include <algorithm>
#include <ostream>
#include <vector>

#include <doctest/doctest.h>

#include "engine/engine.hpp"
#include "server/match/decide.hpp"

namespace daeguk::match {
namespace {

constexpr std::uint64_t seeds = 3;
constexpr int longest_game = 3000;  // Moves. No game's rules let random play come near it.
constexpr BySide<PlayerId> players{{11, 22}};

void for_each_game(const auto& check) {
  for (const rules::GameType* game : rules::games()) {
    for (const std::string_view rule_set : game->rule_sets) {
      for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        INFO(game->name, ", rules ", rule_set, ", seed ", seed);
        check(*game, rule_set, Random(seed));
      }
    }
  }
}

std::string snapshot(const rules::Table& table) {
  JsonWriter out;
  out.field("position", table.position()).field("to_move", table.to_move() == Side::first);
  out.field("check", table.in_check()).field("settles", table.settle_time().count());
  out.field("reason", table.outcome().value_or(rules::Outcome{}).reason);
  table.describe_state(out);
  table.describe_result(out);
  return out.take();
}

std::string snapshot(const Match& match) {
  JsonWriter out;
  out.field("phase", phase_names[match.phase()]).field("turn", match.turn()).field("seq", match.seq());
  out.field("start", match.starting_position()).key("moves").array_of(match.moves());
  for (const Side side : both_sides) out.field("helped", match.seat(side).helped);
  return out.take() + snapshot(match.table());
}

// Plays random moves until the game ends, and shows `look` the table before each.
std::unique_ptr<rules::Table> play_out(const rules::GameType& game, std::string_view rule_set, Random& random,
                                       const auto& look) {
  auto table = std::move(*game.open({.rules = rule_set}));
  for (int made = 0; !table->outcome(); ++made) {
    REQUIRE(made < longest_game);
    look(*table);
    const std::string move = table->random_move(random);
    const auto spelt = table->check(move);
    REQUIRE_MESSAGE(spelt, move);
    CHECK(*spelt == move);
    REQUIRE(table->play(move));
  }
  return table;
}

// A match, driven as a room drives it: decide, then apply.
class Driven {
 public:
  Driven(const rules::GameType& game, std::string_view rule_set, Opponent opponent)
      : match_(std::move(*Match::open(
            {.game = &game, .rules = std::string(rule_set), .opponent = opponent, .created_at = now_.utc},
            limits_))) {
    accept(Create{players[Side::first], Side::first});
    if (opponent == Opponent::person) accept(Join{players[Side::second]});
  }

  const Match& match() const { return match_; }
  PlayerId mover() const { return *match_.seat(match_.to_move()).player; }
  Expected<Journal> ask(const Command& command) const { return decide(match_, command, now_); }

  void accept(const Command& command) {
    const auto entries = ask(command);
    REQUIRE_MESSAGE(entries, (entries ? "" : entries.error().message));
    for (const Entry& entry : *entries) REQUIRE(match_.apply(entry, now_.tick));
  }

  Play move_at_random(Random& random) {
    REQUIRE(match_.turn() < longest_game);
    Play play{mover(), match_.turn(), match_.table().random_move(random)};
    accept(play);
    return play;
  }

  void check_replay() const {
    const auto again = Match::replay(match_.terms(), match_.journal(), limits_, now_.tick);
    REQUIRE(again);
    CHECK(snapshot(*again) == snapshot(match_));
  }

 private:
  Limits limits_;
  Now now_{};
  Match match_;
};

TEST_CASE("every game ends, and each position on the way reads back from its text") {
  for_each_game([](const rules::GameType& game, std::string_view rule_set, Random random) {
    const auto reads_back = [&](const rules::Table& table) {
      const std::string position = table.position();
      const auto reopened = game.open({.rules = rule_set, .position = position});
      REQUIRE_MESSAGE(reopened, position);
      CHECK((*reopened)->position() == position);
      CHECK((*reopened)->to_move() == table.to_move());
      CHECK((*reopened)->legal_moves() == table.legal_moves());
    };
    reads_back(*play_out(game, rule_set, random, reads_back));
  });
}

TEST_CASE("undo restores every position of a game, and leaves a clone alone") {
  for_each_game([](const rules::GameType& game, std::string_view rule_set, Random random) {
    std::vector<std::string> earlier;
    const auto table =
        play_out(game, rule_set, random, [&](const rules::Table& now) { earlier.push_back(snapshot(now)); });
    const auto clone = table->clone();
    const std::string end = snapshot(*table);
    for (; !earlier.empty(); earlier.pop_back()) {
      table->undo();
      CHECK(snapshot(*table) == earlier.back());
    }
    CHECK(snapshot(*clone) == end);
  });
}

TEST_CASE("the AI's move is legal at every level, wherever random play leads") {
  for_each_game([](const rules::GameType& game, std::string_view rule_set, Random random) {
    const engine::Engine& engine = engine::engine_for(game);
    play_out(game, rule_set, random, [&](const rules::Table& table) {
      engine::Strength brief = random.pick(engine.levels.all).strength;
      brief.nodes = 200;
      brief.time.reset();
      brief.depth = std::min(brief.depth, 4);
      CHECK_MESSAGE(table.check(engine.think(table, brief, random.next(), {}).move), table.position());
      CHECK_MESSAGE(table.check(engine.greedy_move(table, random.next())), table.position());
    });
  });
}

TEST_CASE("a journal replays to the same state, through hints and takebacks to the end") {
  for_each_game([](const rules::GameType& game, std::string_view rule_set, Random random) {
    Driven driven(game, rule_set, Opponent::self);
    const Match& match = driven.match();
    while (match.phase() != Phase::over) {
      if (match.plies() > 0 && match.takebacks() < 10 && random.chance(10)) {
        driven.accept(TakeBack{driven.mover(), match.turn()});
      }
      if (random.chance(2)) driven.accept(TakeHint{driven.mover(), match.turn()});
      if (random.chance(5)) driven.check_replay();
      driven.move_at_random(random);
    }
    driven.check_replay();
    CHECK(match.result()->why_not == WhyNot::self);
  });
}

void check_all_is_refused(const Driven& driven, const Play& last) {
  const Turn turn = driven.match().turn();
  for (const PlayerId player : players.values) {
    for (const Command& command :
         std::vector<Command>{Play{player, turn, last.move}, TakeBack{player, turn}, TakeHint{player, turn},
                              Resign{player}, Choose{player}}) {
      const auto answer = driven.ask(command);
      REQUIRE_FALSE(answer);
      CHECK(answer.error().code == Code::match_over);
    }
  }
  CHECK_FALSE(driven.ask(Join{33}));
  // These are answered, and add nothing to the journal.
  for (const Command& command : std::vector<Command>{last, Join{last.player}, Expire{}}) {
    const auto answer = driven.ask(command);
    REQUIRE(answer);
    CHECK(answer->empty());
  }
}

TEST_CASE("a match ends as its rules say and counts once, and then refuses everything") {
  for_each_game([](const rules::GameType& game, std::string_view rule_set, Random random) {
    Driven driven(game, rule_set, Opponent::person);
    const Match& match = driven.match();
    Play last{};
    while (match.phase() != Phase::over) last = driven.move_at_random(random);

    const rules::Outcome outcome = *match.table().outcome();
    CHECK(match.result()->winner == outcome.winner);
    CHECK(match.result()->reason == outcome.reason);
    CHECK_FALSE(match.result()->why_not);
    const auto ends = [](const Entry& entry) { return std::holds_alternative<Ended>(entry.event); };
    CHECK(std::ranges::count_if(match.journal(), ends) == 1);
    check_all_is_refused(driven, last);

    Journal ended_twice = match.journal();
    ended_twice.push_back(ended_twice.back());
    CHECK_FALSE(Match::replay(match.terms(), ended_twice, match.limits(), {}));
  });
}

}  // namespace
}  // namespace daeguk::match
