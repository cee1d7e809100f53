#include "engine/training/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <iostream>
#include <stdexcept>
#include <thread>

#include <getopt.h>

#include "shared-rules/random.hpp"

namespace daeguk::training {
namespace {

int number_for(std::string_view name, std::string_view text) {
  const int least = name == "horizon" ? 0 : 1;
  const int most = name == "horizon" || name == "threads" ? 1000 : 1'000'000'000;
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error == std::errc{} && end == text.end() && number >= least && number <= most) return number;
  throw std::invalid_argument("--" + std::string(name) + " takes a whole number from " +
                              std::to_string(least) + " to " + std::to_string(most));
}

Arguments read_arguments(std::span<char*> words, std::string_view usage) {
  Arguments arguments{{{"games", 1000},
                       {"nodes", 4000},
                       {"positions", 2000},
                       {"epochs", 10},
                       {"horizon", 6},
                       {"seed", 1},
                       {"threads", std::max(static_cast<int>(std::thread::hardware_concurrency()), 1)}}};
  std::vector<option> flags{{"places", no_argument}};
  for (const auto& [name, number] : arguments.numbers) flags.push_back({name.c_str(), required_argument});
  flags.push_back({});
  const auto count = static_cast<int>(words.size());
  int index = 0;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
  for (int found = 0; (found = getopt_long(count, words.data(), "", flags.data(), &index)) != -1;) {
    if (found != 0) throw std::invalid_argument(std::string(usage));
    const std::string name = flags[static_cast<std::size_t>(index)].name;
    if (name == "places") {
      arguments.psqt_only = true;
    } else {
      arguments.numbers[name] = number_for(name, optarg);
    }
  }
  arguments.words.assign(words.begin() + optind, words.end());
  return arguments;
}

}  // namespace

int Arguments::pairs() const {
  if ((*this)["games"] % 2 != 0)
    throw std::invalid_argument("games are played in pairs, so their number must be even");
  return (*this)["games"] / 2;
}

std::uint64_t Arguments::seed_of(int index) const {
  return Random((static_cast<std::uint64_t>((*this)["seed"]) << 32) + static_cast<std::uint64_t>(index))
      .next();
}

int run_trainer(std::span<char*> command_line, std::span<const Command> commands, std::string_view usage) {
  try {
    Arguments arguments = read_arguments(command_line, usage);
    const auto command = arguments.words.empty()
                             ? commands.end()
                             : std::ranges::find(commands, arguments.words[0], &Command::name);
    if (command == commands.end()) throw std::invalid_argument(std::string(usage));
    arguments.words.erase(arguments.words.begin());
    if (arguments.words.size() < command->fewest_words || arguments.words.size() > command->most_words)
      throw std::invalid_argument(std::string(usage));
    command->run(arguments);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

}  // namespace daeguk::training
