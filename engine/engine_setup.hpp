// An engine at one level, as a front end such as UCI or Gomocup is given it. The front end throws
// std::invalid_argument if it does not know the rules.
#pragma once

#include <string_view>

#include "engine/engine.hpp"

namespace daeguk::engine {

struct EngineSetup {
  const Engine* engine;
  const Level* level;
  std::string_view rules;  // Until the other end names a rule set. Empty for the game's default.
  std::string_view version;
};

}  // namespace daeguk::engine
