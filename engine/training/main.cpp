// The command line of the tool that makes janggi's network. docs/contributors/nnue-training.md is its manual.
#include <algorithm>
#include <charconv>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <span>
#include <stdexcept>
#include <thread>

#include <getopt.h>

#include "engine/training/config_parser.hpp"
#include "engine/training/head_to_head.hpp"
#include "engine/training/self_play.hpp"
#include "engine/training/train.hpp"

namespace daeguk::training {
namespace {

constexpr std::string_view usage =
    R"(janggi_trainer play  [--games 1000] [--nodes 4000] [--seed 1] [--threads N] SKILL POSITIONS
janggi_trainer fit   [--epochs 10] [--horizon 6] [--seed 1] [--places] NETWORK POSITIONS...
janggi_trainer duel  [--games 1000] [--nodes 4000] [--seed 1] [--threads N] SKILL SKILL
janggi_trainer ideas [--games 1000] [--nodes 4000] [--seed 1] [--threads N] SKILL [IDEA...]

A SKILL is `shipped`, `hand-set` or a network's file, and then any ideas to leave out: shipped,no-futility
)";

struct Arguments {
  std::map<std::string, int> numbers{
      {"games", 1000}, {"nodes", 4000},
      {"seed", 1},     {"epochs", TrainOptions{}.epochs},
      {"horizon", 6},  {"threads", std::max<int>(static_cast<int>(std::thread::hardware_concurrency()), 1)}};
  bool psqt_only = false;
  std::vector<std::string> words;

  int operator[](const std::string& name) const { return numbers.at(name); }
  int pairs() const {
    if ((*this)["games"] % 2 != 0)
      throw std::invalid_argument("games are played in pairs, so their number must be even");
    return (*this)["games"] / 2;
  }
  // Of one game, or one pair of them.
  std::uint64_t seed_of(int index) const {
    return Random((static_cast<std::uint64_t>((*this)["seed"]) << 32) + static_cast<std::uint64_t>(index))
        .next();
  }
};

int number_for(std::string_view name, std::string_view text) {
  const int least = name == "horizon" ? 0 : 1;
  const int most = name == "horizon" || name == "threads" ? 1000 : 1'000'000'000;
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error == std::errc{} && end == text.end() && number >= least && number <= most) return number;
  throw std::invalid_argument("--" + std::string(name) + " takes a whole number from " +
                              std::to_string(least) + " to " + std::to_string(most));
}

Arguments read_arguments(int count, char** words) {
  Arguments arguments;
  std::vector<option> flags{{"places", no_argument}};
  for (const auto& [name, number] : arguments.numbers) flags.push_back({name.c_str(), required_argument});
  flags.push_back({});
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
  for (int index = 0, found = 0; (found = getopt_long(count, words, "", flags.data(), &index)) != -1;) {
    if (found != 0) throw std::invalid_argument(std::string(usage));
    const std::string name = flags[static_cast<std::size_t>(index)].name;
    if (name == "places") {
      arguments.psqt_only = true;
    } else {
      arguments.numbers[name] = number_for(name, optarg);
    }
  }
  arguments.words.assign(words + optind, words + count);
  return arguments;
}

void play(const Arguments& arguments) {
  ConfigParser configs;
  const SearchConfig config = configs.parse(arguments.words[1]);
  const std::string& file = arguments.words[2];
  // With the same seed it would get the same games twice, in both the training set and the validation set.
  if (std::filesystem::exists(file)) throw std::invalid_argument(file + " exists already");
  append_samples(file, {});
  std::size_t positions = 0;
  run_in_order(arguments["games"], arguments["threads"], [&](int game) {
    return [&, samples = self_play(config, arguments["nodes"], arguments.seed_of(game))] {
      append_samples(file, samples);
      positions += samples.size();
    };
  });
  std::cout << positions << " positions from " << arguments["games"] << " games\n";
}

void run_fit(const Arguments& arguments) {
  std::vector<LabelledSample> dataset;
  for (const std::string& file : std::span(arguments.words).subspan(2))
    add_td_targets(dataset, read_samples(file), arguments["horizon"]);
  std::cout << dataset.size() << " positions\n" << std::fixed << std::setprecision(6);
  const TrainOptions options{arguments.psqt_only ? Model::Parts::psqt : Model::Parts::all,
                             arguments["epochs"], arguments.seed_of(0)};
  const Model model = train(std::move(dataset), options, [](const EpochLoss& loss) {
    std::cout << "epoch " << loss.epoch << ": loss " << loss.training << ", held out " << loss.validation
              << '\n'
              << std::flush;
  });
  const std::string& file = arguments.words[1];
  if (!(std::ofstream(file, std::ios::binary) << to_bytes(*model.quantised()) << std::flush))
    throw std::runtime_error("cannot write " + file);
}

void duel(const Arguments& arguments) {
  ConfigParser configs;
  const auto nodes = static_cast<std::uint64_t>(arguments["nodes"]);
  const Contestant first{configs.parse(arguments.words[1]), nodes};
  const Contestant second{configs.parse(arguments.words[2]), nodes};
  PairResults results;
  run_in_order(arguments.pairs(), arguments["threads"], [&](int pair) {
    return [&, wins = play_pair(first, second, arguments.seed_of(pair))] { results.add(wins); };
  });
  std::cout << arguments.words[1] << " against " << arguments.words[2] << ": " << results.text() << '\n';
}

// Ablation: in each pair of games, each feature goes to one side by lot. So every game counts for every
// feature.
void run_ablation(const Arguments& arguments) {
  ConfigParser configs;
  const Contestant full{configs.parse(arguments.words[1]), static_cast<std::uint64_t>(arguments["nodes"])};
  std::vector<std::string> names(arguments.words.begin() + 2, arguments.words.end());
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

void run(const Arguments& arguments) {
  const std::size_t count = arguments.words.size();
  const std::string_view command = count > 0 ? arguments.words[0] : std::string_view();
  if (command == "play" && count == 3) {
    play(arguments);
  } else if (command == "fit" && count >= 3) {
    run_fit(arguments);
  } else if (command == "duel" && count == 3) {
    duel(arguments);
  } else if (command == "ideas" && count >= 2) {
    run_ablation(arguments);
  } else {
    throw std::invalid_argument(std::string(usage));
  }
}

}  // namespace
}  // namespace daeguk::training

int main(int argc, char** argv) {
  try {
    daeguk::training::run(daeguk::training::read_arguments(argc, argv));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
