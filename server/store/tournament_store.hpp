// Storage as tournaments see it. Every call returns at once, and answers later on the I/O thread.
//
// A tournament has no owner. Any server may read one, decide, and append to its journal, which succeeds only
// if the journal is still as it was read (optimistic concurrency).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/tournament/decide.hpp"

namespace daeguk::store {

using TournamentVersion = std::int64_t;

struct StoredTournament {
  tournament::Terms terms;
  tournament::Journal journal;
  tournament::News news;  // What the journal has yet to take in.
  TournamentVersion version = 0;
  std::unordered_map<match::PlayerId, std::string> nicknames;  // Of the entrants and the organiser.
};

struct TournamentSummary {
  std::string id;
  tournament::Terms terms;
  tournament::Status status;
  std::int64_t players;
};

// What has been stored, and what is left for the caller to do.
struct TournamentProgress {
  std::vector<std::optional<Refusal>> refusals;  // One for each command.
  tournament::Status status = tournament::Status::open;
  std::optional<tournament::Ending> ending;
  int round = 0;
  std::vector<tournament::MatchOrder> to_make;
  std::vector<std::string> withdrawn;  // Matches that their rooms are yet to abort.
};

struct DueTournaments {
  std::vector<std::string> ids;
  bool any_in_play = false;
};

inline Refusal no_such_tournament(std::string_view id) {
  return {Code::no_such_tournament, "there is no tournament " + in_quotes(id)};
}

class TournamentStore {
 public:
  virtual ~TournamentStore() = default;

  virtual void create_tournament(std::string id, tournament::Terms terms, Done<Nothing> done) = 0;
  // Has it hear its news, decide these commands and do what is due, all on a worker. `stale_turn` means that
  // another server wrote first, and nothing was stored.
  virtual void advance_tournament(std::string id, std::vector<tournament::Command> commands, Utc now,
                                  Done<TournamentProgress> done) = 0;
  virtual void due_tournaments(Utc now, Done<DueTournaments> done) = 0;
};

}  // namespace daeguk::store
