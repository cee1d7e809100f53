// A match's terms and its people as rows, and back.
#pragma once

#include <optional>
#include <string>

#include "server/store/queries.hpp"
#include "server/store/sql/journal_rows.hpp"

namespace daeguk::store {

// A row of `matches`.
struct Header {
  std::string id;
  MatchKey key;
  match::Terms terms;
};

// All null for no clock.
struct ClockColumns {
  explicit ClockColumns(const std::optional<match::TimeControl>& clock);
  // From five columns in this order.
  static std::optional<match::TimeControl> read(const Rows& row, int first);

  std::optional<Millis> main;
  std::optional<Millis> increment;
  std::optional<Millis> byoyomi;
  std::optional<int> periods;
  std::optional<int> days;
};

Header write_header(Connection& db, const Commit& commit);
std::optional<Header> find_header(Connection& db, const std::string& id);
match::People read_people(Connection& db, const Header& header);
bool has_bot(Connection& db, MatchKey key);
// The match has ended.
PastMatch read_past_match(Connection& db, const Header& header, Side side);

}  // namespace daeguk::store
