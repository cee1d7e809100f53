// Checking each tournament's journal against its matches.
#include "server/store/audit/audit.hpp"
#include "server/store/sql/match_rows.hpp"
#include "server/store/sql/tournaments.hpp"

namespace daeguk::store::audit {
namespace {

std::optional<std::string> fault_in_board(Connection& db, const std::string& id, tournament::Place place,
                                          const tournament::Board& board) {
  const bool from_match = board.result && board.source == tournament::Source::match;
  if (!board.match) return from_match ? std::optional("has a result from no match") : std::nullopt;
  const auto header = find_header(db, *board.match);
  const auto at = header ? header->terms.tournament : std::nullopt;
  if (!at || at->tournament != id || place != tournament::Place{at->round, at->board})
    return "names a match that is not its own";
  for (const Side side : both_sides) {
    if (db.one<match::PlayerId>("SELECT player FROM seats WHERE match_id = ? AND side = ?", header->key,
                                side) != board.players[side])
      return "has other players than its match";
  }
  const bool ended = db.count("SELECT count(*) FROM results WHERE match_id = ?", header->key) > 0;
  if (ended && !board.result) return "has missed its match's result";
  if (from_match && (!ended || tournament::result_of(read_result(db, header->key)) != *board.result))
    return "has another result than its match";
  return std::nullopt;
}

void check_tournament(Connection& db, const std::string& id, Utc now, const Report& report) {
  const StoredTournament stored = **tournaments::load(db, id);
  const auto replayed = tournament::Tournament::replay(stored.terms, stored.journal);
  if (!replayed) {
    report(replayed.error().message);
    return;
  }
  if (db.one<std::string>("SELECT status FROM tournaments WHERE code = ?", id) !=
      tournament::status_names[replayed->status()])
    report("its status differs from its journal");
  const Limits limits;
  tournament::Decider decider(*replayed, limits, now);
  decider.hear(stored.news);
  const tournament::Tournament& heard = decider.tournament();
  for (int round = 1; round <= heard.round_count(); ++round) {
    for (tournament::Place place{round, 1}; heard.board(place) != nullptr; ++place.board) {
      if (const auto fault = fault_in_board(db, id, place, *heard.board(place)))
        report("board " + std::to_string(place.board) + " of round " + std::to_string(round) + ' ' + *fault);
    }
  }
}

}  // namespace

void check_tournaments(Connection& db, Utc now, const Report& report) {
  for (Rows rows = db.query("SELECT code FROM tournaments ORDER BY code"); rows.next();) {
    const auto id = rows.get<std::string>(0);
    const Report named = [&](const std::string& problem) { report("tournament " + id + ": " += problem); };
    reporting_unreadable(named, [&] { check_tournament(db, id, now, named); });
  }
}

}  // namespace daeguk::store::audit
