#include "tests/sim/invariants/study.hpp"

#include "server/store/study/posting_rows.hpp"
#include "tests/sim/require.hpp"

namespace daeguk::sim {

void require_correct_explorer(DbOracle& oracle) {
  store::Connection& db = oracle.db();
  for (const MatchModel& match : oracle.matches()) {
    if (!match.table || !library::is_indexed(*match.game)) continue;
    const auto key = db.count("SELECT id FROM matches WHERE code = ?", match.id);
    const bool rated = db.count("SELECT count(*) FROM rating_changes WHERE match_id = ?", key) > 0;
    const library::CanonicalPosition end(*match.game, match.table->position());
    const auto postings = store::posting_rows::find(db, store::GameSource::server, end.key());
    const auto count = std::ranges::count(postings, key, &library::Posting::game);
    // A match whose moves were all taken back has nothing for the explorer.
    require(count == (rated && match.plies() > 0 ? 1 : 0), "the explorer counts match ", match.id, ' ', count,
            " times");
  }
}

void require_correct_puzzle_ratings(DbOracle& oracle) {
  store::Connection& db = oracle.db();
  require(db.count("SELECT coalesce(sum(games), 0) FROM puzzle_ratings") ==
              db.count("SELECT count(*) FROM puzzle_attempts"),
          "the solvers' ratings do not count each first attempt once");
  require(
      db.count("SELECT count(*) FROM puzzle_attempts JOIN players ON id = player WHERE status = 'deleted'") ==
          0,
      "a deleted player's attempts are kept");
}

}  // namespace daeguk::sim
