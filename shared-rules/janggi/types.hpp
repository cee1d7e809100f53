// Janggi's vocabulary: squares, pieces, moves and rule sets.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared-rules/enum_array.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::janggi {

inline constexpr Side cho = Side::first;
inline constexpr Side han = Side::second;
inline constexpr BySide<std::string_view> side_names{{"cho", "han"}};

inline constexpr int file_count = 9;
inline constexpr int rank_count = 10;
inline constexpr int square_count = file_count * rank_count;

// A point of the board, counted along the ranks from a1, on Cho's left.
enum class Square : std::uint8_t {};

template <class T>
using BySquare = EnumArray<Square, T, square_count>;

constexpr Square square_at(int file, int rank) { return static_cast<Square>(rank * file_count + file); }
constexpr int file_of(Square square) { return static_cast<int>(square) % file_count; }
constexpr int rank_of(Square square) { return static_cast<int>(square) / file_count; }
// The rank as `side` counts it, from 0 at its own edge.
constexpr int rank_for(Side side, Square square) {
  return side == cho ? rank_of(square) : rank_count - 1 - rank_of(square);
}
constexpr bool in_palace(Side side, Square square) {
  return file_of(square) >= 3 && file_of(square) <= 5 && rank_for(side, square) <= 2;
}

enum class Kind : std::uint8_t { none, soldier, guard, elephant, horse, cannon, chariot, king };

template <class T>
using ByKind = EnumArray<Kind, T, 8>;

inline constexpr std::array all_kinds{Kind::soldier, Kind::guard,   Kind::elephant, Kind::horse,
                                      Kind::cannon,  Kind::chariot, Kind::king};
inline constexpr ByKind<int> points_of{{0, 2, 3, 3, 5, 7, 13, 0}};
inline constexpr ByKind<std::string_view> kind_names{
    {"", "soldier", "guard", "elephant", "horse", "cannon", "chariot", "king"}};

// A kind and a side in one byte.
enum class Piece : std::uint8_t { none };

template <class T>
using ByPiece = EnumArray<Piece, T, 16>;

constexpr Piece piece_of(Side side, Kind kind) {
  return static_cast<Piece>(static_cast<unsigned>(kind) * 2 + static_cast<unsigned>(side));
}
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(static_cast<unsigned>(piece) / 2); }
constexpr Side side_of(Piece piece) { return static_cast<Side>(static_cast<unsigned>(piece) % 2); }

// A pass is the king's square twice. The zero value, a1 to a1, is no move at all.
struct Move {
  Square from;
  Square to;

  constexpr bool is_pass() const { return from == to; }
  constexpr Move reversed() const { return {to, from}; }
  bool operator==(const Move&) const = default;
};

enum class RuleSet : std::uint8_t { standard, no_facing, modern, association, federation, traditional };

// In the order of RuleSet.
inline constexpr std::array<std::string_view, 6> rule_set_names{"standard",    "no-facing",  "modern",
                                                                "association", "federation", "traditional"};

}  // namespace daeguk::janggi
