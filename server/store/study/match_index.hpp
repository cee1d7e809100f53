// The server's own matches as records, and the rated ones in the explorer's index. The index holds no names,
// so a player who is renamed or deleted is so there too.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/library/indexed_game.hpp"
#include "server/records/record.hpp"
#include "server/store/calendar.hpp"
#include "server/store/sql/journal_rows.hpp"

namespace daeguk::store::match_index {

std::string code_of(Connection& db, MatchKey key);
// None if the match has been pruned, is damaged, never started, or is of a game that is not indexed.
std::optional<records::Record> record_of(Connection& db, const std::string& code, const Calendar& calendar);

struct Pending {
  MatchKey key;
  std::optional<library::IndexedGame> game;
};

// The first few of the outbox.
std::vector<Pending> pending(Connection& db, const Calendar& calendar);
// Takes them from the outbox, and adds or removes their postings. One that another server has taken is
// skipped.
void settle(Connection& db, const std::vector<Pending>& matches);

}  // namespace daeguk::store::match_index
