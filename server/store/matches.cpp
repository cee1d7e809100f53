#include "server/store/matches.hpp"

#include <utility>

#include "server/store/journal_rows.hpp"
#include "server/store/players.hpp"
#include "server/store/standings.hpp"

namespace daeguk::store::matches {
namespace {

constexpr std::int64_t recent_count = 20;

std::optional<MatchKey> find_key(Connection& db, const std::string& id) {
  return db.one<MatchKey>("SELECT id FROM matches WHERE code = ?", id);
}

MatchKey write_terms(Connection& db, const Commit& commit) {
  const match::Terms& terms = *commit.terms;
  const auto of_clock = [&](auto member) {
    return terms.clock ? std::optional((*terms.clock).*member) : std::nullopt;
  };
  using match::TimeControl;
  const MatchKey key = *db.one<MatchKey>(
      "INSERT INTO matches (code, game, rules, rules_version, opponent, level, position, main_ms, "
      "increment_ms,"
      " byoyomi_ms, periods, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      commit.match, terms.game->name, terms.rules, terms.game->rules_version,
      match::opponent_names[terms.opponent], terms.level, terms.position, of_clock(&TimeControl::main),
      of_clock(&TimeControl::increment), of_clock(&TimeControl::byoyomi), of_clock(&TimeControl::periods),
      terms.created_at);
  db.run("INSERT INTO live (match_id, wake_at) VALUES (?, ?)", key, commit.wake_at);
  return key;
}

match::Terms read_terms(Connection& db, MatchKey key) {
  Rows row = db.query(
      "SELECT game, rules, opponent, level, position, created_at, main_ms, increment_ms, byoyomi_ms, periods"
      " FROM matches WHERE id = ?",
      key);
  const rules::GameType* game = row.next() ? rules::find_game(row.get<std::string>(0)) : nullptr;
  if (game == nullptr) throw std::runtime_error("a stored match is of an unknown game");
  match::Terms terms{.game = game,
                     .rules = row.get<std::string>(1),
                     .opponent = known(match::opponent_names.find(row.get<std::string>(2)), "opponent"),
                     .level = row.get<std::string>(3),
                     .position = row.get<std::optional<std::string>>(4),
                     .created_at = row.get<Utc>(5)};
  if (const auto main = row.get<std::optional<Millis>>(6)) {
    terms.clock = match::TimeControl{*main, row.get<Millis>(7), row.get<Millis>(8), row.get<int>(9)};
  }
  return terms;
}

match::Nicknames read_nicknames(Connection& db, MatchKey key, match::Opponent opponent) {
  match::Nicknames nicknames;
  Rows rows =
      db.query("SELECT side, nickname FROM seats JOIN players ON id = player WHERE match_id = ?", key);
  while (rows.next()) {
    const auto side = rows.get<Side>(0);
    nicknames[side] = rows.get<std::string>(1);
    if (opponent == match::Opponent::self) nicknames[other(side)] = nicknames[side];
  }
  return nicknames;
}

// The person who sits down in this commit, if one does. They are always its first entry.
const match::Seated* newcomer(const Commit& commit) {
  return std::get_if<match::Seated>(&commit.entries.front().event);
}

void write_seat(Connection& db, MatchKey key, const match::Seated& seated) {
  db.run("INSERT INTO seats (match_id, side, player, status) VALUES (?, ?, ?, 'live')", key, seated.side,
         seated.player);
  db.run("UPDATE players SET lapses_at = NULL WHERE id = ? AND lapses_at IS NOT NULL", seated.player);
}

standings::Finish read_finish(Connection& db, MatchKey key, const match::Ended& ended, Utc at) {
  const match::Terms terms = read_terms(db, key);
  standings::Finish finish{key, terms.game->name, terms.level, {{match::the_ai, match::the_ai}}, ended.winner,
                           at};
  for (Rows rows = db.query("SELECT side, player FROM seats WHERE match_id = ?", key); rows.next();) {
    finish.players[rows.get<Side>(0)] = rows.get<match::PlayerId>(1);
  }
  return finish;
}

}  // namespace

Or<match::Journal> commit(Connection& db, const Commit& commit, const Limits& limits,
                          const Calendar& calendar) {
  const match::Seated* seated = newcomer(commit);
  if (seated != nullptr) {
    if (auto refusal = players::refuse_seat(db, seated->player, limits)) return *refusal;
  }
  const auto stored = find_key(db, commit.match);
  if (commit.terms && stored)
    return Refusal{Code::busy, "the new match drew an id that is in use; try again"};
  const MatchKey key = commit.terms ? write_terms(db, commit) : known(stored, "id");
  if (seated != nullptr) write_seat(db, key, *seated);

  match::Journal entries = commit.entries;
  auto* ended = std::get_if<match::Ended>(&entries.back().event);
  std::optional<standings::Finish> counted;
  if (ended != nullptr && !ended->why_not) {
    counted = read_finish(db, key, *ended, entries.back().at);
    if (std::cmp_greater_equal(standings::wins_that_day(db, *counted, calendar), limits.wins_per_day)) {
      ended->why_not = match::WhyNot::daily_limit;
      counted.reset();
    }
  }

  auto n = static_cast<std::int64_t>(commit.first);
  for (const match::Entry& entry : entries) write_entry(db, key, n++, entry);
  if (counted) standings::add(db, *counted, calendar);

  if (ended == nullptr) {
    db.run("UPDATE live SET wake_at = ?2 WHERE match_id = ?1 AND wake_at != ?2", key, commit.wake_at);
  } else {
    const std::string_view status = ended->why_not == match::WhyNot::aborted ? "aborted" : "finished";
    db.run("UPDATE seats SET status = ? WHERE match_id = ?", status, key);
    db.run("DELETE FROM live WHERE match_id = ?", key);
  }
  return entries;
}

Or<StoredMatch> load(Connection& db, const std::string& id) {
  const auto key = find_key(db, id);
  if (!key) return no_such_match(id);
  StoredMatch stored{.terms = read_terms(db, *key), .journal = read_journal(db, *key)};
  stored.nicknames = read_nicknames(db, *key, stored.terms.opponent);
  return stored;
}

std::vector<std::string> due(Connection& db, Utc now) {
  std::vector<std::string> ids;
  Rows rows = db.query("SELECT code FROM live JOIN matches ON id = match_id WHERE wake_at <= ?", now);
  while (rows.next()) ids.push_back(rows.get<std::string>(0));
  return ids;
}

std::vector<PastMatch> recent(Connection& db, match::PlayerId player) {
  std::vector<PastMatch> found;
  Rows rows = db.query(
      "SELECT id, code, side FROM seats JOIN matches ON id = match_id WHERE player = ? AND status = "
      "'finished'"
      " ORDER BY match_id DESC LIMIT ?",
      player, recent_count);
  while (rows.next()) {
    const auto key = rows.get<MatchKey>(0);
    match::Terms terms = read_terms(db, key);
    match::Nicknames nicknames = read_nicknames(db, key, terms.opponent);
    found.push_back({rows.get<std::string>(1), std::move(terms), std::move(nicknames), rows.get<Side>(2),
                     read_result(db, key)});
  }
  return found;
}

}  // namespace daeguk::store::matches
