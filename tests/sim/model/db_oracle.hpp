// What is really stored, read with SQL of its own over a connection of its own. All that clients are told is
// held against it.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "server/store/sqlite/sqlite_connection.hpp"
#include "tests/sim/model/match_model.hpp"

namespace daeguk::sim {

struct Account {
  std::string nickname;
  std::string status;
  bool lapses = false;
  bool ever_inactive = false;
};

class Ledger {
 public:
  // Sees each new row just before its match takes it in. `result` is there for the last.
  using Witness = std::function<void(const History&, const JournalRow&)>;

  explicit Ledger(Witness witness) : witness_(std::move(witness)) {}

  void open(const std::string& path) { db_.emplace(path, store::Connection::Mode::read); }
  void close() { db_.reset(); }
  store::Connection& db() { return *db_; }

  // Takes in what has been committed since the last time. Returns whether the players, the results or the
  // standings have changed.
  bool catch_up();
  // Reads everything again, and requires all that was ever there.
  void require_nothing_lost();

  const std::deque<History>& matches() const { return matches_; }
  const History* find(std::string_view id) const;
  const std::map<PlayerId, Account>& accounts() const { return accounts_; }
  // Whose a token is or was, and whether it would sign them in now.
  std::optional<PlayerId> owner(const std::string& token_hash) const;
  bool admits(const std::string& token_hash) const;
  // Rises whenever `catch_up` returns true.
  int revision() const { return revision_; }

 private:
  void read_new_matches();
  std::vector<JournalRow> read_rows(const History& match, std::size_t from);
  std::optional<ResultRow> read_result(const History& match);
  void read_results();
  void read_accounts();

  Witness witness_;
  std::optional<store::SqliteConnection> db_;
  std::deque<History> matches_;
  std::map<PlayerId, Account> accounts_;
  std::map<std::string, PlayerId> owners_;
  std::set<std::string> tokens_;
  std::string fingerprint_;
  int revision_ = 0;
};

}  // namespace daeguk::sim
