#include "server/library/canonical_position.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <utility>

#include "server/core/text.hpp"

namespace daeguk::library {
namespace {

struct Grid {
  std::string_view game;
  int files;
  int ranks;
  unsigned symmetries;  // 2 for left and right alone, and 8 with every turn of the board.
};

// A game's place here is part of its keys.
constexpr std::array grids{Grid{"janggi", 9, 10, 2}, Grid{"omok", 15, 15, 8}, Grid{"reverse-chess", 8, 8, 2}};

const Grid* grid_of(const rules::GameType& game) { return std::ranges::find(grids, game.name, &Grid::game); }

struct Point {
  int file;
  int rank;
};

// A symmetry's bits say what it does, in this order.
constexpr unsigned flips_files = 1;
constexpr unsigned flips_ranks = 2;
constexpr unsigned transposes = 4;

Point transformed(Point point, unsigned symmetry, int files, int ranks) {
  if ((symmetry & flips_files) != 0) point.file = files - 1 - point.file;
  if ((symmetry & flips_ranks) != 0) point.rank = ranks - 1 - point.rank;
  if ((symmetry & transposes) != 0) std::swap(point.file, point.rank);
  return point;
}

// Each undoes itself, but for the two quarter turns, which undo each other.
unsigned inverse(unsigned symmetry) {
  const bool quarter_turn = symmetry == (transposes | flips_files) || symmetry == (transposes | flips_ranks);
  return quarter_turn ? symmetry ^ (flips_files | flips_ranks) : symmetry;
}

// A move's code has a byte for each of its one or two points, and above them the letter of a promotion.
constexpr std::array<unsigned, 2> point_shifts{0, 8};
constexpr unsigned letter_shift = 16;

MoveCode byte_of(Point point) { return static_cast<MoveCode>(((point.file + 1) * 16) + point.rank); }

std::optional<Point> point_at(MoveCode code, unsigned shift) {
  const auto byte = static_cast<int>((code >> shift) & 0xFFU);
  return byte != 0 ? std::optional(Point{(byte / 16) - 1, byte % 16}) : std::nullopt;
}

MoveCode transformed(MoveCode code, unsigned symmetry, int files, int ranks) {
  MoveCode result = code >> letter_shift << letter_shift;
  for (const unsigned shift : point_shifts) {
    if (const auto point = point_at(code, shift))
      result |= byte_of(transformed(*point, symmetry, files, ranks)) << shift;
  }
  return result;
}

int take_number(std::string_view& text) {
  int number = 0;
  text.remove_prefix(static_cast<std::size_t>(
      std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data()));
  return number;
}

// SplitMix64's finaliser stands in for a table of Zobrist keys.
constexpr PositionKey zobrist(unsigned feature, char letter) {
  PositionKey key = ((PositionKey{feature} << 8U) + static_cast<unsigned char>(letter)) * 0x9E3779B97F4A7C15U;
  key = (key ^ (key >> 30U)) * 0xBF58476D1CE4E5B9U;
  key = (key ^ (key >> 27U)) * 0x94D049BB133111EBU;
  return key ^ (key >> 31U);
}

}  // namespace

bool is_indexed(const rules::GameType& game) { return grid_of(game) != grids.end(); }

CanonicalPosition::CanonicalPosition(const rules::GameType& game, std::string_view position) {
  const Grid* grid = grid_of(game);
  files_ = grid->files;
  ranks_ = grid->ranks;
  auto [board, rest] = cut(position, ' ');
  std::array<PositionKey, most_symmetries> keys{};
  keys.fill(zobrist(0x100U + static_cast<unsigned>(grid - grids.begin()), rest->front()));
  for (Point point{0, ranks_ - 1}; !board.empty();) {
    const char letter = board.front();
    if (letter >= '0' && letter <= '9') {
      point.file += take_number(board);
      continue;
    }
    board.remove_prefix(1);
    if (letter == '/') {
      point = {0, point.rank - 1};
      continue;
    }
    for (unsigned symmetry = 0; symmetry < grid->symmetries; ++symmetry)
      keys[symmetry] ^= zobrist(byte_of(transformed(point, symmetry, files_, ranks_)), letter);
    ++point.file;
  }
  key_ = std::ranges::min(std::span(keys).first(grid->symmetries));
  for (unsigned symmetry = 0; symmetry < grid->symmetries; ++symmetry)
    symmetries_[symmetry] = keys[symmetry] == key_;
}

unsigned CanonicalPosition::first_symmetry() const {
  return static_cast<unsigned>(std::countr_zero(symmetries_.to_ulong()));
}

MoveCode CanonicalPosition::encode(std::string_view move) const {
  MoveCode code = no_move;
  for (const unsigned shift : point_shifts) {
    if (move.size() < 2) break;
    const int file = move.front() - 'a';
    move.remove_prefix(1);
    code |= byte_of({file, take_number(move) - 1}) << shift;
  }
  if (!move.empty()) code |= static_cast<MoveCode>(move.front() - 'a' + 1) << letter_shift;
  return transformed(code, first_symmetry(), files_, ranks_);
}

std::string CanonicalPosition::decode(MoveCode code) const {
  code = transformed(code, inverse(first_symmetry()), files_, ranks_);
  std::string move;
  for (const unsigned shift : point_shifts) {
    if (const auto point = point_at(code, shift))
      (move += static_cast<char>('a' + point->file)) += std::to_string(point->rank + 1);
  }
  if (const MoveCode letter = code >> letter_shift; letter != 0) move += static_cast<char>('a' + letter - 1);
  return move;
}

MoveCode CanonicalPosition::equivalence_class(MoveCode code) const {
  const MoveCode own = transformed(code, inverse(first_symmetry()), files_, ranks_);
  for (unsigned symmetry = 0; symmetry < most_symmetries; ++symmetry) {
    if (symmetries_[symmetry]) code = std::min(code, transformed(own, symmetry, files_, ranks_));
  }
  return code;
}

}  // namespace daeguk::library
