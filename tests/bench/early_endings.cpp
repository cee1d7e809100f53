// early_endings ARCHIVE [RULES]: how many real games each of janggi's rule sets would have stopped before
// their last move. With a rule set, it also lists those games.
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <span>
#include <sstream>

#include <nlohmann/json.hpp>

#include "shared-rules/janggi/game.hpp"

namespace {

using namespace daeguk::janggi;

struct Stop {
  std::string why;
  std::string position;
  int moves_made;
};

std::vector<std::string> moves_of(const nlohmann::json& record) {
  std::istringstream words(record.at("moves").get<std::string>());
  return {std::istream_iterator<std::string>(words), {}};
}

std::optional<Stop> early_stop(const nlohmann::json& record, std::string_view rule_set) {
  auto game = Game::open({.rules = rule_set, .position = record.at("position").get<std::string_view>()});
  if (!game) return Stop{"refused position", {}, 0};
  for (const std::string& text : moves_of(record)) {
    const auto move = game->read_move(text);
    const auto outcome = game->outcome();
    if (outcome || !move || game->objection_to(*move))
      return Stop{std::string(outcome ? outcome->reason : "illegal move"), game->position_text(),
                  game->moves_made()};
    game->play(*move);
  }
  return std::nullopt;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::span arguments(argv, argc);
  std::ifstream archive(argc > 1 ? arguments[1] : "");
  if (!archive) throw std::runtime_error("usage: early_endings ARCHIVE [RULES]");
  std::map<std::string_view, std::map<std::string, int>> counts;
  int games = 0;
  for (std::string line; std::getline(archive, line); ++games) {
    const nlohmann::json record = nlohmann::json::parse(line);
    for (const std::string_view rule_set : rule_set_names) {
      const auto stop = early_stop(record, rule_set);
      if (!stop) continue;
      ++counts[rule_set][stop->why];
      if (argc > 2 && arguments[2] == rule_set) {
        std::cout << "line " << games + 1 << ": " << stop->why << " after " << stop->moves_made << " of "
                  << moves_of(record).size() << " moves, at " << stop->position << '\n';
      }
    }
  }
  for (const std::string_view rule_set : rule_set_names) {
    int total = 0;
    std::string details;
    for (const auto& [why, count] : counts[rule_set]) {
      total += count;
      details += ", " + why + ' ' + std::to_string(count);
    }
    std::cout << rule_set << ": " << total << " of " << games << details << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
