#include "server/store/postgres/shared_store.hpp"

#include <utility>

#include "server/store/postgres/leases.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sql/matches.hpp"
#include "server/store/sql/players.hpp"
#include "server/store/sql/standings.hpp"

namespace daeguk::store::postgres {
namespace {

constexpr Lane::Shape appender_shape{Connection::Mode::append, 1024, Limits::none, Millis(4)};

// A writer may have to wait until a stalled server's lease has lapsed. And whatever cost this server its own
// may have left its other connections dead without a sign.
std::unique_ptr<Connection> connect_as(const Member& member, Connection::Mode mode) {
  return std::make_unique<Session>(member.url, mode,
                                   Pipeline::Options{member.name, 3 * member.term, member.losses});
}

// Returns the latest bulletin, which is of no concern to a server that has no connections yet.
std::int64_t set_up(const Member& member, const Calendar& calendar, Utc now) {
  Session db(member.url, Connection::Mode::write, {member.name});
  db.transaction([&] {
    // A migration may take any time, but a server that stalls here must not keep the others' lock.
    db.run("SELECT set_config('idle_in_transaction_session_timeout', CAST(? AS text), true)",
           std::int64_t{member.term.count()});
    update_schema(db);
    const auto zone = standings::zone(db);
    if (zone != calendar.zone() && leases::any_held(db)) {
      throw std::runtime_error("its other servers have the timezone " + zone.value_or("") +
                               "; stop them all to change it");
    }
    standings::follow_calendar(db, calendar, now);
  });
  return bulletins::latest(db);
}

}  // namespace

SharedStore::SharedStore(const Member& member, Calendar calendar, const Limits& limits, Utc now,
                         const Outlets& outlets) try
    : SqlStore([&](Connection::Mode mode) { return connect_as(member, mode); }, calendar, limits,
               resigning_in_doubt(outlets, this)),
      post_(outlets.post),
      bulletins_(member.name, set_up(member, calendar, now)),
      appender_(connect_as(member, appender_shape.mode), appender_shape, resigning_in_doubt(outlets, this)),
      membership_(member, outlets, [this] { read_bulletins(); }) {
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + member.url.shown() + ": " + error.what());
}

// A room whose commit is in doubt no longer knows its own journal. Under a new epoch every room starts from
// what is stored, and by then the commit has either happened or never will.
Outlets SharedStore::resigning_in_doubt(Outlets outlets, SharedStore* store) {
  outlets.doubted = [store, post = outlets.post] { post([store] { store->membership_.resign(); }); };
  return outlets;
}

// The database would refuse the work of an epoch that has ended, but would fail the rest of its batch with
// it.
template <class T, class Work>
void SharedStore::submit_as_owner(Lane& lane, Work work, Done<T> done) {
  if (!membership_.in_force()) {
    post_([done = std::move(done)] { done(out_of_touch()); });
    return;
  }
  lane.submit(
      [work = std::move(work), epoch = membership_.epoch(),
       ending = membership_.ending()](Connection& db) -> Or<T> {
        if (ending.stop_requested()) return out_of_touch();
        dynamic_cast<Session&>(db).act_for(epoch);
        return work(db, epoch);
      },
      std::move(done));
}

void SharedStore::commit(Commit commit, Done<Committed> done) {
  Lane& lane = matches::only_appends(commit) ? appender_ : writer_;
  submit_as_owner(
      lane,
      [&limits = limits_, &calendar = calendar_, commit = std::move(commit)](
          Connection& db, Epoch /*epoch*/) { return matches::commit(db, commit, limits, calendar); },
      std::move(done));
}

void SharedStore::commit_unowned(Commit commit, Done<Committed> done) {
  submit_as_owner(
      writer_,
      [&limits = limits_, &calendar = calendar_, commit = std::move(commit)](Connection& db,
                                                                             Epoch /*epoch*/) {
        auto committed = matches::commit(db, commit, limits, calendar);
        if (committed) leases::disown(db, commit.match);
        return committed;
      },
      std::move(done));
}

void SharedStore::amend(Amendment amendment, Done<Player> done) {
  const std::string signature = bulletins_.sign();
  const auto answered = [this, signature, done = std::move(done)](const Or<Player>& player) {
    bulletins_.answered(signature, !player && player.error().message == in_doubt().message);
    done(player);
  };
  writer_.submit(
      [&calendar = calendar_, signature, amendment = std::move(amendment)](Connection& db) {
        auto player = players::amend(db, amendment, calendar);
        if (player) bulletins::post(db, signature, amendment, *player);
        return player;
      },
      behind_reads<Player>(answered));
}

void SharedStore::due(Utc now, Done<std::vector<std::string>> done) {
  using Ids = std::vector<std::string>;
  const auto adopted = [this, now, done = std::move(done)](const Or<Nothing>& taken) {
    const auto list = [now](Connection& db, Epoch epoch) { return leases::due(db, epoch, now); };
    taken ? submit_as_owner<Ids>(loader_, list, done) : done(taken.error());
  };
  // The search is a read, so that the other servers' writers do not wait for it.
  submit_as_owner<Ids>(
      loader_, [now](Connection& db, Epoch epoch) { return leases::share_of_orphans(db, epoch, now); },
      [this, adopted](Or<Ids> orphans) {
        if (!orphans) {
          adopted(orphans.error());
          return;
        }
        take_over(std::move(*orphans), adopted);
      });
}

void SharedStore::locate(std::vector<std::string> matches, Done<Owners> done) {
  const auto look = [matches = std::move(matches)](Connection& db) { return leases::owners(db, matches); };
  loader_.submit<Owners>(look, [this, look, done = std::move(done)](Or<Owners> owners) {
    std::vector<std::string> orphans;
    for (const auto& [id, owner] : owners ? *owners : Owners{}) {
      if (owner == no_epoch) orphans.push_back(id);
    }
    if (orphans.empty()) {
      done(std::move(owners));
      return;
    }
    take_over(std::move(orphans), [this, look, done](const Or<Nothing>& taken) {
      taken ? loader_.submit(look, done) : done(taken.error());
    });
  });
}

void SharedStore::take_over(std::vector<std::string> matches, Done<Nothing> done) {
  if (matches.empty()) {
    done(Nothing{});
    return;
  }
  submit_as_owner(
      writer_,
      [matches = std::move(matches)](Connection& db, Epoch epoch) {
        leases::take_over(db, epoch, matches);
        return Nothing{};
      },
      std::move(done));
}

void SharedStore::tidy(Utc now) {
  SqlStore::tidy(now);
  writer_.submit<Nothing>(
      [](Connection& db) {
        bulletins::drop_old(db);
        return Nothing{};
      },
      [](const Or<Nothing>& /*tried_again_soon*/) {});
}

void SharedStore::check_health(Done<Nothing> done) {
  membership_.in_force() ? SqlStore::check_health(std::move(done)) : done(out_of_touch());
}

// On the loader, so that a sign-in that missed a change is answered before the change is heard of.
void SharedStore::read_bulletins() {
  if (std::exchange(reading_bulletins_, true)) return;
  using All = std::vector<bulletins::Posted>;
  loader_.submit<All>([last = bulletins_.last()](Connection& db) { return bulletins::read(db, last); },
                      [this](const Or<All>& all) {
                        reading_bulletins_ = false;
                        if (!all) return;
                        for (const Bulletin& bulletin : bulletins_.take(*all)) membership_.announce(bulletin);
                      });
}

void SharedStore::hand_over(std::function<void()> done) {
  membership_.detach();
  const auto after = [](Lane& lane, std::function<void()> then) {
    return [&lane, then = std::move(then)] { lane.after_the_rest(then); };
  };
  const std::function<void()> retire = [this, done = std::move(done)] {
    membership_.retire();
    done();
  };
  membership_.in_force() ? after(loader_, after(appender_, after(writer_, retire)))() : retire();
}

}  // namespace daeguk::store::postgres
