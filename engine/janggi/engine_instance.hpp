// A search on one thread with memory of its own, which it keeps from one move to the next.
#pragma once

#include <cstdint>
#include <stop_token>

#include "engine/janggi/search/search.hpp"

namespace daeguk::engine::janggi {

class Player {
 public:
  struct Decision {
    Move move;
    Score score;
    int depth;
    std::uint64_t nodes;
  };

  // The table is sized for searches of this strength.
  Player(const Skill& skill, const Strength& strength);

  // The game is not over.
  Decision decide(const Game& game, const Strength& strength, std::uint64_t seed, std::stop_token stop = {});

 private:
  Skill skill_;
  Transpositions<Move> table_;
  Experience experience_;
};

}  // namespace daeguk::engine::janggi
