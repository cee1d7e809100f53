// The graded opponent: it overlooks some pieces, searches a little, and draws a move from the policy network.
#pragma once

#include "engine/engine.hpp"
#include "engine/janggi/graded/skill.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

// The game is not over.
SearchResult play_like_a_person(const Game& game, const Habits& habits, Random random);

}  // namespace daeguk::engine::janggi
