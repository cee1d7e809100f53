// A trainer's command line: a command, flags that take whole numbers, and words.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace daeguk::training {

struct Arguments {
  std::map<std::string, int> numbers;
  bool psqt_only = false;
  std::vector<std::string> words;  // After the command.

  int operator[](const std::string& name) const { return numbers.at(name); }
  std::uint64_t nodes() const { return static_cast<std::uint64_t>((*this)["nodes"]); }
  // Throws if the number of games is odd.
  int pairs() const;
  // Of one game, or one pair of them.
  std::uint64_t seed_of(int index) const;
};

struct Command {
  std::string_view name;
  std::size_t fewest_words;
  std::size_t most_words;
  void (*run)(const Arguments& arguments);
};

// Runs the command that is named, and gives the exit status. An exception's text is the error message.
int run_trainer(std::span<char*> command_line, std::span<const Command> commands, std::string_view usage);

}  // namespace daeguk::training
