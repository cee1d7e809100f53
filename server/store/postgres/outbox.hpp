// The transactional outbox of changes to players. An event is stored in the transaction of its change, so
// that neither a crash nor an outage can leave a banned player signed in somewhere.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "server/store/outbox_event.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/store.hpp"

namespace daeguk::store::postgres::outbox {

struct Row {
  std::int64_t id;
  std::string origin;
  std::optional<OutboxEvent> event;  // None for a kind that only a later version knows.
};

// One reader's place in the outbox. A server follows its own changes as they are answered, so it is told of
// one only if the answer was lost.
class Reader {
 public:
  Reader(std::string server, std::int64_t last) : server_(std::move(server) + '/'), last_(last) {}

  // What marks a change that is about to be made as this server's, and then whether its answer was lost.
  std::string next_origin();
  void answered(const std::string& origin, bool commit_unknown);

  std::int64_t last() const { return last_; }
  // Those that are news. It stops at one of its own that is still unanswered.
  std::vector<OutboxEvent> take(const std::vector<Row>& all);

 private:
  std::string server_;
  std::int64_t last_;
  std::int64_t changes_ = 0;
  std::set<std::string> unanswered_;
  std::set<std::string> unknown_;
};

// In a writing transaction, so that they commit in the order of their ids.
void append(Connection& db, const std::string& origin, const PlayerUpdate& update, const Player& player);
std::int64_t latest(Connection& db);
// The first of those after `last`.
std::vector<Row> read(Connection& db, std::int64_t last);
void drop_old(Connection& db);

}  // namespace daeguk::store::postgres::outbox
