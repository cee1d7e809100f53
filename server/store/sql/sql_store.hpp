// The store in any SQL database. One worker writes, one loads for rooms and sign-ins, one answers
// queries, and one decides for tournaments.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "server/core/limits.hpp"
#include "server/store/admin_store.hpp"
#include "server/store/calendar.hpp"
#include "server/store/queries.hpp"
#include "server/store/results_feed.hpp"
#include "server/store/sql/db_worker.hpp"
#include "server/store/store.hpp"

namespace daeguk::store {

// Destroying it finishes every commit that was handed over.
class SqlStore : public Store, public Queries, public AdminStore, public ResultsFeed, public TournamentStore {
 public:
  void claim(Claim claim, Done<Player> done) override;
  void sign_in(std::string token_hash, Utc now, Done<Player> done) override;
  void recover(std::string recovery_hash, std::string token_hash, Done<Player> done) override;
  void update_player(PlayerUpdate update, Done<Player> done) override;
  void admit_seek(match::PlayerId player, const match::Terms& terms, Utc now, Done<Seeker> done) override;
  void count_starts(match::PlayerId player, Done<StartCount> done) override;
  void commit(Commit commit, Done<Committed> done) override;
  void void_match(std::string match, Done<Nothing> done) override;
  void load(std::string match, Done<StoredMatch> done) override;
  void due(Utc now, Done<std::vector<std::string>> done) override;
  void purge_expired(Utc now) override;

  void ranking(RankingQuery query, Done<Ranking> done) override;
  void profile(identity::Nickname nickname, Utc now, Done<Profile> done) override;
  void history(HistoryQuery query, Done<History> done) override;
  void rating_history(identity::Nickname nickname, std::string game, Utc now,
                      Done<std::vector<RatingPoint>> done) override;
  void head_to_head(identity::Nickname nickname, identity::Nickname rival, Utc now,
                    Done<HeadToHead> done) override;
  void bots(Done<std::vector<Bot>> done) override;
  void stored_match(std::string match, Done<StoredMatch> done) override;
  void stored_tournament(std::string id, std::optional<TournamentVersion> known,
                         Done<std::optional<StoredTournament>> done) override;
  void tournaments_of(identity::Nickname nickname, Utc now,
                      Done<std::vector<TournamentSummary>> done) override;
  void check_health(Done<Nothing> done) override;

  void log_command(std::string command, Utc at, Done<AdminLogId> done) override;
  void log_outcome(AdminLogId id, std::string outcome, Done<Nothing> done) override;
  void admin_log_before(AdminLogId id, std::int64_t limit, Done<std::vector<AdminLogEntry>> done) override;
  void voidable_matches(VoidableQuery query, Done<VoidableMatches> done) override;
  void players_by_id(std::vector<match::PlayerId> ids, Done<std::vector<PlayerDetails>> done) override;
  void player_details(identity::Nickname nickname, Utc now, Done<PlayerDetails> done) override;
  void live_matches(std::int64_t limit, Done<FirstOf<LiveMatch>> done) override;
  void level_ratings(Done<std::vector<LevelRating>> done) override;

  void results_after(FeedCursor cursor, std::int64_t limit, Done<FeedPage> done) override;
  void claim_webhooks(Utc now, Utc until, std::int64_t limit, Done<std::vector<FeedEntry>> done) override;
  void settle_webhook(FeedCursor cursor, std::optional<Utc> retry_at, Done<Nothing> done) override;

  void create_tournament(std::string id, tournament::Terms terms, Done<Nothing> done) override;
  void advance_tournament(std::string id, std::vector<tournament::Command> commands, Utc now,
                          Done<TournamentProgress> done) override;
  void due_tournaments(Utc now, Done<DueTournaments> done) override;

  // For the stores of the library, the puzzles and the shared studies, which share these connections.
  Workers workers() { return {writer_, query_worker_}; }

 protected:
  using Connect = std::function<std::unique_ptr<Connection>(Connection::Mode)>;

  SqlStore(const Connect& connect, Calendar calendar, const Limits& limits, const Hooks& hooks);

  // Holds back the answer to a change until the loader has answered every read that began before it. The
  // caller then applies the change after those reads, and they cannot undo it.
  template <class T>
  Done<T> after_pending_reads(Done<T> done) {
    return [this, done = std::move(done)](Expected<T> changed) {
      changed ? loader_.barrier([done, changed] { done(changed); }) : done(std::move(changed));
    };
  }

  Calendar calendar_;
  Limits limits_;
  DbWorker writer_;  // Closes last, as only a writer can fold SQLite's WAL back into the file.
  DbWorker loader_;
  DbWorker query_worker_;
  DbWorker tournament_worker_;
};

}  // namespace daeguk::store
