// Reverse chess's vocabulary: squares, pieces and moves.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared-rules/enum_array.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::reverse_chess {

inline constexpr Side black = Side::first;
inline constexpr Side white = Side::second;
inline constexpr BySide<std::string_view> side_names{{"black", "white"}};

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;

// Counted along the ranks from a1, on White's left.
enum class Square : std::uint8_t {};

template <class T>
using BySquare = EnumArray<Square, T, square_count>;

constexpr Square square_at(int file, int rank) { return static_cast<Square>(rank * board_size + file); }
constexpr int file_of(Square square) { return static_cast<int>(square) % board_size; }
constexpr int rank_of(Square square) { return static_cast<int>(square) / board_size; }
// The rank as `side` counts it, from 0 at its own edge.
constexpr int rank_for(Side side, Square square) {
  return side == white ? rank_of(square) : board_size - 1 - rank_of(square);
}

enum class Kind : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

template <class T>
using ByKind = EnumArray<Kind, T, 7>;

inline constexpr std::array promotions{Kind::queen, Kind::rook, Kind::bishop, Kind::knight};
inline constexpr ByKind<std::string_view> kind_names{
    {"", "pawn", "knight", "bishop", "rook", "queen", "king"}};

// A kind and a side in one byte.
enum class Piece : std::uint8_t { none };

template <class T>
using ByPiece = EnumArray<Piece, T, 14>;

constexpr Piece piece_of(Side side, Kind kind) {
  return static_cast<Piece>(static_cast<unsigned>(kind) * 2 + static_cast<unsigned>(side));
}
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(static_cast<unsigned>(piece) / 2); }
constexpr Side side_of(Piece piece) { return static_cast<Side>(static_cast<unsigned>(piece) % 2); }

// The zero value, a1 to a1, is no move at all.
struct Move {
  Square from;
  Square to;
  Kind promotion;

  bool operator==(const Move&) const = default;
};

}  // namespace daeguk::reverse_chess
