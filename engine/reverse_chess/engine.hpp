// Reverse chess's entry in the registry of engines.
#pragma once

#include "engine/engine.hpp"

namespace daeguk::engine::reverse_chess {

extern const Engine engine;

}  // namespace daeguk::engine::reverse_chess
