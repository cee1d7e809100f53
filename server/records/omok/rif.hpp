// RenjuNet's .rif: an XML database of rules, players, tournaments and then games, read as a stream by Expat.
#pragma once

#include <memory>
#include <string_view>

#include "server/records/parser.hpp"

namespace daeguk::records {

bool opens_rif(std::string_view text);
std::unique_ptr<Parser> new_rif_parser();

}  // namespace daeguk::records
