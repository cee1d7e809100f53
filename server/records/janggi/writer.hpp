// Writes a janggi record as .gib or PGN.
#pragma once

#include <string>

#include "server/records/record.hpp"

namespace daeguk::records {

std::optional<std::string> write_janggi(const Record& record, Format format);

}  // namespace daeguk::records
