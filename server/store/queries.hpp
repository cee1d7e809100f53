// Storage as the HTTP routes see it: queries that anyone may make, which no move ever waits for.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/core/enum_names.hpp"
#include "server/store/store.hpp"
#include "server/store/tournament_store.hpp"

namespace daeguk::store {

enum class Period : std::uint8_t { all, day, week, month };
inline constexpr Names<Period, 4> period_names{{"all", "day", "week", "month"}};

enum class Against : std::uint8_t { all, human, ai };
inline constexpr Names<Against, 3> against_names{{"all", "human", "ai"}};

// Which results a ranking counts.
struct Filter {
  std::string game;
  Against against = Against::all;
  std::optional<std::string> level;  // Narrows it to one AI level.
  Period period = Period::all;
  Utc now;
  std::optional<Utc> during;  // A time in another period than today's.
};

enum class Sort : std::uint8_t { wins, rating };
inline constexpr Names<Sort, 2> sort_names{{"wins", "rating"}};

struct RankingQuery {
  Filter filter;
  std::int64_t limit = 50;
  std::int64_t offset = 0;
  std::optional<std::string> player_key;
  Sort sort = Sort::wins;
};

struct Standing {
  std::int64_t rank = 0;
  std::string nickname;
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;
  std::optional<rating::Rating> rating;

  bool operator==(const Standing&) const = default;
};

struct Ranking {
  std::vector<Standing> entries;
  std::int64_t total = 0;
  std::optional<Standing> player;
};

struct PastMatch {
  std::string id;
  match::Terms terms;
  match::People people;
  Side side;
  match::Ended result;
  Utc ended_at;
  BySide<std::optional<match::PlayerId>> players;  // None for the AI, and for a seat that was never taken.
  match::Journal journal;                          // Only if it was asked for.
};

enum class Outcome : std::uint8_t { win, loss, draw };
inline constexpr Names<Outcome, 3> outcome_names{{"win", "loss", "draw"}};

// Asks for the next of a player's finished matches, newest first.
struct HistoryQuery {
  identity::Nickname player;
  Utc now;
  std::int64_t limit = 50;
  std::optional<std::string> cursor;
  std::optional<std::string_view> game;
  std::optional<match::Opponent> opponent;
  std::optional<identity::Nickname> against;
  std::optional<Outcome> outcome;
  bool with_journals = false;
};

inline Refusal unknown_history_cursor() {
  return {Code::bad_request, R"("cursor" is none that this player's history has given)"};
}

struct History {
  std::vector<PastMatch> matches;
  std::optional<std::string> next;  // None at the end. A page may be short before then.
};

struct RatingPoint {
  Utc at;
  int value;
};

// One player's counted results against another, by game.
using HeadToHead = std::map<std::string, Standing>;

struct Bot {
  match::PlayerId id;
  std::string nickname;
  std::string game;  // Empty for any.
};

struct Profile {
  std::string nickname;
  std::map<std::string_view, Standing> games;  // Those with a counted result.
  std::vector<PastMatch> matches;
  match::PlayerId id = 0;
  bool is_bot = false;
};

class Queries {
 public:
  virtual ~Queries() = default;

  virtual void ranking(RankingQuery query, Done<Ranking> done) = 0;
  virtual void profile(identity::Nickname nickname, Utc now, Done<Profile> done) = 0;
  virtual void history(HistoryQuery query, Done<History> done) = 0;
  // The latest few hundred, oldest first.
  virtual void rating_history(identity::Nickname nickname, std::string game, Utc now,
                              Done<std::vector<RatingPoint>> done) = 0;
  virtual void head_to_head(identity::Nickname nickname, identity::Nickname rival, Utc now,
                            Done<HeadToHead> done) = 0;
  virtual void bots(Done<std::vector<Bot>> done) = 0;
  virtual void stored_match(std::string match, Done<StoredMatch> done) = 0;
  // None if its version is still `known`.
  virtual void stored_tournament(std::string id, std::optional<TournamentVersion> known,
                                 Done<std::optional<StoredTournament>> done) = 0;
  // The latest few dozen that the player organises or has joined, newest first.
  virtual void tournaments_of(identity::Nickname nickname, Utc now,
                              Done<std::vector<TournamentSummary>> done) = 0;
  // Answers at once if the latest write succeeded, and otherwise tries one.
  virtual void check_health(Done<Nothing> done) = 0;
};

}  // namespace daeguk::store
