// The store and the archive in PostgreSQL, which any number of servers may share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/store/postgres/bulletins.hpp"
#include "server/store/postgres/membership.hpp"
#include "server/store/sql/sql_store.hpp"

namespace daeguk::store::postgres {

// `commit` is only for matches that this server owns, and `due` gives only those. After `unavailable` a write
// may have been stored all the same, but then this server's epoch has ended.
class SharedStore final : public SqlStore, public Cluster {
 public:
  // Brings the schema up to date and takes a lease, or throws.
  SharedStore(const Member& member, Calendar calendar, const Limits& limits, Utc now, const Outlets& outlets);

  void amend(Amendment amendment, Done<Player> done) override;
  void commit(Commit commit, Done<Committed> done) override;
  void due(Utc now, Done<std::vector<std::string>> done) override;
  void tidy(Utc now) override;
  void check_health(Done<Nothing> done) override;

  Link& link() override { return membership_; }
  void locate(std::vector<std::string> matches, Done<Owners> done) override;
  void commit_unowned(Commit commit, Done<Committed> done) override;

  // Takes no more mail, finishes the commits under way, and leaves its matches to the other servers.
  void hand_over(std::function<void()> done);

 private:
  static Outlets resigning_in_doubt(Outlets outlets, SharedStore* store);
  template <class T, class Work>
  void submit_as_owner(Lane& lane, Work work, Done<T> done);
  void take_over(std::vector<std::string> matches, Done<Nothing> done);
  void read_bulletins();

  std::function<void(std::function<void()>)> post_;
  bulletins::Reader bulletins_;
  bool reading_bulletins_ = false;
  Lane appender_;  // Moves take no turn among the servers, and so never wait for another's transaction.
  Membership membership_;
};

}  // namespace daeguk::store::postgres
