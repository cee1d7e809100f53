// Random generators of a match's terms and moves. Purely random moves would seldom finish a game, so they are
// biased towards a quick ending.
#pragma once

#include <string>

#include "shared-rules/table.hpp"

namespace daeguk::sim {

// The JSON members of a `create` request, and of a `seek`.
std::string random_terms(Random& random);
std::string random_seek(Random& random);
// The JSON member that asks for a set-up, or nothing.
std::string random_tournament(Random& random);
std::string random_setup(const rules::GameType& game, Random& random);

// A legal move, in its canonical spelling. The game must not be over.
std::string random_move(const rules::GameType& game, const rules::Table& table, Random& random);

}  // namespace daeguk::sim
