// The game that a request for a search is about: a match, or a position and moves from it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/review.hpp"
#include "server/core/refusal.hpp"
#include "server/match/match.hpp"

namespace daeguk::analysis {

Expected<std::unique_ptr<rules::Table>> open_table(const match::Terms& terms);
// Refuses an illegal move, and any after the game's end.
std::optional<Refusal> play_all(rules::Table& table, const std::vector<std::string>& moves);
// Plays the moves of a game that must not be over before, among or after them.
std::optional<Refusal> play_unfinished(rules::Table& table, const std::vector<std::string>& moves);

// Only for a match that is over.
Expected<engine::GameLine> line_of(const match::Match& match);
// The moves may go on past an ending.
Expected<engine::GameLine> line_of(const match::Terms& terms, const std::vector<std::string>& moves);

}  // namespace daeguk::analysis
