// The command line of the tool that makes omok's network. docs/contributors/training.md is its manual.
#include <memory>

#include "engine/training/commands.hpp"
#include "engine/training/omok/self_play.hpp"

namespace daeguk::omok_training {
namespace {

using namespace daeguk::training;
using engine::omok::Network;

constexpr std::string_view usage =
    R"(omok_trainer play [--games 1000] [--nodes 4000] [--seed 1] [--threads N] NETWORK|hard POSITIONS
omok_trainer duel [--games 1000] [--nodes 4000] [--seed 1] [--threads N] NETWORK NETWORK
omok_trainer tune [--games 1000] [--nodes 4000] [--seed 1] [--threads N] NETWORK

A NETWORK is `shipped` or a file.
)";

std::unique_ptr<Network> network_named(const std::string& name) {
  if (name == "shipped") return std::make_unique<Network>(engine::omok::shipped_network());
  return load_network(name, engine::omok::read_network);
}

void play(const Arguments& arguments) {
  const auto network = arguments.words[0] == "hard" ? nullptr : network_named(arguments.words[0]);
  write_samples(arguments.words[1], arguments["games"], arguments["threads"], [&](int game) {
    return self_play({network.get()}, arguments.nodes(), arguments.seed_of(game));
  });
}

void duel(const Arguments& arguments) {
  const auto first = network_named(arguments.words[0]);
  const auto second = network_named(arguments.words[1]);
  run_duel(arguments, [&](std::uint64_t seed) {
    return play_pair({first.get()}, {second.get()}, arguments.nodes(), seed);
  });
}

void tune(const Arguments& arguments) {
  const auto network = network_named(arguments.words[0]);
  run_spsa<engine::omok::SearchParameters>(
      arguments, engine::omok::tunables, [&](const auto& first, const auto& second, std::uint64_t seed) {
        return play_pair({network.get(), first}, {network.get(), second}, arguments.nodes(), seed);
      });
}

constexpr auto commands =
    std::to_array<Command>({{"play", 2, 2, play}, {"duel", 2, 2, duel}, {"tune", 1, 1, tune}});

}  // namespace
}  // namespace daeguk::omok_training

int main(int argc, char** argv) {
  using namespace daeguk::omok_training;
  return run_trainer({argv, static_cast<std::size_t>(argc)}, commands, usage);
}
