// What is stored of a match: the terms it was created on, and everything that has happened since.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/core/enum_names.hpp"
#include "server/core/time.hpp"
#include "server/match/clock.hpp"
#include "server/rating/glicko.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::match {

using PlayerId = std::int64_t;
inline constexpr PlayerId the_ai = 0;

enum class Opponent : std::uint8_t { person, ai, self };
inline constexpr Names<Opponent, 3> opponent_names{{"friend", "ai", "self"}};

// A match's place in a tournament. Rounds and boards count from 1.
struct TournamentBoard {
  std::string tournament;
  int round = 0;
  int board = 0;
  Millis no_show{};  // How long a side may take over its first set-up or move.

  bool operator==(const TournamentBoard&) const = default;
};

struct Terms {
  const rules::GameType* game = nullptr;
  std::string rules;
  Opponent opponent = Opponent::person;
  std::string level;  // Empty unless against the AI.
  std::optional<TimeControl> clock;
  std::optional<std::string> position;
  std::optional<std::string> handicap;
  bool is_public = false;
  Utc created_at;
  bool casual = false;  // Neither counted nor rated.
  // A challenge that is withdrawn when its host starts another match against a person.
  bool exclusive = false;
  bool hosted = false;  // A host site seated both players, who may not be there yet.
  std::optional<TournamentBoard> tournament;

  bool operator==(const Terms&) const = default;
};

// Why a result stays out of the ranking.
enum class WhyNot : std::uint8_t {
  aborted,
  self,
  position,
  handicap,
  helped,
  daily_limit,
  voided,
  casual,
  too_short,
  ai_timeout,
  bot,
  unplayed
};
inline constexpr Names<WhyNot, 12> why_not_names{{"aborted", "self", "position", "handicap", "helped",
                                                  "daily-limit", "voided", "casual", "too-short",
                                                  "ai-timeout", "bot", "unplayed"}};

// The reason of a match that was not played out.
inline constexpr std::string_view aborted = "aborted";
inline constexpr std::string_view no_show = "no-show";

enum class Offer : std::uint8_t { takeback, draw };
inline constexpr Names<Offer, 2> offer_names{{"takeback", "draw"}};

struct Seated {
  Side side;
  PlayerId player;
  std::optional<std::string> setup;  // None if it is yet to be chosen; empty if the match has no set-ups.
  bool operator==(const Seated&) const = default;
};

struct Chose {
  Side side;
  std::string setup;
  bool operator==(const Chose&) const = default;
};

struct Hinted {
  Side side;
  bool operator==(const Hinted&) const = default;
};

struct SetupDue {
  Side side;
  bool operator==(const SetupDue&) const = default;
};

struct Started {
  bool operator==(const Started&) const = default;
};

struct Moved {
  Side side;
  std::string move;
  bool last = false;  // `Ended` follows in the same commit.
  bool operator==(const Moved&) const = default;
};

struct Rewound {
  Side side;  // Who asked.
  int plies;
  bool operator==(const Rewound&) const = default;
};

struct Offered {
  Side side;
  Offer offer;
  bool operator==(const Offered&) const = default;
};

struct Declined {
  Side side;  // The other side, or the one that withdrew its own.
  Offer offer;
  bool operator==(const Declined&) const = default;
};

struct RatingChange {
  int before = 0;
  int after = 0;
  bool operator==(const RatingChange&) const = default;
};

struct Ended {
  std::optional<Side> winner;
  std::string reason;
  std::optional<WhyNot> why_not;  // None if it counts.
  std::string details;            // The game's own JSON members, such as the score.
  std::optional<BySide<RatingChange>> rating_changes;
  bool is_short = false;                  // Won by resignation, flag or claim before the game's least length.
  std::optional<rules::Victory> victory;  // See `GameType::victory_in`. Version 0.1.0 stored none.
  bool operator==(const Ended&) const = default;
};

using Event =
    std::variant<Seated, Chose, Hinted, SetupDue, Started, Moved, Rewound, Offered, Declined, Ended>;

// Whether watchers are told of it, under the next `seq`. The others would give away a hidden set-up, or show
// nothing.
inline bool is_announced(const Event& event) {
  return !std::holds_alternative<Seated>(event) && !std::holds_alternative<Chose>(event) &&
         !std::holds_alternative<Hinted>(event);
}

inline bool begins_turn(const Event& event) {
  return is_announced(event) && !std::holds_alternative<Offered>(event) &&
         !std::holds_alternative<Declined>(event);
}

struct Entry {
  Utc at;
  Event event;
  std::optional<Clock> clock;  // Of the side that was to move, if the event stopped it.
  Millis lag_credit{};         // Of a move or a takeback: the network lag that its clock was not charged.

  bool operator==(const Entry&) const = default;
};

using Journal = std::vector<Entry>;

// The nickname in each seat; none for an empty seat and for the AI. The journal holds ids, so names can
// change.
using Nicknames = BySide<std::optional<std::string>>;

// What is known today of those who sit in a match.
struct People {
  Nicknames nicknames;
  BySide<std::optional<rating::Rating>> ratings;
  BySide<bool> bots;
  // The free seat of a challenge by name, and whose it is. Their name is among `nicknames`.
  std::optional<Side> invited_side;
  PlayerId invited = 0;
};

}  // namespace daeguk::match
