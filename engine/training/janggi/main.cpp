// The command line of the tool that makes janggi's networks. docs/contributors/training.md is its manual.
#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>

#include "engine/training/commands.hpp"
#include "engine/training/janggi/config_parser.hpp"
#include "engine/training/janggi/head_to_head.hpp"
#include "engine/training/janggi/measures.hpp"
#include "engine/training/janggi/policy_examples.hpp"
#include "engine/training/janggi/self_play.hpp"
#include "engine/training/janggi/train.hpp"

namespace daeguk::training {
namespace {

constexpr std::string_view usage =
    R"(janggi_trainer play  [--games 1000] [--nodes 4000] [--seed 1] [--threads N] SKILL POSITIONS
janggi_trainer fit   [--epochs 10] [--horizon 6] [--seed 1] [--places] NETWORK POSITIONS...
janggi_trainer duel  [--games 1000] [--nodes 4000] [--seed 1] [--threads N] SKILL SKILL
janggi_trainer ideas [--games 1000] [--nodes 4000] [--seed 1] [--threads N] SKILL [IDEA...]
janggi_trainer tune  [--games 1000] [--nodes 4000] [--seed 1] [--threads N] SKILL
janggi_trainer examples  [--threads N] ARCHIVE EXAMPLES
janggi_trainer agreement [--games 1000] [--seed 1] ARCHIVE GRADE...
janggi_trainer errors    [--positions 2000] [--nodes 4000] [--seed 1] [--threads N] ARCHIVE GRADE...
janggi_trainer chances   [--positions 2000] [--nodes 4000] [--seed 1] [--threads N] ARCHIVE

A SKILL is `shipped`, `hand-set` or a network's file, and then any ideas to leave out: shipped,no-futility
)";

void play(const Arguments& arguments) {
  ConfigParser configs;
  const SearchConfig config = configs.parse(arguments.words[0]);
  write_samples(arguments.words[1], arguments["games"], arguments["threads"],
                [&](int game) { return self_play(config, arguments.nodes(), arguments.seed_of(game)); });
}

void run_fit(const Arguments& arguments) {
  std::vector<LabelledSample> dataset;
  for (const std::string& file : std::span(arguments.words).subspan(1))
    add_td_targets(dataset, read_samples(file), arguments["horizon"]);
  std::cout << dataset.size() << " positions\n" << std::fixed << std::setprecision(6);
  const TrainOptions options{arguments.psqt_only ? Model::Parts::psqt : Model::Parts::all,
                             arguments["epochs"], arguments.seed_of(0)};
  const Model model = train(std::move(dataset), options, [](const EpochLoss& loss) {
    std::cout << "epoch " << loss.epoch << ": loss " << loss.training << ", held out " << loss.validation
              << '\n'
              << std::flush;
  });
  const std::string& file = arguments.words[0];
  if (!(std::ofstream(file, std::ios::binary) << to_bytes(*model.quantised()) << std::flush))
    throw std::runtime_error("cannot write " + file);
}

void duel(const Arguments& arguments) {
  ConfigParser configs;
  const Contestant first{configs.parse(arguments.words[0]), arguments.nodes()};
  const Contestant second{configs.parse(arguments.words[1]), arguments.nodes()};
  run_duel(arguments, [&](std::uint64_t seed) { return play_pair(first, second, seed); });
}

// Ablation: in each pair of games, each feature goes to one side by lot. So every game counts for every
// feature.
void run_ablation(const Arguments& arguments) {
  ConfigParser configs;
  const Contestant full{configs.parse(arguments.words[0]), arguments.nodes()};
  std::vector<std::string> names(arguments.words.begin() + 1, arguments.words.end());
  if (names.empty()) {
    for (const auto& [name, feature] : engine::janggi::feature_names) names.emplace_back(name);
  }
  std::vector<Feature> features(names.size());
  std::ranges::transform(names, features.begin(), feature_named);
  std::vector<PairResults> results(features.size());
  run_in_order(arguments.pairs(), arguments["threads"], [&](int pair) {
    Random random(arguments.seed_of(pair));
    Contestant first = full;
    Contestant second = full;
    for (const Feature feature : features)
      (random.chance(50) ? first : second).config.features.*feature = false;
    return [&, had = first.config.features, wins = play_pair(first, second, random.next())] {
      for (std::size_t i = 0; i < features.size(); ++i) results[i].add(had.*features[i] ? wins : 2 - wins);
    };
  });
  for (std::size_t i = 0; i < features.size(); ++i)
    std::cout << names[i] << ": " << results[i].text() << '\n';
}

void tune(const Arguments& arguments) {
  using engine::janggi::SearchParameters;
  ConfigParser configs;
  const SearchConfig config = configs.parse(arguments.words[0]);
  const auto with = [&](const SearchParameters& parameters) {
    return Contestant{{config.features, config.network, parameters}, arguments.nodes()};
  };
  run_spsa<SearchParameters>(arguments, engine::janggi::tunables,
                             [&](const auto& first, const auto& second, std::uint64_t seed) {
                               return play_pair(with(first), with(second), seed);
                             });
}

void write_examples(const Arguments& arguments) {
  const std::vector<ArchivedGame> games = read_archive(arguments.words[0]);
  write_samples(arguments.words[1], static_cast<int>(games.size()), arguments["threads"],
                [&](int game) { return policy_examples(games[game]); });
}

constexpr auto commands = std::to_array<Command>({
    {"play", 2, 2, play},
    {"fit", 2, SIZE_MAX, run_fit},
    {"duel", 2, 2, duel},
    {"ideas", 1, SIZE_MAX, run_ablation},
    {"tune", 1, 1, tune},
    {"examples", 2, 2, write_examples},
    {"agreement", 2, SIZE_MAX, measure_agreement},
    {"errors", 2, SIZE_MAX, measure_errors},
    {"chances", 1, 1, fit_chances},
});

}  // namespace
}  // namespace daeguk::training

int main(int argc, char** argv) {
  using namespace daeguk::training;
  return run_trainer({argv, static_cast<std::size_t>(argc)}, commands, usage);
}
