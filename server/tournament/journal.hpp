// What is stored of a tournament: the terms it was created on, and everything that has happened since.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/match/command.hpp"

namespace daeguk::tournament {

using match::PlayerId;

enum class Format : std::uint8_t { swiss, round_robin };
inline constexpr Names<Format, 2> format_names{{"swiss", "round-robin"}};

enum class Scoring : std::uint8_t { standard, federation };
inline constexpr Names<Scoring, 2> scoring_names{{"standard", "federation"}};

struct Terms {
  static constexpr int most_rounds = 30;
  static constexpr Millis longest_wait = std::chrono::days(14);

  std::string name;
  PlayerId organiser = 0;
  Format format = Format::swiss;
  Scoring scoring = Scoring::standard;
  std::optional<int> rounds;    // None to leave it to the number of players.
  std::optional<Millis> pause;  // Between two rounds. None to wait for the organiser.
  match::Terms matches;         // Its `created_at` is the tournament's.
  Millis no_show = std::chrono::minutes(5);

  bool operator==(const Terms&) const = default;
};

// Both count from 1.
struct Place {
  int round = 0;
  int board = 0;
  auto operator<=>(const Place&) const = default;
};

enum class ResultKind : std::uint8_t { complete, points, draw, forfeit };
inline constexpr Names<ResultKind, 4> result_kind_names{{"complete", "points", "draw", "forfeit"}};

struct GameResult {
  std::optional<Side> winner;  // None in a draw, and when both forfeit.
  ResultKind kind = ResultKind::complete;
  bool operator==(const GameResult&) const = default;
};

// Where a board's result came from.
enum class Source : std::uint8_t { match, organiser, removal };
inline constexpr Names<Source, 3> source_names{{"match", "organiser", "removal"}};

// `barred` is a player whom the operator has banned, or who has deleted their nickname.
enum class Departure : std::uint8_t { withdrew, removed, barred };
inline constexpr Names<Departure, 3> departure_names{{"withdrew", "removed", "barred"}};

enum class Ending : std::uint8_t { complete, no_pairing, organiser, abandoned };
inline constexpr Names<Ending, 4> ending_names{{"complete", "no-pairing", "organiser", "abandoned"}};

struct Joined {
  PlayerId player;
  int rating;  // For seeding.
  match::SetupChoice setup;
  bool operator==(const Joined&) const = default;
};

struct Left {
  PlayerId player;
  Departure why;
  bool operator==(const Left&) const = default;
};

// Its boards and byes follow in the same commit.
struct RoundBegan {
  bool operator==(const RoundBegan&) const = default;
};

struct Paired {
  BySide<PlayerId> players;
  bool operator==(const Paired&) const = default;
};

struct ByeGiven {
  PlayerId player;
  bool operator==(const ByeGiven&) const = default;
};

struct MatchMade {
  Place place;
  std::string match;
  bool operator==(const MatchMade&) const = default;
};

// A later one for the same board replaces it.
struct Scored {
  Place place;
  GameResult result;
  Source source;
  bool operator==(const Scored&) const = default;
};

struct Finished {
  Ending why;
  bool operator==(const Finished&) const = default;
};

using Event = std::variant<Joined, Left, RoundBegan, Paired, ByeGiven, MatchMade, Scored, Finished>;

struct Entry {
  Utc at;
  Event event;
  bool operator==(const Entry&) const = default;
};

using Journal = std::vector<Entry>;

}  // namespace daeguk::tournament
