// Reverse chess's entry in the registry of engines.
#pragma once

#include "server/ai/engine.hpp"

namespace daeguk::ai::reverse_chess {

extern const Engine engine;

}  // namespace daeguk::ai::reverse_chess
