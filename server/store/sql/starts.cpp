#include "server/store/sql/starts.hpp"

#include <chrono>

#include "server/store/sql/players.hpp"
#include "server/store/sql/ratings.hpp"

namespace daeguk::store::starts {
namespace {

// A seek that comes this soon after a pairing may have been sent before its notice arrived. A move shows that
// it was not.
constexpr Millis repeated_seek_window = std::chrono::seconds(10);

// They are due at once, so the sweep aborts them even if this server does not live to tell their rooms.
std::vector<std::string> withdraw_challenges(Connection& db, match::PlayerId host) {
  std::vector<std::string> ids;
  for (Rows rows = db.query("SELECT code FROM seats s JOIN matches ON id = s.match_id"
                            " WHERE player = ? AND status = 'live' AND exclusive = 1"
                            " AND (SELECT count(*) FROM seats WHERE match_id = s.match_id) = 1",
                            host);
       rows.next();) {
    ids.push_back(rows.get<std::string>(0));
  }
  for (const std::string& id : ids) {
    db.run(
        "UPDATE live SET withdrawn = 1, wake_at = 0 WHERE match_id = (SELECT id FROM matches WHERE code = ?)",
        id);
  }
  return ids;
}

// Why a seek would only be a repeat of the one that has just been answered, if it would.
std::optional<Refusal> refuse_repeated_seek(Connection& db, match::PlayerId player, Utc now) {
  const auto id = db.one<std::string>(
      "SELECT code FROM seats s JOIN live USING (match_id) JOIN matches ON id = s.match_id"
      " WHERE player = ? AND status = 'live' AND paired = 1 AND created_at > ? AND NOT EXISTS"
      " (SELECT 1 FROM journal j WHERE j.match_id = s.match_id AND kind = 'moved' AND j.side = s.side)",
      player, now - repeated_seek_window);
  if (!id) return std::nullopt;
  return Refusal{Code::not_allowed, "you have just been paired in the match " + *id +
                                        "; to seek another, move there first or wait a few seconds"};
}

}  // namespace

StartCount count(Connection& db, match::PlayerId player) {
  return db.count("SELECT starts FROM players WHERE id = ?", player);
}

bool is_withdrawn(Connection& db, const std::string& match) {
  return db.count("SELECT withdrawn FROM live JOIN matches ON id = match_id WHERE code = ?", match) != 0;
}

Expected<Seeker> admit_seek(Connection& db, match::PlayerId player, const rules::GameType& game, Utc now,
                            const Limits& limits) {
  if (auto refusal = players::refuse_seat(db, player, limits)) return *refusal;
  if (players::is_bot(db, player))
    return Refusal{Code::not_allowed, "a bot cannot seek; it waits to be challenged"};
  if (auto refusal = refuse_repeated_seek(db, player, now)) return *refusal;
  return Seeker{ratings::find(db, player, game.name).value_or(rating::Rating{}), count(db, player)};
}

std::optional<Refusal> refuse_seat(Connection& db, const Commit& commit, const match::Seated& seated) {
  if (const auto expected = commit.expected_starts[seated.side];
      expected && *expected != count(db, seated.player))
    return Refusal{Code::not_allowed, "one of the two has started another match"};
  if (!commit.terms && is_withdrawn(db, commit.match))
    return Refusal{Code::match_over, "the challenge is withdrawn, as its host has started another match"};
  return std::nullopt;
}

std::vector<Start> record(Connection& db, const Commit& commit, MatchKey key, const rules::GameType& game) {
  std::vector<Start> starts;
  for (Rows rows = db.query("SELECT player, side FROM seats WHERE match_id = ? ORDER BY side", key);
       rows.next();)
    starts.push_back({commit.match, &game, rows.get<match::PlayerId>(0), rows.get<Side>(1)});
  if (starts.size() < both_sides.size()) return {};
  if (commit.terms) db.run("UPDATE live SET paired = 1 WHERE match_id = ?", key);
  for (Start& start : starts) {
    start.count =
        db.count("UPDATE players SET starts = starts + 1 WHERE id = ? RETURNING starts", start.player);
    if (commit.terms && commit.terms->tournament) start.tournament = commit.terms->tournament->tournament;
    start.hosted = commit.reference || start.tournament;
    start.withdrawn = withdraw_challenges(db, start.player);
  }
  return starts;
}

}  // namespace daeguk::store::starts
