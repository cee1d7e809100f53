#include "server/store/sql/sql_store.hpp"

#include <utility>

#include "server/store/sql/admin.hpp"
#include "server/store/sql/feed.hpp"
#include "server/store/sql/history.hpp"
#include "server/store/sql/level_ratings.hpp"
#include "server/store/sql/matches.hpp"
#include "server/store/sql/players.hpp"
#include "server/store/sql/ranking.hpp"
#include "server/store/sql/standings.hpp"
#include "server/store/sql/starts.hpp"
#include "server/store/sql/tournaments.hpp"

namespace daeguk::store {
namespace {

using Mode = Connection::Mode;

// The writer and the loader each have at most one request for each room and each connection, which bounds
// their queues. A sync costs as much as several moves do, so a busy writer lets them gather.
constexpr DbWorker::Options writer_options{Mode::write, 1024, Limits::none, Millis(4)};
constexpr DbWorker::Options loader_options{Mode::read, 64, Limits::none, {}, "loader"};
constexpr DbWorker::Options query_worker_options{Mode::read, 1, 1024, {}, "query worker"};
constexpr DbWorker::Options tournament_worker_options{Mode::read, 1, 1024, {}, "tournament worker"};

// A write that always reaches the disk. A transaction that changes nothing succeeds on a full one.
Nothing touch(Connection& db) {
  db.run(
      "INSERT INTO settings (name, value) VALUES ('probe', 'tick') ON CONFLICT (name)"
      " DO UPDATE SET value = CASE settings.value WHEN 'tick' THEN 'tock' ELSE 'tick' END");
  return {};
}

// What this throws is logged, and the operator will want to know which match it was.
Expected<StoredMatch> load_naming_damage(Connection& db, const std::string& id) try {
  return matches::load(db, id);
} catch (const StorageError&) {
  throw;
} catch (const std::runtime_error& damage) {
  throw std::runtime_error("match " + id + " is damaged: " + damage.what());
}

Expected<Profile> read_profile(Connection& db, const identity::Nickname& nickname, Utc now,
                               const Calendar& calendar) {
  const auto player = players::find(db, nickname.key, now);
  if (!player) return no_such_player(nickname.shown);
  constexpr std::int64_t recent_count = 20;
  Profile profile{.nickname = player->nickname,
                  .matches = history::page(db, {nickname, now, recent_count})->matches,
                  .id = player->id,
                  .is_bot = players::is_bot(db, player->id)};
  for (const rules::GameType* game : rules::games()) {
    if (auto standing = ranking::by_wins(db, *player, {.game = std::string(game->name)}, calendar)) {
      profile.games.emplace(game->name, std::move(*standing));
    }
  }
  return profile;
}

}  // namespace

SqlStore::SqlStore(const Connect& connect, Calendar calendar, const Limits& limits, const Hooks& hooks)
    : calendar_(calendar),
      limits_(limits),
      writer_(connect(writer_options.mode), writer_options, hooks),
      loader_(connect(loader_options.mode), loader_options, hooks),
      query_worker_(connect(query_worker_options.mode), query_worker_options, hooks),
      tournament_worker_(connect(tournament_worker_options.mode), tournament_worker_options, hooks) {}

void SqlStore::claim(Claim claim, Done<Player> done) {
  writer_.submit(
      [this, claim = std::move(claim)](Connection& db) { return players::claim(db, claim, limits_); },
      std::move(done));
}

void SqlStore::sign_in(std::string token_hash, Utc now, Done<Player> done) {
  loader_.submit(
      [hash = std::move(token_hash), now](Connection& db) { return players::sign_in(db, hash, now); },
      std::move(done));
}

void SqlStore::recover(std::string recovery_hash, std::string token_hash, Done<Player> done) {
  writer_.submit([code = std::move(recovery_hash), token = std::move(token_hash)](
                     Connection& db) { return players::recover(db, code, token); },
                 std::move(done));
}

void SqlStore::update_player(PlayerUpdate update, Done<Player> done) {
  writer_.submit([this, update = std::move(update)](
                     Connection& db) { return players::update_player(db, update, calendar_); },
                 after_pending_reads(std::move(done)));
}

void SqlStore::admit_seek(match::PlayerId player, const match::Terms& terms, Utc now, Done<Seeker> done) {
  const auto work = [this, player, &game = *terms.game, now](Connection& db) {
    return starts::admit_seek(db, player, game, now, limits_);
  };
  loader_.submit(work, std::move(done));
}

void SqlStore::count_starts(match::PlayerId player, Done<StartCount> done) {
  loader_.submit([player](Connection& db) { return starts::count(db, player); }, std::move(done));
}

void SqlStore::void_match(std::string match, Done<Nothing> done) {
  writer_.submit(
      [this, id = std::move(match)](Connection& db) { return matches::void_match(db, id, calendar_); },
      after_pending_reads(std::move(done)));
}

void SqlStore::commit(Commit commit, Done<Committed> done) {
  writer_.submit([this, commit = std::move(commit)](
                     Connection& db) { return matches::commit(db, commit, limits_, calendar_); },
                 std::move(done));
}

void SqlStore::load(std::string match, Done<StoredMatch> done) {
  loader_.submit([id = std::move(match)](Connection& db) { return load_naming_damage(db, id); },
                 std::move(done));
}

void SqlStore::due(Utc now, Done<std::vector<std::string>> done) {
  loader_.submit([now](Connection& db) { return matches::due(db, now); }, std::move(done));
}

void SqlStore::purge_expired(Utc now) {
  writer_.submit<Nothing>(
      [now, days = limits_.prune_after_days](Connection& db) {
        if (days > 0) matches::prune(db, now - std::chrono::days(days));
        players::drop_lapsed(db, now);
        standings::drop_past_periods(db, now);
        return touch(db);
      },
      [](const Expected<Nothing>& /*tried_again_soon*/) {});
}

void SqlStore::check_health(Done<Nothing> done) {
  writer_.healthy() ? done(Nothing{}) : writer_.submit(touch, std::move(done));
}

void SqlStore::ranking(RankingQuery query, Done<Ranking> done) {
  query_worker_.submit(
      [this, query = std::move(query)](Connection& db) { return ranking::page(db, query, calendar_); },
      std::move(done));
}

void SqlStore::profile(identity::Nickname nickname, Utc now, Done<Profile> done) {
  query_worker_.submit([this, nickname = std::move(nickname),
                        now](Connection& db) { return read_profile(db, nickname, now, calendar_); },
                       std::move(done));
}

void SqlStore::history(HistoryQuery query, Done<History> done) {
  query_worker_.submit([query = std::move(query)](Connection& db) { return history::page(db, query); },
                       std::move(done));
}

void SqlStore::rating_history(identity::Nickname nickname, std::string game, Utc now,
                              Done<std::vector<RatingPoint>> done) {
  query_worker_.submit([nickname = std::move(nickname), game = std::move(game),
                        now](Connection& db) { return history::ratings(db, nickname, game, now); },
                       std::move(done));
}

void SqlStore::head_to_head(identity::Nickname nickname, identity::Nickname rival, Utc now,
                            Done<HeadToHead> done) {
  query_worker_.submit([nickname = std::move(nickname), rival = std::move(rival),
                        now](Connection& db) { return history::head_to_head(db, nickname, rival, now); },
                       std::move(done));
}

void SqlStore::bots(Done<std::vector<Bot>> done) { query_worker_.submit(players::bots, std::move(done)); }

void SqlStore::stored_match(std::string match, Done<StoredMatch> done) {
  query_worker_.submit([id = std::move(match)](Connection& db) { return load_naming_damage(db, id); },
                       std::move(done));
}

void SqlStore::stored_tournament(std::string id, std::optional<TournamentVersion> known,
                                 Done<std::optional<StoredTournament>> done) {
  query_worker_.submit(
      [id = std::move(id), known](Connection& db) { return tournaments::load(db, id, known); },
      std::move(done));
}

void SqlStore::tournaments_of(identity::Nickname nickname, Utc now,
                              Done<std::vector<TournamentSummary>> done) {
  query_worker_.submit([nickname = std::move(nickname),
                        now](Connection& db) { return tournaments::of_player(db, nickname, now); },
                       std::move(done));
}

void SqlStore::log_command(std::string command, Utc at, Done<AdminLogId> done) {
  writer_.submit(
      [command = std::move(command), at](Connection& db) { return admin::log_command(db, command, at); },
      std::move(done));
}

void SqlStore::log_outcome(AdminLogId id, std::string outcome, Done<Nothing> done) {
  writer_.submit(
      [id, outcome = std::move(outcome)](Connection& db) { return admin::log_outcome(db, id, outcome); },
      std::move(done));
}

void SqlStore::admin_log_before(AdminLogId id, std::int64_t limit, Done<std::vector<AdminLogEntry>> done) {
  query_worker_.submit([id, limit](Connection& db) { return admin::log_before(db, id, limit); },
                       std::move(done));
}

void SqlStore::voidable_matches(VoidableQuery query, Done<VoidableMatches> done) {
  query_worker_.submit(
      [query = std::move(query)](Connection& db) { return admin::voidable_matches(db, query); },
      std::move(done));
}

void SqlStore::players_by_id(std::vector<match::PlayerId> ids, Done<std::vector<PlayerDetails>> done) {
  query_worker_.submit([ids = std::move(ids)](Connection& db) { return admin::players_by_id(db, ids); },
                       std::move(done));
}

void SqlStore::player_details(identity::Nickname nickname, Utc now, Done<PlayerDetails> done) {
  query_worker_.submit([nickname = std::move(nickname),
                        now](Connection& db) { return admin::player_details(db, nickname, now); },
                       std::move(done));
}

void SqlStore::level_ratings(Done<std::vector<LevelRating>> done) {
  query_worker_.submit([](Connection& db) { return store::level_ratings::all(db); }, std::move(done));
}

void SqlStore::live_matches(std::int64_t limit, Done<FirstOf<LiveMatch>> done) {
  query_worker_.submit([limit](Connection& db) { return admin::live_matches(db, limit); }, std::move(done));
}

void SqlStore::results_after(FeedCursor cursor, std::int64_t limit, Done<FeedPage> done) {
  query_worker_.submit([cursor, limit](Connection& db) { return feed::after(db, cursor, limit); },
                       std::move(done));
}

// It looks before it writes, since it is asked every second and a write takes a turn among all the servers.
void SqlStore::claim_webhooks(Utc now, Utc until, std::int64_t limit, Done<std::vector<FeedEntry>> done) {
  const auto claim = [now, until, limit](Connection& db) {
    return feed::claim_webhooks(db, now, until, limit);
  };
  query_worker_.submit<bool>([now](Connection& db) { return feed::any_webhook_due(db, now); },
                             [this, claim, done = std::move(done)](const Expected<bool>& any) {
                               any && *any ? writer_.submit(claim, done) : done(std::vector<FeedEntry>());
                             });
}

void SqlStore::settle_webhook(FeedCursor cursor, std::optional<Utc> retry_at, Done<Nothing> done) {
  writer_.submit([cursor, retry_at](Connection& db) { return feed::settle_webhook(db, cursor, retry_at); },
                 std::move(done));
}

void SqlStore::create_tournament(std::string id, tournament::Terms terms, Done<Nothing> done) {
  writer_.submit([this, id = std::move(id), terms = std::move(terms)](
                     Connection& db) { return tournaments::create(db, id, terms, limits_); },
                 std::move(done));
}

void SqlStore::advance_tournament(std::string id, std::vector<tournament::Command> commands, Utc now,
                                  Done<TournamentProgress> done) {
  const auto planned = [this, done = std::move(done)](Expected<tournaments::Plan> plan) {
    if (!plan || plan->changes_nothing) {
      plan ? done(std::move(plan->progress)) : done(plan.error());
      return;
    }
    writer_.submit(
        [this, plan = std::move(*plan)](Connection& db) { return tournaments::commit(db, plan, limits_); },
        done);
  };
  tournament_worker_.submit<tournaments::Plan>(
      [this, id = std::move(id), commands = std::move(commands), now](Connection& db) {
        return tournaments::plan(db, id, commands, now, limits_);
      },
      planned);
}

void SqlStore::due_tournaments(Utc now, Done<DueTournaments> done) {
  tournament_worker_.submit([now](Connection& db) { return tournaments::due(db, now); }, std::move(done));
}

}  // namespace daeguk::store
