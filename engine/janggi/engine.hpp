// Janggi's entry in the registry of engines.
#pragma once

#include "engine/engine.hpp"

namespace daeguk::engine::janggi {

extern const Engine engine;

}  // namespace daeguk::engine::janggi
