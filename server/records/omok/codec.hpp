// Omok's records. It reads what the parsers of SGF, .psq and .rif give it, and lists of points such as h8.
#pragma once

#include "server/records/codec.hpp"

namespace daeguk::records {

extern const Codec omok_codec;

}  // namespace daeguk::records
