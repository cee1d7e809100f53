// A game that a request spells out, where there is no match: a position, and moves from it.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "server/core/refusal.hpp"
#include "server/match/journal.hpp"

namespace daeguk::hub {

inline Expected<std::unique_ptr<rules::Table>> open_table(const match::Terms& terms) {
  auto table = terms.game->open({.rules = terms.rules, .position = terms.position});
  if (!table) return Refusal{Code::bad_position, table.error().why};
  return std::move(*table);
}

// Plays a legal move, and gives its one spelling.
inline Expected<std::string> play_given(rules::Table& table, const std::string& text,
                                        std::size_t moves_made) {
  auto move = table.check(text);
  if (move && table.play(*move)) return std::move(*move);
  return Refusal{Code::illegal_move, "move " + std::to_string(moves_made + 1) + ", " + in_quotes(text) +
                                         ": " + (move ? "it cannot be played" : move.error().why)};
}

inline std::optional<Refusal> refuse_if_over(const rules::Table& table, std::size_t moves_made) {
  const auto outcome = table.outcome();
  if (!outcome) return std::nullopt;
  return Refusal{Code::match_over, "the game is over after " + std::to_string(moves_made) +
                                       " moves: " + std::string(outcome->reason)};
}

}  // namespace daeguk::hub
