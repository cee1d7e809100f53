#include "engine/training/janggi/archive.hpp"

#include <sstream>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "engine/training/files.hpp"

namespace daeguk::training {
namespace {

constexpr std::size_t held_out_of = 20;

ArchivedGame archived_game(const nlohmann::json& record, bool held_out) {
  const auto text = [](const nlohmann::json& value) {
    return value.is_null() ? "" : value.get<std::string>();
  };
  const std::string position = record.at("position");
  auto game = Game::open({.rules = text(record.at("rules")), .position = position});
  if (!game) throw std::runtime_error(game.error().why);
  ArchivedGame archived{.start = *game, .held_out = held_out};
  for (const Side side : both_sides) {
    archived.grades[side] = text(record.at("grades").at(side_names[side]));
    if (text(record.at("winner")) == side_names[side]) archived.winner = side;
  }
  std::istringstream moves(text(record.at("moves")));
  for (std::string word; moves >> word;) {
    const auto move = game->read_move(word);
    if (!move) throw std::runtime_error(word + ": " + move.error().why);
    if (game->objection_to(*move)) break;  // The players went on under other rules.
    archived.moves.push_back(*move);
    game->play(*move);
  }
  return archived;
}

}  // namespace

std::vector<ArchivedGame> read_archive(const std::filesystem::path& file) {
  std::vector<ArchivedGame> games;
  std::istringstream lines(read_file(file));
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    try {
      games.push_back(archived_game(nlohmann::json::parse(line), games.size() % held_out_of == 0));
    } catch (const std::exception& error) {
      throw std::runtime_error(file.string() + ", line " + std::to_string(number) + ": " + error.what());
    }
  }
  return games;
}

}  // namespace daeguk::training
