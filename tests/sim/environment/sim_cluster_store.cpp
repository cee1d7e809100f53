#include "tests/sim/environment/sim_cluster_store.hpp"

#include <algorithm>
#include <utility>

#include "server/store/sql/matches.hpp"
#include "server/store/sql/players.hpp"
#include "server/store/sqlite/sqlite_connection.hpp"

namespace daeguk::sim {

using store::Connection;

SimClusterStore::SimClusterStore(const std::string& database, const store::Calendar& calendar,
                                 const Limits& limits, const store::Hooks& hooks, Wiring wiring)
    : SqlStore(
          [&](Connection::Mode mode) { return std::make_unique<store::SqliteConnection>(database, mode); },
          calendar, limits, hooks),
      wiring_(std::move(wiring)) {}

void SimClusterStore::update_player(store::PlayerUpdate update, Done<store::Player> done) {
  const auto work = [this, update = std::move(update)](Connection& db) {
    auto player = store::players::update_player(db, update, calendar_);
    ++unanswered_updates_;
    if (const auto event = player ? store::OutboxEvent::of(update, *player) : std::nullopt)
      wiring_.append_to_outbox(*event);
    return player;
  };
  Done<store::Player> answer = [this, done = std::move(done)](Expected<store::Player> player) {
    --unanswered_updates_;
    done(std::move(player));
  };
  writer_.submit(work, after_pending_reads(std::move(answer)));
}

void SimClusterStore::commit(store::Commit commit, Done<store::Committed> done) {
  commit_for(wiring_.bus.epoch(), std::move(commit), std::move(done));
}

void SimClusterStore::commit_unowned(store::Commit commit, Done<store::Committed> done) {
  commit_for(no_epoch, std::move(commit), std::move(done));
}

void SimClusterStore::commit_for(Epoch owner, store::Commit commit, Done<store::Committed> done) {
  if (!wiring_.bus.holds_lease()) {
    wiring_.process.post([done = std::move(done)] { done(cluster::database_unreachable()); });
    return;
  }
  const auto work = [this, owner, epoch = wiring_.bus.epoch(),
                     commit = std::move(commit)](Connection& db) -> Expected<store::Committed> {
    SimLeases& leases = wiring_.leases;
    require(commit.terms || !leases.has(epoch) || leases.owner_of(commit.match) == epoch, "epoch ", epoch,
            " writes to match ", commit.match, ", which it does not own");
    if (!leases.has(epoch)) {
      wiring_.coverage.hit(Probe::fenced_commit);
      return cluster::database_unreachable();
    }
    auto committed = store::matches::commit(db, commit, limits_, calendar_);
    if (committed && commit.terms) leases.set_owner(commit.match, owner);
    return committed;
  };
  writer_.submit<store::Committed>(work, [this, done = std::move(done)](Expected<store::Committed> answer) {
    if (std::exchange(loses_answer_, false)) {
      wiring_.coverage.hit(Probe::lost_commit_answer);
      wiring_.bus.end_epoch();
      answer = store::commit_unknown();
    }
    done(std::move(answer));
  });
}

// Each server takes its share of the matches that nobody owns.
void SimClusterStore::due(Utc now, Done<std::vector<std::string>> done) {
  const auto work = [&leases = wiring_.leases, &coverage = wiring_.coverage, now,
                     epoch = wiring_.bus.epoch()](Connection& db) {
    const std::set<Epoch> all = leases.all();
    std::vector<std::string> own;
    for (const std::string& id : store::matches::due(db, now)) {
      const bool is_share =
          all.contains(epoch) && *std::next(all.begin(), id.front() % std::ssize(all)) == epoch;
      if (is_share && leases.owner_of(id) == no_epoch) {
        coverage.hit(Probe::takeover);
        leases.set_owner(id, epoch);
      }
      if (leases.owner_of(id) == epoch) own.push_back(id);
    }
    return own;
  };
  loader_.submit(work, std::move(done));
}

void SimClusterStore::locate(std::vector<std::string> matches, cluster::Access access, Done<Owners> done) {
  const auto work = [this, access, matches = std::move(matches),
                     epoch = wiring_.bus.epoch()](Connection& db) {
    Owners owners;
    for (const std::string& id : matches) {
      const auto live = db.one<std::int64_t>(
          "SELECT match_id IS NOT NULL FROM matches LEFT JOIN live ON match_id = id WHERE code = ?", id);
      if (!live) continue;
      const bool unowned = wiring_.leases.owner_of(id) == no_epoch;
      const bool read_as_it_is = unowned && live == 0 && access == cluster::Access::read;
      if (unowned) wiring_.coverage.hit(read_as_it_is ? Probe::read_without_lease : Probe::takeover);
      if (unowned && !read_as_it_is) wiring_.leases.set_owner(id, epoch);
      owners[id] = read_as_it_is ? cluster::any_server : wiring_.leases.owner_of(id);
    }
    return owners;
  };
  loader_.submit(work, std::move(done));
}

}  // namespace daeguk::sim
