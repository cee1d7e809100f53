#include "shared-rules/janggi/setups.hpp"

#include <algorithm>

#include "shared-rules/janggi/notation.hpp"

namespace daeguk::janggi {
namespace {

constexpr std::array chosen_files{1, 2, 6, 7};

// `file` is counted from the side's own left.
constexpr Square back_rank(Side side, int file) {
  return side == cho ? square_at(file, 0) : square_at(file_count - 1 - file, rank_count - 1);
}

// Han's pieces that each of `handicap_names` leaves off.
constexpr std::array<std::string_view, handicap_names.size()> left_off{"b", "n", "c", "r", "rc", "rr"};

// Of two alike, the one on Han's own right goes first.
void leave_off(Setup& setup, Piece piece) {
  for (int file = 0; file < file_count; ++file) {
    for (int rank = 0; rank < rank_count; ++rank) {
      Piece& there = setup.board[square_at(file, rank)];
      if (there != piece) continue;
      there = Piece::none;
      return;
    }
  }
}

}  // namespace

Result<Setup, rules::Objection> starting_setup(const BySide<std::string_view>& codes,
                                               std::string_view handicap) {
  Setup setup = *parse_fen("r2a1a2r/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/R2A1A2R");
  for (const Side side : both_sides) {
    const std::string_view code = codes[side].empty() ? setup_codes.front() : codes[side];
    if (std::ranges::find(setup_codes, code) == setup_codes.end()) {
      return rules::Objection{"a set-up is nbbn, nbnb, bnbn or bnnb"};
    }
    for (std::size_t i = 0; i < chosen_files.size(); ++i)
      setup.board[back_rank(side, chosen_files[i])] = piece_of(side, kind_of(piece_from(code[i])));
  }
  if (handicap.empty()) return setup;
  const auto index = std::ranges::find(handicap_names, handicap) - handicap_names.begin();
  if (index == std::ssize(handicap_names)) return rules::Objection{"there is no such handicap"};
  for (const char letter : left_off[index]) leave_off(setup, piece_from(letter));
  setup.to_move = han;
  return setup;
}

std::optional<BySide<std::string_view>> setups_of(const Setup& start) {
  BySide<std::string_view> codes;
  for (const Side side : both_sides) {
    std::string letters;
    for (const int file : chosen_files)
      letters += kind_of(start.board[back_rank(side, file)]) == Kind::horse ? 'n' : 'b';
    const auto index = std::ranges::find(setup_codes, letters) - setup_codes.begin();
    if (index == std::ssize(setup_codes)) return std::nullopt;
    codes[side] = setup_codes[index];
  }
  const bool even = start.to_move == cho && starting_setup(codes, {})->board == start.board;
  return even ? std::optional(codes) : std::nullopt;
}

}  // namespace daeguk::janggi
