// Reverse chess's records: PGN with the tag [Variant "Reverse chess"], and moves in SAN or UCI.
#pragma once

#include "server/records/codec.hpp"

namespace daeguk::records {

extern const Codec reverse_chess_codec;

}  // namespace daeguk::records
