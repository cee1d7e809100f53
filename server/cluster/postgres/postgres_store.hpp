// The store in PostgreSQL, which any number of servers may share. A match's writes are fenced by its owner's
// lease.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/cluster/match_directory.hpp"
#include "server/cluster/postgres/postgres_bus.hpp"
#include "server/store/postgres/outbox.hpp"
#include "server/store/sql/sql_store.hpp"

namespace daeguk::cluster {

// `commit` is only for matches that this server owns, and `due` gives only those. By the time of a
// `commit_unknown`, this server's epoch has ended.
class PostgresStore final : public store::SqlStore, public MatchDirectory {
 public:
  // Brings the schema up to date and takes a lease, or throws.
  PostgresStore(const Node& node, store::Calendar calendar, const Limits& limits, Utc now,
                const store::Hooks& hooks);

  void update_player(store::PlayerUpdate update, Done<store::Player> done) override;
  void admit_seek(match::PlayerId player, const match::Terms& terms, Utc now,
                  Done<store::Seeker> done) override;
  void commit(store::Commit commit, Done<store::Committed> done) override;
  void create_tournament(std::string id, tournament::Terms terms, Done<Nothing> done) override;
  void due(Utc now, Done<std::vector<std::string>> done) override;
  void purge_expired(Utc now) override;
  void check_health(Done<Nothing> done) override;

  // Hears of the changes to players that this server has not seen answered.
  void follow_outbox(std::function<void(const store::OutboxEvent&)> follower) {
    outbox_follower_ = std::move(follower);
  }

  MessageBus& bus() { return bus_; }
  void locate(std::vector<std::string> matches, Access access, Done<Owners> done) override;
  void commit_unowned(store::Commit commit, Done<store::Committed> done) override;

  // Takes no more messages, finishes the commits under way, and leaves its matches to the other servers.
  void hand_over(std::function<void()> done);

 private:
  static store::Hooks ending_epoch_on_unknown_commit(store::Hooks hooks, PostgresStore* store);
  template <class T, class Work>
  void submit_as_owner(store::DbWorker& worker, Work work, Done<T> done);
  void take_over(std::vector<std::string> matches, Done<Nothing> done);
  void poll_outbox();

  std::function<void(std::function<void()>)> post_;
  store::postgres::outbox::Reader outbox_;
  std::function<void(const store::OutboxEvent&)> outbox_follower_;
  bool polling_outbox_ = false;
  store::DbWorker
      appender_;  // Moves take no turn among the servers, and so never wait for another's transaction.
  PostgresBus bus_;
};

}  // namespace daeguk::cluster
