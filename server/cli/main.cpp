// The command line: each subcommand's flags, and the function that runs it.
#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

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
