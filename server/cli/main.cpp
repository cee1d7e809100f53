// The command line: each subcommand's flags, and the function that runs it.
#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

#include "server/cli/bench.hpp"
#include "server/cli/calibrate.hpp"
#include "server/cli/perft.hpp"

namespace daeguk::cli {
namespace {

int run(int argc, char** argv) {
  CLI::App app("Daeguk hosts board-game matches.", "daeguk");
  app.require_subcommand(1);
  int status = 0;

  PerftOptions perft;
  CLI::App* command = app.add_subcommand("perft", "Count the lines of play of a given length");
  command->add_option("game", perft.game, "The game, such as janggi")->required();
  command->add_option("depth", perft.depth, "Moves in a line")->required();
  command->add_option("--position", perft.position, "Where to start, in the game's notation");
  command->add_option("--rules", perft.rules, "A rule set other than the default");
  command->callback([&] { status = run_perft(perft); });

  BenchOptions bench;
  command =
      app.add_subcommand("bench", "Time janggi's moves and search, beside Fairy-Stockfish if it is found");
  command->add_option("--peer", bench.peer, "Fairy-Stockfish's path");
  command->add_flag("--alone", bench.alone, "Run no peer");
  command->add_option("--perft-depth", bench.perft_depth, "Moves in a line")->capture_default_str();
  command->add_option("--search-depth", bench.search_depth, "Moves to look ahead")->capture_default_str();
  command->callback([&] { status = run_bench(bench); });

  CalibrateOptions calibrate;
  command = app.add_subcommand("calibrate", "Play each AI level against the one below");
  command->add_option("game", calibrate.game, "The game, such as janggi")->required();
  command->add_option("--rules", calibrate.rules, "A rule set other than the default");
  command->add_option("--level", calibrate.level, "Play only this level's step");
  command->add_option("--games", calibrate.games, "Games in each step")->capture_default_str();
  command->add_option("--seed", calibrate.seed, "Decides the openings and the noise")->capture_default_str();
  command->add_option("--deep-nodes", calibrate.deep_nodes,
                      "Nodes a move for a timed level, in place of its time");
  command->callback([&] { status = run_calibrate(calibrate); });

  CLI11_PARSE(app, argc, argv);
  return status;
}

}  // namespace
}  // namespace daeguk::cli

int main(int argc, char** argv) {
  try {
    return daeguk::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "daeguk: " << error.what() << '\n';
    return 1;
  }
}
