// Lays a game's moves and comments out in lines.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "server/records/record.hpp"

namespace daeguk::records {

struct LineLimits {
  std::size_t words;
  std::size_t bytes;
};

// `words` has one for each move, number included, and may have a result after them. A comment takes a line of
// its own. A blank line follows.
void write_movetext(std::string& out, std::span<const std::string> words, std::span<const Comment> comments,
                    LineLimits limits);

}  // namespace daeguk::records
