#include "server/store/study/match_index.hpp"

#include "server/library/match_record.hpp"
#include "server/store/sql/matches.hpp"
#include "server/store/sql/ratings.hpp"
#include "server/store/study/posting_rows.hpp"

namespace daeguk::store::match_index {
namespace {

// Moves share the writer, and wait for these.
constexpr std::int64_t matches_a_transaction = 32;

}  // namespace

std::string code_of(Connection& db, MatchKey key) {
  return db.one<std::string>("SELECT code FROM matches WHERE id = ?", key).value_or("");
}

std::optional<records::Record> record_of(Connection& db, const std::string& code,
                                         const Calendar& calendar) try {
  const auto stored = matches::load(db, code);
  if (!stored || !library::is_indexed(*stored->terms.game)) return std::nullopt;
  const auto match = match::Match::replay(stored->terms, stored->journal, Limits{}, Tick{});
  if (!match || match->moves().empty()) return std::nullopt;
  records::Record record = library::record_of(*match, stored->people.nicknames);
  record.date = calendar.date_of(stored->journal.back().at);
  return record;
} catch (const StorageError&) {
  throw;
} catch (const std::runtime_error&) {
  return std::nullopt;  // `daeguk check` reports it. It must not hold up the matches after it.
}

std::vector<Pending> pending(Connection& db, const Calendar& calendar) {
  std::vector<Pending> matches;
  for (Rows rows = db.query("SELECT match_id FROM unindexed_matches ORDER BY match_id LIMIT ?",
                            matches_a_transaction);
       rows.next();)
    matches.push_back({rows.get<MatchKey>(0), std::nullopt});
  for (Pending& match : matches) {
    if (const auto record = record_of(db, code_of(db, match.key), calendar))
      match.game = library::index_game(*record);
  }
  return matches;
}

void settle(Connection& db, const std::vector<Pending>& matches) {
  library::PostingLists lists;
  for (const auto& [key, game] : matches) {
    if (db.count("DELETE FROM unindexed_matches WHERE match_id = ? RETURNING 1", key) == 0 || !game) continue;
    if (ratings::changes(db, key)) {
      add_postings(lists, key, game->outcome, game->visits);
    } else {
      posting_rows::remove(db, GameSource::server, key, game->visits);
    }
  }
  posting_rows::append(db, GameSource::server, lists);
}

}  // namespace daeguk::store::match_index
