// One process's store in a cluster: the real SQL on the one simulated disk, with the fencing, the directory
// and the outbox that `PostgresStore` has from its database.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/cluster/match_directory.hpp"
#include "server/store/outbox_event.hpp"
#include "server/store/sql/sql_store.hpp"
#include "tests/sim/environment/sim_bus.hpp"

namespace daeguk::sim {

class SimClusterStore final : public store::SqlStore, public cluster::MatchDirectory {
 public:
  struct Wiring {
    SimProcess& process;
    SimBus& bus;
    SimLeases& leases;
    Coverage& coverage;
    std::function<void(const store::OutboxEvent&)> append_to_outbox;
  };

  SimClusterStore(const std::string& database, const store::Calendar& calendar, const Limits& limits,
                  const store::Hooks& hooks, Wiring wiring);

  void update_player(store::PlayerUpdate update, Done<store::Player> done) override;
  void commit(store::Commit commit, Done<store::Committed> done) override;
  void due(Utc now, Done<std::vector<std::string>> done) override;
  void locate(std::vector<std::string> matches, cluster::Access access, Done<Owners> done) override;
  void commit_unowned(store::Commit commit, Done<store::Committed> done) override;

  // The outbox is read by the loader.
  void after_reads(std::function<void()> then) { loader_.barrier(std::move(then)); }
  bool has_unanswered_update() const { return unanswered_updates_ > 0; }
  // The next commit is stored, and its answer lost.
  void lose_next_answer(bool loses) { loses_answer_ = loses; }

 private:
  void commit_for(Epoch owner, store::Commit commit, Done<store::Committed> done);

  Wiring wiring_;
  int unanswered_updates_ = 0;
  bool loses_answer_ = false;
};

}  // namespace daeguk::sim
