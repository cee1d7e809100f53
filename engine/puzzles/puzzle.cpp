#include "engine/puzzles/puzzle.hpp"

#include <charconv>
#include <utility>

namespace daeguk::engine::puzzles {
namespace {

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::optional<Puzzle> parse_row(std::string_view row) {
  const auto field = [&] { return take_until(row, '\t'); };
  Puzzle puzzle{
      .game = rules::find_game(field()), .rules = std::string(field()), .position = std::string(field())};
  const auto table = puzzle.game != nullptr ? puzzle.open() : nullptr;
  if (!table) return std::nullopt;
  for (std::string_view moves = field(); !moves.empty();) {
    const std::string& move = puzzle.solution.emplace_back(take_until(moves, ' '));
    if (!table->check(move) || !table->play(move)) return std::nullopt;
  }
  puzzle.theme = field();
  std::from_chars(row.data(), row.data() + row.size(), puzzle.rating);
  return puzzle.solution.size() % 2 == 1 && puzzle.rating > 0 ? std::optional(puzzle) : std::nullopt;
}

}  // namespace

std::unique_ptr<rules::Table> Puzzle::open() const {
  auto table = game->open({.rules = rules, .position = position});
  return table ? std::move(*table) : nullptr;
}

std::string to_row(const Puzzle& puzzle) {
  std::string row = std::string(puzzle.game->name) + '\t' + puzzle.rules + '\t' + puzzle.position;
  for (char separator = '\t'; const std::string& move : puzzle.solution)
    (row += std::exchange(separator, ' ')) += move;
  return row + '\t' + puzzle.theme + '\t' + std::to_string(puzzle.rating);
}

std::optional<std::vector<Puzzle>> parse_rows(std::string_view text) {
  std::vector<Puzzle> puzzles;
  while (!text.empty()) {
    auto puzzle = parse_row(take_until(text, '\n'));
    if (!puzzle) return std::nullopt;
    puzzles.push_back(*std::move(puzzle));
  }
  return puzzles;
}

std::string_view shipped_rows() {
  using namespace std::string_view_literals;
  return
#include "shipped_puzzles.inc"
      ;
}

}  // namespace daeguk::engine::puzzles
