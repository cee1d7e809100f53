// The list of engines. A new game adds its line here.
#include <array>
#include <cstdlib>

#include "engine/alkkagi/engine.hpp"
#include "engine/engine.hpp"
#include "engine/janggi/engine.hpp"
#include "engine/omok/engine.hpp"
#include "engine/reverse_chess/engine.hpp"

namespace daeguk::engine {

const Engine& engine_for(const rules::GameType& game) {
  static constexpr std::array all{
      &janggi::engine,
      &omok::engine,
      &alkkagi::engine,
      &reverse_chess::engine,
  };
  for (const Engine* engine : all) {
    if (engine->game->name == game.name) return *engine;
  }
  std::abort();  // The game has no line in the list above.
}

const Levels& levels_of(const rules::GameType& game) { return engine_for(game).levels; }

}  // namespace daeguk::engine
