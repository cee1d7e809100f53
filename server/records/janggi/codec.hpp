// Janggi's records: .gib, and PGN as Fairy-Stockfish and pychess write it.
#pragma once

#include "server/records/codec.hpp"

namespace daeguk::records {

extern const Codec janggi_codec;

}  // namespace daeguk::records
