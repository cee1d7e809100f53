// Omok's entry in the registry of engines.
#pragma once

#include "server/ai/engine.hpp"

namespace daeguk::ai::omok {

extern const Engine engine;

}  // namespace daeguk::ai::omok
