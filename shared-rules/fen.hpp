// FEN for a board of any size: its ranks, the side to move, two dashes and two counters.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared-rules/table.hpp"

namespace daeguk::fen {

// They are carried along, and no rule reads them.
struct Counters {
  int since_capture = 0;
  int move_number = 1;
};

struct Layout {
  int files;  // At most 9.
  int ranks;
  std::string_view places;   // What the game calls them, for an objection.
  std::string_view letters;  // Of every piece.
  std::string_view sides;    // Who is w and who is b, for an objection.
};

struct Record {
  std::string board;         // A letter or a space for each place, along the ranks from a1.
  std::optional<char> side;  // w or b. Only a record that was read may lack it.
  Counters counters;
};

std::string write(const Record& record, const Layout& layout);
// Whatever follows the board may be left out.
Result<Record, rules::Objection> read(std::string_view text, const Layout& layout);

}  // namespace daeguk::fen
