// The SQL for tournaments. A change is planned in a read, where pairing may take its time, and then stored in
// a short write.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/store/results_feed.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/tournament_store.hpp"

namespace daeguk::store::tournaments {

struct Plan {
  std::string id;
  TournamentVersion version = 0;  // As it was read.
  std::int64_t first = 0;         // How many entries were already stored.
  tournament::Journal entries;
  FeedCursor heard = 0;
  std::optional<Utc> wake_at;
  bool changes_nothing = false;
  TournamentProgress progress;
};

Expected<Nothing> create(Connection& db, const std::string& id, const tournament::Terms& terms,
                         const Limits& limits);
Expected<Plan> plan(Connection& db, const std::string& id, std::vector<tournament::Command> commands, Utc now,
                    const Limits& limits);
Expected<TournamentProgress> commit(Connection& db, const Plan& plan, const Limits& limits);

// In the transaction that makes or ends one of its matches.
void wake(Connection& db, const std::string& id);
DueTournaments due(Connection& db, Utc now);

Expected<std::optional<StoredTournament>> load(Connection& db, const std::string& id,
                                               std::optional<TournamentVersion> known = {});
Expected<std::vector<TournamentSummary>> of_player(Connection& db, const identity::Nickname& nickname,
                                                   Utc now);

}  // namespace daeguk::store::tournaments
