#include "shared-rules/janggi/setups.hpp"

#include <algorithm>

#include "shared-rules/janggi/notation.hpp"

namespace daeguk::janggi {

Result<Setup, rules::Objection> starting_setup(const BySide<std::string_view>& codes) {
  constexpr std::array chosen_files{1, 2, 6, 7};
  Setup setup = *parse_fen("r2a1a2r/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/R2A1A2R");
  for (const Side side : both_sides) {
    const std::string_view code = codes[side].empty() ? setup_codes.front() : codes[side];
    if (std::ranges::find(setup_codes, code) == setup_codes.end()) {
      return rules::Objection{"a set-up is nbbn, nbnb, bnbn or bnnb"};
    }
    for (std::size_t i = 0; i < chosen_files.size(); ++i) {
      const int file = chosen_files[i];
      const Square square =
          side == cho ? square_at(file, 0) : square_at(file_count - 1 - file, rank_count - 1);
      setup.board[square] = piece_of(side, kind_of(piece_from(code[i])));
    }
  }
  return setup;
}

}  // namespace daeguk::janggi
