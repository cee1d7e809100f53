// Any game as the server and the browser see it: moves and positions are text, and no rule shows through.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared-rules/json_writer.hpp"
#include "shared-rules/random.hpp"
#include "shared-rules/result.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::rules {

// Why the rules refuse a move or a position, such as "a cannon cannot capture a cannon".
struct Objection {
  std::string why;
};

// Janggi's 완승 and 점수승.
enum class Victory : std::uint8_t { complete, points };
constexpr std::string_view name_of(Victory victory) {
  return victory == Victory::points ? "points" : "complete";
}

struct Outcome {
  std::optional<Side> winner;  // None in a draw.
  std::string_view reason;     // A static string, such as "checkmate".
  Victory victory = Victory::complete;
};

// One game in progress, with the history that its endings depend on.
class Table {
 public:
  virtual ~Table() = default;
  virtual std::unique_ptr<Table> clone() const = 0;

  virtual std::string position() const = 0;
  virtual Side to_move() const = 0;
  virtual bool in_check() const = 0;
  // How the rules end the game here, if they do.
  virtual std::optional<Outcome> outcome() const = 0;
  // The moves of the side to move, whether or not the game has ended; none if a game's moves cannot be
  // listed.
  virtual std::optional<std::vector<std::string>> legal_moves() const = 0;
  // Any legal move, whether or not they can be listed. The game is not over.
  virtual std::string random_move(Random& random) const = 0;

  // The one spelling of a legal move, or why it is not legal. `text` may be anything a client sent.
  virtual Result<std::string, Objection> check(std::string_view text) const = 0;
  // Plays a move as `check` spelt it, without judging it again, so that a corrected rule changes no stored
  // history. Returns false, changing nothing, only if the text cannot be carried out on this board at all.
  [[nodiscard]] virtual bool play(std::string_view move) = 0;
  // Takes back the last move played, if there is one.
  virtual void undo() = 0;
  // How long the last move takes to play out on a screen. No clock runs meanwhile.
  virtual std::chrono::milliseconds settle_time() const = 0;
  // Writes a JSON value to draw that time from, in the game's own form; null if nothing plays out.
  virtual void describe_motion(JsonWriter& out) const = 0;

  // Write the members that the game adds to a match's `state`, and to its result.
  virtual void describe_state(JsonWriter& out) const = 0;
  virtual void describe_result(JsonWriter& out) const = 0;
};

// Where a game begins: at a given position, or else at the usual start with these set-ups (empty: the
// default).
struct Start {
  std::string_view rules;
  std::optional<std::string_view> position;
  BySide<std::string_view> setups;
  std::string_view handicap;  // One of the game's, taken from the usual start; empty for an even game.
};

// What there is to know of a game before one is played.
struct GameType {
  std::string_view name;
  int rules_version;  // Stored with each match; rises when a rule is corrected.
  BySide<std::string_view> sides;
  std::span<const std::string_view> rule_sets;  // The first is the default.
  std::span<const std::string_view> setups;     // The first is the default; empty if the game has none.
  Side sets_up_first;
  // Refuses an unknown rule set or set-up and an impossible position. A position whose game is over opens.
  Result<std::unique_ptr<Table>, Objection> (*open)(const Start& start);
  // Counts the lines of play `depth` moves long, to test and time move generation. Null if moves are not
  // listed.
  std::uint64_t (*perft)(const Table& table, int depth) = nullptr;
  bool drawable = false;  // Whether the players may agree to a draw under every rule set.
  std::span<const std::string_view> handicaps;  // Lightest first.
  // A win by resignation, flag or claim is short with fewer moves than this on the board, both sides'
  // counted. A ranking may trust it less.
  std::size_t short_win_plies = 0;
  std::span<const std::string_view> drawable_rule_sets;  // Where only some are.
  bool has_point_wins = false;
  // The name of the opening that a table's moves make, or nothing. Null if the game's openings have no names.
  std::string (*opening)(const Table& table) = nullptr;

  bool is_drawable(std::string_view rule_set) const {
    return drawable || std::ranges::find(drawable_rule_sets, rule_set) != drawable_rule_sets.end();
  }
  // None in a draw, and in a game that has one kind of win.
  std::optional<Victory> victory_in(const Outcome& outcome) const {
    return has_point_wins && outcome.winner ? std::optional(outcome.victory) : std::nullopt;
  }
};

// The registry: every game, and one by name (null if there is none).
std::span<const GameType* const> games();
const GameType* find_game(std::string_view name);

}  // namespace daeguk::rules
