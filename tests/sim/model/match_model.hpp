// The reference model of one match, built from its journal rows. It shares only the games' rules with the
// server, and rejects a row that could not follow those before it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/core/time.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::sim {

using PlayerId = std::int64_t;  // 0 is the AI.

// What a side has as its turn begins.
struct TimeLeft {
  Millis main{};
  int periods = 0;
  bool operator==(const TimeLeft&) const = default;
};

struct JournalRow {
  std::string kind;
  std::optional<Side> side;
  std::int64_t number = 0;
  std::string text;
  std::optional<TimeLeft> left;
  Millis lag_credit{};
  Utc at;
  bool operator==(const JournalRow&) const = default;
};

struct ResultRow {
  std::optional<Side> winner;
  std::string reason;
  std::string why_not;  // Empty if it counts.
  Utc at;
  bool operator==(const ResultRow&) const = default;
};

struct MatchModel {
  struct TimeControl {
    TimeLeft initial;
    Millis increment;
    Millis byoyomi;
  };

  // What subscribers must be sent. The first has `seq` 1.
  struct Event {
    std::string type;
    std::string move;
    std::int64_t turn;
    std::string position;  // Empty before the start.
  };

  void add(JournalRow row);

  bool waiting() const { return events.empty(); }
  bool playing() const { return table && !ended; }
  std::int64_t seq() const { return std::ssize(events); }
  std::int64_t turn() const { return std::ssize(turns); }
  // Who is due to move or to choose a set-up, if anyone is.
  std::optional<PlayerId> player_to_act() const;
  bool has_player(PlayerId player) const {
    return players[Side::first] == player || players[Side::second] == player;
  }
  bool is_self_play() const { return players[Side::first] == players[Side::second]; }
  // The move or takeback that ended a turn; null if none has.
  const JournalRow* row_for_turn(std::int64_t past) const {
    return past < turn() ? &rows[turns[past]] : nullptr;
  }
  // Whether it is a tournament's, and the side that is due has neither chosen a set-up nor moved.
  bool awaits_arrival() const;
  // How long the turn under way may last.
  Millis time_available() const;
  // The moves on the board, without those that were taken back.
  std::int64_t plies() const;
  // Whether a move is legal now, and whether it would end the game.
  bool is_legal(const std::string& move) const { return playing() && table->check(move); }
  bool would_end_game(const std::string& move) const;

  std::int64_t key = 0;
  std::string id;
  const rules::GameType* game = nullptr;
  std::string rule_set;
  std::string level;
  std::optional<std::string> start;
  std::string handicap;
  bool casual = false;
  bool exclusive = false;
  PlayerId invited = 0;                // For a challenge by name.
  std::optional<TimeControl> control;  // None in correspondence, which has `days`.
  int days = 0;
  std::string tournament;

  std::vector<JournalRow> rows;
  std::vector<Event> events;
  std::vector<std::size_t> turns;  // Into `rows`.
  BySide<std::optional<PlayerId>> players;
  BySide<std::string> setups;
  BySide<TimeLeft> left;
  BySide<bool> assisted{};
  std::optional<Side> choosing;
  std::unique_ptr<rules::Table> table;  // Null until the start.
  std::optional<JournalRow> offer;
  Utc turn_stored_at;
  bool ended = false;
  std::optional<ResultRow> result;

 private:
  void open_table();
  void play(const JournalRow& row);
};

}  // namespace daeguk::sim
