#include "server/cluster/postgres/postgres_store.hpp"

#include <utility>

#include "server/cluster/postgres/leases.hpp"
#include "server/cluster/postgres/rolling_upgrade.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sql/matches.hpp"
#include "server/store/sql/players.hpp"
#include "server/store/sql/standings.hpp"
#include "server/store/sql/starts.hpp"
#include "server/store/sql/tournaments.hpp"

namespace daeguk::cluster {

namespace outbox = store::postgres::outbox;

namespace {

constexpr store::DbWorker::Options appender_options{store::Connection::Mode::append, 1024, Limits::none,
                                                    Millis(4)};

// A writer may have to wait until a stalled server's lease has lapsed. And whatever cost this server its own
// may have left its other connections dead without a sign.
std::unique_ptr<store::Connection> connect_as(const Node& node, store::Connection::Mode mode) {
  return std::make_unique<PostgresConnection>(
      node.url, mode, store::postgres::Pipeline::Options{node.name, 3 * node.term, node.losses});
}

// Returns the latest outbox event, which is of no concern to a server that has no connections yet.
std::int64_t set_up(const Node& node, const store::Calendar& calendar, Utc now) {
  PostgresConnection db(node.url, store::Connection::Mode::write, {node.name});
  db.transaction([&] {
    // A migration may take any time, but a server that stalls here must not keep the others' lock.
    db.run("SELECT set_config('idle_in_transaction_session_timeout', CAST(? AS text), true)",
           std::int64_t{node.term.count()});
    store::postgres::update_schema(db);
    const auto zone = store::standings::zone(db);
    if (zone != calendar.zone() && store::postgres::is_being_served(db)) {
      throw std::runtime_error("its other servers have the timezone " + zone.value_or("") +
                               "; stop them all to change it");
    }
    store::standings::follow_calendar(db, calendar, now);
  });
  return outbox::latest(db);
}

Expected<store::Committed> commit_for_all_servers(store::Connection& db, const store::Commit& commit,
                                                  const Limits& limits, const store::Calendar& calendar) {
  const auto readable = rolling_upgrade::for_all_servers(db, commit);
  return readable ? store::matches::commit(db, *readable, limits, calendar) : readable.error();
}

}  // namespace

PostgresStore::PostgresStore(const Node& node, store::Calendar calendar, const Limits& limits, Utc now,
                             const store::Hooks& hooks) try
    : store
  ::SqlStore([&](store::Connection::Mode mode) { return connect_as(node, mode); }, calendar, limits,
             ending_epoch_on_unknown_commit(hooks, this)),
      post_(hooks.post), outbox_(node.name, set_up(node, calendar, now)),
      appender_(connect_as(node, appender_options.mode), appender_options,
                ending_epoch_on_unknown_commit(hooks, this)),
      bus_(node, hooks, [this] { poll_outbox(); }) {}
catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + node.url.shown() + ": " + error.what());
}

// A room whose commit has an unknown outcome no longer knows its own journal. Under a new epoch every room
// starts from what is stored, and by then the commit has either happened or never will.
store::Hooks PostgresStore::ending_epoch_on_unknown_commit(store::Hooks hooks, PostgresStore* store) {
  hooks.commit_unknown = [store, post = hooks.post] { post([store] { store->bus_.end_epoch(); }); };
  return hooks;
}

// The database would refuse the work of an epoch that has ended, but would fail the rest of its batch with
// it.
template <class T, class Work>
void PostgresStore::submit_as_owner(store::DbWorker& worker, Work work, Done<T> done) {
  if (!bus_.holds_lease()) {
    post_([done = std::move(done)] { done(database_unreachable()); });
    return;
  }
  worker.submit(
      [work = std::move(work), epoch = bus_.epoch(),
       ending = bus_.ending()](store::Connection& db) -> Expected<T> {
        if (ending.stop_requested()) return database_unreachable();
        dynamic_cast<PostgresConnection&>(db).set_fencing_token(epoch);
        return work(db, epoch);
      },
      std::move(done));
}

void PostgresStore::commit(store::Commit commit, Done<store::Committed> done) {
  store::DbWorker& worker = store::matches::only_appends(commit) ? appender_ : writer_;
  submit_as_owner(
      worker,
      [&limits = limits_, &calendar = calendar_, commit = std::move(commit)](store::Connection& db,
                                                                             Epoch /*epoch*/) {
        return commit_for_all_servers(db, commit, limits, calendar);
      },
      std::move(done));
}

void PostgresStore::commit_unowned(store::Commit commit, Done<store::Committed> done) {
  submit_as_owner(
      writer_,
      [&limits = limits_, &calendar = calendar_, commit = std::move(commit)](store::Connection& db,
                                                                             Epoch /*epoch*/) {
        auto committed = commit_for_all_servers(db, commit, limits, calendar);
        if (committed && !committed->same_as) leases::disown(db, commit.match);
        return committed;
      },
      std::move(done));
}

void PostgresStore::admit_seek(match::PlayerId player, const match::Terms& terms, Utc now,
                               Done<store::Seeker> done) {
  loader_.submit(
      [this, player, terms, now](store::Connection& db) -> Expected<store::Seeker> {
        if (auto refusal = rolling_upgrade::refuse_terms(db, terms)) return *refusal;
        return store::starts::admit_seek(db, player, *terms.game, now, limits_);
      },
      std::move(done));
}

void PostgresStore::update_player(store::PlayerUpdate update, Done<store::Player> done) {
  const std::string origin = outbox_.next_origin();
  const auto answered = [this, origin, done = std::move(done)](const Expected<store::Player>& player) {
    outbox_.answered(origin, !player && player.error().code == Code::commit_unknown);
    done(player);
  };
  writer_.submit(
      [&calendar = calendar_, origin,
       update = std::move(update)](store::Connection& db) -> Expected<store::Player> {
        if (auto refusal = rolling_upgrade::refuse_update(db, update)) return *refusal;
        auto player = store::players::update_player(db, update, calendar);
        if (player) outbox::append(db, origin, update, *player);
        return player;
      },
      after_pending_reads<store::Player>(answered));
}

void PostgresStore::create_tournament(std::string id, tournament::Terms terms, Done<Nothing> done) {
  writer_.submit(
      [&limits = limits_, id = std::move(id),
       terms = std::move(terms)](store::Connection& db) -> Expected<Nothing> {
        if (auto refusal = rolling_upgrade::refuse_tournament(db)) return *refusal;
        return store::tournaments::create(db, id, terms, limits);
      },
      std::move(done));
}

void PostgresStore::due(Utc now, Done<std::vector<std::string>> done) {
  using Ids = std::vector<std::string>;
  const auto adopted = [this, now, done = std::move(done)](const Expected<Nothing>& taken) {
    const auto list = [now](store::Connection& db, Epoch epoch) { return leases::due(db, epoch, now); };
    taken ? submit_as_owner<Ids>(loader_, list, done) : done(taken.error());
  };
  // The search is a read, so that the other servers' writers do not wait for it.
  submit_as_owner<Ids>(
      loader_, [now](store::Connection& db, Epoch epoch) { return leases::share_of_orphans(db, epoch, now); },
      [this, adopted](Expected<Ids> orphans) {
        if (!orphans) {
          adopted(orphans.error());
          return;
        }
        take_over(std::move(*orphans), adopted);
      });
}

void PostgresStore::locate(std::vector<std::string> matches, Access access, Done<Owners> done) {
  const auto look = [matches = std::move(matches)](store::Connection& db) {
    return leases::owners(db, matches);
  };
  loader_.submit<Owners>(look, [this, look, access, done = std::move(done)](Expected<Owners> owners) {
    std::vector<std::string> orphans;
    for (const auto& [id, owner] : owners ? *owners : Owners{}) {
      if (owner == no_epoch || (owner == any_server && access == Access::write)) orphans.push_back(id);
    }
    if (orphans.empty()) {
      done(std::move(owners));
      return;
    }
    take_over(std::move(orphans), [this, look, done](const Expected<Nothing>& taken) {
      taken ? loader_.submit(look, done) : done(taken.error());
    });
  });
}

void PostgresStore::take_over(std::vector<std::string> matches, Done<Nothing> done) {
  if (matches.empty()) {
    done(Nothing{});
    return;
  }
  submit_as_owner(
      writer_,
      [matches = std::move(matches)](store::Connection& db, Epoch epoch) {
        leases::take_over(db, epoch, matches);
        return Nothing{};
      },
      std::move(done));
}

void PostgresStore::purge_expired(Utc now) {
  store::SqlStore::purge_expired(now);
  writer_.submit<Nothing>(
      [](store::Connection& db) {
        outbox::drop_old(db);
        return Nothing{};
      },
      [](const Expected<Nothing>& /*tried_again_soon*/) {});
}

void PostgresStore::check_health(Done<Nothing> done) {
  bus_.holds_lease() ? store::SqlStore::check_health(std::move(done)) : done(database_unreachable());
}

// On the loader, so that a sign-in that missed a change is answered before the change is heard of.
void PostgresStore::poll_outbox() {
  if (std::exchange(polling_outbox_, true)) return;
  using All = std::vector<outbox::Row>;
  loader_.submit<All>([last = outbox_.last()](store::Connection& db) { return outbox::read(db, last); },
                      [this](const Expected<All>& all) {
                        polling_outbox_ = false;
                        if (!all) return;
                        for (const store::OutboxEvent& event : outbox_.take(*all)) {
                          if (outbox_follower_) outbox_follower_(event);
                        }
                      });
}

void PostgresStore::hand_over(std::function<void()> done) {
  bus_.detach();
  outbox_follower_ = nullptr;
  const auto after = [](store::DbWorker& worker, std::function<void()> then) {
    return [&worker, then = std::move(then)] { worker.barrier(then); };
  };
  const std::function<void()> retire = [this, done = std::move(done)] {
    bus_.retire();
    done();
  };
  bus_.holds_lease() ? after(loader_, after(appender_, after(writer_, retire)))() : retire();
}

}  // namespace daeguk::cluster
