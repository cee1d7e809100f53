// What the analysis board and the puzzles send over HTTP.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/resolve_terms.hpp"
#include "server/records/record.hpp"

namespace daeguk::protocol {

// A game in the form that POST /api/records gives. Every line is replayed, so this is not for the I/O thread.
Expected<records::Record> parse_record(std::string_view text, std::size_t max_nesting,
                                       const Defaults& defaults);

// The body of POST /api/puzzles/ID/attempts.
struct PuzzleMoves {
  std::vector<std::string> moves;  // The solver's alone.
  bool gives_up = false;
};

Expected<PuzzleMoves> parse_puzzle_moves(std::string_view text, std::size_t max_nesting);

}  // namespace daeguk::protocol
