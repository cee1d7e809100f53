// What is played. Random moves would seldom finish a game, so each game has a short way to its end.
#pragma once

#include <string>

#include "shared-rules/table.hpp"

namespace daeguk::sim {

// The members of a `create` request, and of a `seek`.
std::string any_terms(Random& luck);
std::string any_seek(Random& luck);
// The member that wishes for a set-up, or nothing.
std::string any_setup(const rules::GameType& game, Random& luck);

// A legal move, in its one spelling. The game is not over.
std::string any_move(const rules::GameType& game, const rules::Table& table, Random& luck);

}  // namespace daeguk::sim
