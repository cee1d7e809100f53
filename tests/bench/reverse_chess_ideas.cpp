// What each feature of reverse chess's classical search gains: the search with it and all before it plays the
// search without it. Both get the same number of nodes a move, so the games are the same on every machine.
//
//   reverse_chess_ideas [GAMES [NODES]]
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "engine/reverse_chess/classical.hpp"
#include "engine/training/elo.hpp"

namespace daeguk::engine::reverse_chess {
namespace {

constexpr int opening_moves = 4;

struct NamedFeature {
  const char* name;
  bool SearchFeatures::* feature;
};

constexpr std::array named_features{
    NamedFeature{"alpha-beta", &SearchFeatures::alpha_beta},
    NamedFeature{"ordering", &SearchFeatures::move_ordering},
    NamedFeature{"table", &SearchFeatures::transposition_table},
    NamedFeature{"uneven depth", &SearchFeatures::variable_depth},
};

struct Contestant {
  SearchFeatures features;
  int wins = 0;
  std::clock_t cpu_time = 0;  // On its own time.
};

Game random_opening(Random& random) {
  while (true) {
    Game game = *Game::open({});
    while (game.moves_made() < opening_moves) game.play(random.pick(game.legal_moves()));
    if (!game.ending()) return game;
  }
}

void play(const Game& opening, BySide<Contestant*> seats, const Strength& strength, Random random) {
  rules::TableOf<Game> table(opening);
  while (!table.outcome()) {
    const Side side = table.to_move();
    const std::clock_t start = std::clock();
    const SearchResult choice =
        think_classically(rules::game_of<Game>(table), strength, random.next(), {}, seats[side]->features);
    seats[side]->cpu_time += std::clock() - start;
    if (!table.check(choice.move) || !table.play(choice.move)) std::abort();
  }
  if (const auto winner = table.outcome()->winner) ++seats[*winner]->wins;
}

void report(const char* name, const Contestant& with, const Contestant& without, int games) {
  const int draws = games - with.wins - without.wins;
  const training::Elo elo = training::elo_of(with.wins, draws, without.wins);
  std::printf("%-14s %5d %5d %5d   %+5.0f (%+4.0f to %+4.0f)   %.2f\n", name, with.wins, draws, without.wins,
              elo.estimate, elo.low, elo.high,
              static_cast<double>(with.cpu_time) / static_cast<double>(without.cpu_time));
  std::fflush(stdout);
}

void compare_features(int games, const Strength& strength) {
  std::puts("idea             won drawn  lost     Elo (95 % interval)  CPU ratio");
  SearchFeatures features = plain_minimax;
  for (const NamedFeature& named : named_features) {
    Contestant without{features};
    features.*named.feature = true;
    Contestant with{features};
    Random random(1);
    for (int played = 0; played < games; played += 2) {
      const Game opening = random_opening(random);
      play(opening, {{&with, &without}}, strength, Random(random.next()));
      play(opening, {{&without, &with}}, strength, Random(random.next()));
    }
    report(named.name, with, without, games);
  }
}

}  // namespace
}  // namespace daeguk::engine::reverse_chess

int main(int argc, char** argv) {
  const long games = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 400;
  const long nodes = argc > 2 ? std::strtol(argv[2], nullptr, 10) : 20'000;
  if (argc > 3 || games <= 0 || games % 2 != 0 || games > 1'000'000 || nodes <= 0) {
    std::fputs("usage: reverse_chess_ideas [GAMES [NODES]], both above 0, and GAMES even\n", stderr);
    return 2;
  }
  daeguk::engine::reverse_chess::compare_features(static_cast<int>(games), {.depth = 10, .nodes = nodes});
}
