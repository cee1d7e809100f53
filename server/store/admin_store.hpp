// Storage as `daeguk admin` sees it. Every call returns at once, and answers later on the I/O thread.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "server/rating/glicko.hpp"
#include "server/store/store.hpp"

namespace daeguk::store {

using AdminLogId = std::int64_t;

struct AdminLogEntry {
  Utc at;
  std::string command;
  std::optional<std::string> outcome;  // None while it is under way, or if the server stopped meanwhile.
};

// Asks for the next of a player's matches that are in play or count, newest first.
struct VoidableQuery {
  identity::Nickname player;
  Utc now;
  std::int64_t limit;
  std::int64_t cursor = std::numeric_limits<std::int64_t>::max();
};

struct VoidableMatches {
  std::vector<std::string> ids;
  std::int64_t cursor;  // For the query that goes on from these.
};

struct PlayerDetails {
  match::PlayerId id = 0;
  std::string nickname;
  std::string status;
  Utc claimed_at;
  std::optional<std::string> host_sub;
  bool is_bot = false;
  std::int64_t devices = 0;
  std::int64_t finished_matches = 0;  // This and the next only for a player who was asked for by name.
  std::vector<std::string> live_matches;
};

struct LiveMatch {
  std::string id;
  match::Terms terms;
  match::People people;
  std::int64_t moves_made = 0;
};

struct LevelRating {
  std::string game;
  std::string level;
  rating::Rating rating{};
};

template <class T>
struct FirstOf {
  std::vector<T> items;
  std::int64_t total = 0;
};

class AdminStore {
 public:
  virtual ~AdminStore() = default;

  // Both texts must be valid UTF-8.
  virtual void log_command(std::string command, Utc at, Done<AdminLogId> done) = 0;
  virtual void log_outcome(AdminLogId id, std::string outcome, Done<Nothing> done) = 0;
  // The last `limit` entries before `id`, oldest first.
  virtual void admin_log_before(AdminLogId id, std::int64_t limit, Done<std::vector<AdminLogEntry>> done) = 0;

  virtual void voidable_matches(VoidableQuery query, Done<VoidableMatches> done) = 0;

  virtual void players_by_id(std::vector<match::PlayerId> ids, Done<std::vector<PlayerDetails>> done) = 0;
  virtual void player_details(identity::Nickname nickname, Utc now, Done<PlayerDetails> done) = 0;
  // Newest first.
  virtual void live_matches(std::int64_t limit, Done<FirstOf<LiveMatch>> done) = 0;
  virtual void level_ratings(Done<std::vector<LevelRating>> done) = 0;
};

}  // namespace daeguk::store
