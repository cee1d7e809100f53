// Games between two searches that are limited by nodes, so that a seed gives the same game on every machine.
#pragma once

#include <cstdint>
#include <functional>

#include "engine/janggi/engine_instance.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::training {

using namespace daeguk::janggi;
using engine::janggi::EngineInstance;
using engine::janggi::SearchConfig;

// Random set-ups and then so many random moves, none a pass. The game is not over.
Game random_opening(RuleSet rule_set, int moves, bool with_captures, Random& random);

struct Seat {
  EngineInstance* instance;
  std::uint64_t nodes;
};

using Observer = std::function<void(const Game& game, const EngineInstance::BestMove& best)>;

// Returns the winner. A game is adjudicated once the searches have agreed for a while that a side is
// `adjudication_score` behind.
Side play_out(Game game, const BySide<Seat>& seats, engine::Score adjudication_score, Random& random,
              const Observer& observe = {});

}  // namespace daeguk::training
