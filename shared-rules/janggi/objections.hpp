// Why a move is refused, in words for the player.
#pragma once

#include <optional>

#include "shared-rules/janggi/position.hpp"

namespace daeguk::janggi {

// Why Position::play cannot carry the move out, under any rules.
std::optional<rules::Objection> why_impossible(const Position& position, Move move);
// Why the rules forbid a move that can be carried out.
std::optional<rules::Objection> why_illegal(const Position& position, RuleSet rule_set, Move move);

}  // namespace daeguk::janggi
