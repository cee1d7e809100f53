// The store and the archive in PostgreSQL, which any number of servers may share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/store/postgres/outbox.hpp"
#include "server/store/postgres/postgres_bus.hpp"
#include "server/store/sql/sql_store.hpp"

namespace daeguk::store::postgres {

// `commit` is only for matches that this server owns, and `due` gives only those. After `unavailable` a write
// may have been stored all the same, but then this server's epoch has ended.
class PostgresStore final : public SqlStore, public Cluster {
 public:
  // Brings the schema up to date and takes a lease, or throws.
  PostgresStore(const Node& node, Calendar calendar, const Limits& limits, Utc now, const Hooks& hooks);

  void update_player(PlayerUpdate update, Done<Player> done) override;
  void commit(Commit commit, Done<Committed> done) override;
  void due(Utc now, Done<std::vector<std::string>> done) override;
  void purge_expired(Utc now) override;
  void check_health(Done<Nothing> done) override;

  MessageBus& bus() override { return bus_; }
  void locate(std::vector<std::string> matches, Done<Owners> done) override;
  void commit_unowned(Commit commit, Done<Committed> done) override;

  // Takes no more mail, finishes the commits under way, and leaves its matches to the other servers.
  void hand_over(std::function<void()> done);

 private:
  static Hooks resigning_on_unknown_commit(Hooks hooks, PostgresStore* store);
  template <class T, class Work>
  void submit_as_owner(DbWorker& lane, Work work, Done<T> done);
  void take_over(std::vector<std::string> matches, Done<Nothing> done);
  void poll_outbox();

  std::function<void(std::function<void()>)> post_;
  outbox::Reader outbox_;
  bool polling_outbox_ = false;
  DbWorker appender_;  // Moves take no turn among the servers, and so never wait for another's transaction.
  PostgresBus bus_;
};

}  // namespace daeguk::store::postgres
