// How often a player's moves were as good as the engine's choice. The search is limited by nodes, so a game
// gets the same count on every machine.
#pragma once

#include "engine/review.hpp"

namespace daeguk::suspects {

struct Agreement {
  int moves = 0;  // Those that were compared.
  int agreed = 0;

  Agreement& operator+=(const Agreement& more) {
    moves += more.moves;
    agreed += more.agreed;
    return *this;
  }
};

// Leaves out the moves that tell nothing of who chose them: the opening, replies to check, and those in
// decided positions.
Agreement engine_agreement(const engine::GameLine& line, Side side);

// Whether it is far above what the strongest people have, for its number of moves.
bool is_beyond_people(const Agreement& agreement);

}  // namespace daeguk::suspects
