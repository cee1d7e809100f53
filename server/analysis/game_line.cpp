#include "server/analysis/game_line.hpp"

#include <cstddef>
#include <utility>

namespace daeguk::analysis {
namespace {

// Plays a legal move, and gives its one spelling.
Expected<std::string> play_given(rules::Table& table, const std::string& text, std::size_t moves_made) {
  auto move = table.check(text);
  if (move && table.play(*move)) return std::move(*move);
  return Refusal{Code::illegal_move, "move " + std::to_string(moves_made + 1) + ", " + in_quotes(text) +
                                         ": " + (move ? "it cannot be played" : move.error().why)};
}

std::optional<Refusal> refuse_if_over(const rules::Table& table, std::size_t moves_made) {
  const auto outcome = table.outcome();
  if (!outcome) return std::nullopt;
  return Refusal{Code::match_over, "the game is over after " + std::to_string(moves_made) +
                                       " moves: " + std::string(outcome->reason)};
}

}  // namespace

Expected<std::unique_ptr<rules::Table>> open_table(const match::Terms& terms) {
  auto table = terms.game->open({.rules = terms.rules, .position = terms.position});
  if (!table) return Refusal{Code::bad_position, table.error().why};
  return std::move(*table);
}

std::optional<Refusal> play_all(rules::Table& table, const std::vector<std::string>& moves) {
  for (std::size_t made = 0; made < moves.size(); ++made) {
    if (auto refusal = refuse_if_over(table, made)) return refusal;
    if (const auto move = play_given(table, moves[made], made); !move) return move.error();
  }
  return std::nullopt;
}

std::optional<Refusal> play_unfinished(rules::Table& table, const std::vector<std::string>& moves) {
  const auto refusal = play_all(table, moves);
  return refusal ? refusal : refuse_if_over(table, moves.size());
}

Expected<engine::GameLine> line_of(const match::Match& match) {
  if (match.phase() != match::Phase::over) {
    return Refusal{Code::match_in_play, "a match can be reviewed only once it is over"};
  }
  const auto moves = match.moves();
  return engine::GameLine{
      &match.game(), match.terms().rules, match.starting_position(), {moves.begin(), moves.end()}};
}

Expected<engine::GameLine> line_of(const match::Terms& terms, const std::vector<std::string>& moves) {
  const auto table = open_table(terms);
  if (!table) return table.error();
  engine::GameLine line{terms.game, terms.rules, (*table)->position()};
  for (const std::string& text : moves) {
    auto move = play_given(**table, text, line.moves.size());
    if (!move) return move.error();
    line.moves.push_back(std::move(*move));
  }
  return line;
}

}  // namespace daeguk::analysis
