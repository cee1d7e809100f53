// The test oracle: what is really committed, read with its own SQL over its own connection. Everything that
// clients are sent is checked against it.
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
  bool is_bot = false;
};

class DbOracle {
 public:
  // Sees each new row just before the model applies it. For a match's last row, `result` is already set.
  using RowObserver = std::function<void(const MatchModel&, const JournalRow&)>;

  explicit DbOracle(RowObserver on_row) : on_row_(std::move(on_row)) {}

  void open(const std::string& path) { db_.emplace(path, store::Connection::Mode::read); }
  void close() { db_.reset(); }
  store::Connection& db() { return *db_; }

  // Reads what has been committed since the last call. Returns whether the players, the results or the
  // standings have changed.
  bool refresh();
  // Reads everything again, and requires that nothing once committed is lost or changed.
  void require_durability();

  const std::deque<MatchModel>& matches() const { return matches_; }
  const MatchModel* find(std::string_view id) const;
  const std::map<PlayerId, Account>& accounts() const { return accounts_; }
  // Whose a token is or was, and whether it would sign them in now.
  std::optional<PlayerId> token_owner(const std::string& token_hash) const;
  bool accepts_token(const std::string& token_hash) const;
  // Rises whenever `refresh` returns true.
  int revision() const { return revision_; }

 private:
  void read_new_matches();
  std::vector<JournalRow> read_rows(const MatchModel& match, std::size_t from);
  std::optional<ResultRow> read_result(const MatchModel& match);
  void read_results();
  void read_accounts();

  RowObserver on_row_;
  std::optional<store::SqliteConnection> db_;
  std::deque<MatchModel> matches_;
  std::map<PlayerId, Account> accounts_;
  std::map<std::string, PlayerId> owners_;
  std::set<std::string> tokens_;
  std::string fingerprint_;
  int revision_ = 0;
};

}  // namespace daeguk::sim
