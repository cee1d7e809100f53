// The fuzz targets. Each takes any bytes, throws std::logic_error if a property fails, and returns whether
// its parser accepted them.
#pragma once

#include <string_view>

namespace daeguk::fuzz {

bool messages(std::string_view bytes);
bool positions(std::string_view bytes);
bool moves(std::string_view bytes);
// One reader takes every format. `gib`, `pgn`, `sgf`, `psq` and `rif` are this target, with different seeds
// and dictionaries.
bool record_file(std::string_view bytes);
// `uci`, which covers Gomocup's protocol too.
bool engines(std::string_view bytes);

}  // namespace daeguk::fuzz
