// One game as a record holds it, whatever the file's format.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/enum_names.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::records {

// Those that are written. RenjuNet's .rif and lists of omok's moves are only read.
enum class Format : std::uint8_t { gib, pgn, sgf, psq };
inline constexpr Names<Format, 4> format_names{{"gib", "pgn", "sgf", "psq"}};

// What one game may hold. With these, a game's cost has a bound, and a file's is linear in its size.
inline constexpr std::size_t max_plies = 1000;
inline constexpr std::size_t max_variations = 500;
inline constexpr std::size_t max_tags = 200;
inline constexpr std::size_t max_value_bytes = 1000;
inline constexpr std::size_t max_comment_bytes = std::size_t{1} << 20U;  // Of all of a game's together.

enum class ReadErrorCode : std::uint8_t {
  unknown_game,
  bad_position,
  unreadable_move,
  illegal_move,
  wrong_piece,
  ambiguous_move,
  missing_moves,
  unclosed,
  too_long,
  malformed,
};
inline constexpr Names<ReadErrorCode, 10> read_error_code_names{
    {"unknown-game", "bad-position", "unreadable-move", "illegal-move", "wrong-piece", "ambiguous-move",
     "missing-moves", "unclosed", "too-long", "malformed"}};

// Where and why a game stops making sense.
struct ReadError {
  ReadErrorCode code;
  std::string why;
  std::string text;      // What the file has there, cut short if it is long.
  std::size_t line = 0;  // From 1.
  std::size_t ply = 0;   // From 1, counting both sides' moves; 0 if the error is in a header.

  bool operator==(const ReadError&) const = default;
};

enum class WarningCode : std::uint8_t { cut_short, garbled, bad_variation };
inline constexpr Names<WarningCode, 3> warning_code_names{{"cut-short", "garbled", "bad-variation"}};

// What casts doubt on a game whose main line is read to its end.
struct Warning {
  WarningCode code;
  std::string why;
  std::string text;  // The header's value or the move, cut short if it is long.
  std::size_t line;

  bool operator==(const Warning&) const = default;
};

struct GameResult {
  std::optional<Side> winner;  // None in a draw.
  std::string reason;          // As a match's result has it, or "points"; empty if the record does not say.
  bool repeated_on_points = false;  // A repetition can also be an outright win.

  bool operator==(const GameResult&) const = default;
};

struct Comment {
  std::size_t after;  // How many moves come before it.
  std::string text;

  bool operator==(const Comment&) const = default;
};

// Moves that could have been played in place of one of another line's. A record's lines are numbered: 0 is
// the main line, and the variations follow in their order.
struct Variation {
  std::size_t parent;  // An earlier line.
  std::size_t after;   // How many of that line's own moves come before it. The line has more than that.
  std::vector<std::string> moves;  // At least one.
  std::vector<Comment> comments;   // Their `after` counts this line's own moves.

  bool operator==(const Variation&) const = default;
};

// Text is UTF-8, and empty where it is unknown.
struct Record {
  std::string game;
  std::string rules;
  std::string position;
  // Each is legal under `rules`, though the rules may have ended the game before it.
  std::vector<std::string> moves;
  BySide<std::string> players;
  std::optional<GameResult> result;
  std::string event;
  std::string round;
  std::string site;
  std::string date;   // As in 2026-03-01 if it names one day, and otherwise free text.
  std::string clock;  // Free text.
  std::vector<Comment> comments;
  std::vector<Variation> variations;
  // With an error, `moves` holds those before it.
  std::optional<ReadError> error;
  std::vector<Warning> warnings;  // None if it has an error.

  const std::vector<std::string>& moves_of(std::size_t line) const {
    return line == 0 ? moves : variations[line - 1].moves;
  }
  const std::vector<Comment>& comments_of(std::size_t line) const {
    return line == 0 ? comments : variations[line - 1].comments;
  }

  bool operator==(const Record&) const = default;
};

struct TimeControl {
  std::chrono::seconds main;
  std::chrono::seconds increment;
  std::chrono::seconds byoyomi;
  int periods;
  int days = 0;  // A move, in place of all the rest.
};

}  // namespace daeguk::records
