// The command line of the tool that tunes reverse chess's master. docs/contributors/training.md is its
// manual.
#include "engine/reverse_chess/master.hpp"
#include "engine/training/commands.hpp"

namespace daeguk::reverse_chess_training {
namespace {

using namespace daeguk::training;
using namespace engine::reverse_chess;

constexpr std::string_view usage =
    "reverse_chess_trainer tune [--games 1000] [--nodes 4000] [--seed 1] [--threads N]\n";
constexpr int opening_moves = 4;
constexpr int table_depth = 9;

// Gives what PairResults::add takes. A win that a search has proved is not played out.
int play_pair(const SearchParameters& first, const SearchParameters& second, std::uint64_t nodes,
              std::uint64_t seed) {
  Random random(seed);
  Game opening = *Game::open({});
  while (opening.moves_made() < opening_moves) opening.play(random.pick(opening.legal_moves()));
  int lead = 0;
  for (const Side side : both_sides) {
    Master ours(TwoTierTable(table_depth), first);
    Master theirs(TwoTierTable(table_depth), second);
    rules::TableOf<Game> table(opening);
    std::optional<Side> winner;
    while (!winner && !table.outcome()) {
      const auto best =
          (table.to_move() == side ? ours : theirs).think(table, {.nodes = nodes}, random.next(), {});
      if (best.score > engine::max_eval) winner = table.to_move();
      if (table.play(best.move) && table.outcome()) winner = table.outcome()->winner;
    }
    if (winner) lead += winner == side ? 1 : -1;
  }
  return 1 + std::clamp(lead, -1, 1);
}

void tune(const Arguments& arguments) {
  run_spsa<SearchParameters>(arguments, tunables,
                             [&](const auto& first, const auto& second, std::uint64_t seed) {
                               return play_pair(first, second, arguments.nodes(), seed);
                             });
}

constexpr auto commands = std::to_array<Command>({{"tune", 0, 0, tune}});

}  // namespace
}  // namespace daeguk::reverse_chess_training

int main(int argc, char** argv) {
  using namespace daeguk::reverse_chess_training;
  return run_trainer({argv, static_cast<std::size_t>(argc)}, commands, usage);
}
