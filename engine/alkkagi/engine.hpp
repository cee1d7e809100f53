// Alkkagi's entry in the registry of engines.
#pragma once

#include "engine/engine.hpp"

namespace daeguk::engine::alkkagi {

extern const Engine engine;

}  // namespace daeguk::engine::alkkagi
