// A puzzle: a position in which one line wins, and its text form.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared-rules/table.hpp"

namespace daeguk::engine::puzzles {

struct Puzzle {
  const rules::GameType* game = nullptr;
  std::string rules;
  std::string position;               // It has no history, so no repetition or move limit bears on it.
  std::vector<std::string> solution;  // The solver's moves and the defence's, ending with the solver's.
  std::string theme;
  int rating = 0;  // A first guess.

  // Null if its rules refuse the position.
  std::unique_ptr<rules::Table> open() const;

  bool operator==(const Puzzle&) const = default;
};

// One line of a `.tsv` file, without its end: the fields above, and spaces between the moves.
std::string to_row(const Puzzle& puzzle);
// None unless every line is a puzzle whose moves are legal.
std::optional<std::vector<Puzzle>> parse_rows(std::string_view text);

// Those that `puzzle_miner` found in the AI's own games, as rows.
std::string_view shipped_rows();

}  // namespace daeguk::engine::puzzles
