#include "server/store/matches.hpp"

#include <utility>

#include "server/store/journal_rows.hpp"
#include "server/store/players.hpp"
#include "server/store/ratings.hpp"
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
      " byoyomi_ms, periods, created_at, handicap, public) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "RETURNING id",
      commit.match, terms.game->name, terms.rules, terms.game->rules_version,
      match::opponent_names[terms.opponent], terms.level, terms.position, of_clock(&TimeControl::main),
      of_clock(&TimeControl::increment), of_clock(&TimeControl::byoyomi), of_clock(&TimeControl::periods),
      terms.created_at, terms.handicap, terms.is_public ? 1 : 0);
  db.run("INSERT INTO live (match_id, wake_at) VALUES (?, ?)", key, commit.wake_at.value_or(Utc{}));
  return key;
}

match::Terms read_terms(Connection& db, MatchKey key) {
  Rows row = db.query(
      "SELECT game, rules, opponent, level, position, created_at, main_ms, increment_ms, byoyomi_ms, periods"
      ", handicap, public FROM matches WHERE id = ?",
      key);
  const rules::GameType* game = row.next() ? rules::find_game(row.get<std::string>(0)) : nullptr;
  if (game == nullptr) throw std::runtime_error("a stored match is of an unknown game");
  match::Terms terms{.game = game,
                     .rules = row.get<std::string>(1),
                     .opponent = known(match::opponent_names.find(row.get<std::string>(2)), "opponent"),
                     .level = row.get<std::string>(3),
                     .position = row.get<std::optional<std::string>>(4),
                     .handicap = row.get<std::optional<std::string>>(10),
                     .is_public = row.get<int>(11) != 0,
                     .created_at = row.get<Utc>(5)};
  if (const auto main = row.get<std::optional<Millis>>(6)) {
    terms.clock = match::TimeControl{*main, row.get<Millis>(7), row.get<Millis>(8), row.get<int>(9)};
  }
  return terms;
}

match::People read_people(Connection& db, MatchKey key, const match::Terms& terms) {
  match::People people;
  Rows rows = db.query(
      "SELECT side, id, coalesce(nickname, ?) FROM seats JOIN players ON id = player WHERE match_id = ?",
      identity::anonymous, key);
  while (rows.next()) {
    for (const Side side : both_sides) {
      if (side != rows.get<Side>(0) && terms.opponent != match::Opponent::self) continue;
      people.nicknames[side] = rows.get<std::string>(2);
      people.ratings[side] = ratings::find(db, rows.get<match::PlayerId>(1), terms.game->name);
    }
  }
  return people;
}

// The people who sit down in this commit, each once.
std::vector<match::Seated> newcomers(const Commit& commit) {
  std::vector<match::Seated> found;
  for (const match::Entry& entry : commit.entries) {
    const auto* seated = std::get_if<match::Seated>(&entry.event);
    if (seated == nullptr || seated->player == match::the_ai) continue;
    if (found.empty() || found.front().player != seated->player) found.push_back(*seated);
  }
  return found;
}

void write_seat(Connection& db, MatchKey key, const match::Seated& seated) {
  db.run("INSERT INTO seats (match_id, side, player, status) VALUES (?, ?, ?, 'live')", key, seated.side,
         seated.player);
  db.run("UPDATE players SET lapses_at = NULL WHERE id = ? AND lapses_at IS NOT NULL", seated.player);
}

Finish read_finish(Connection& db, MatchKey key, const match::Ended& ended, Utc at) {
  const match::Terms terms = read_terms(db, key);
  Finish finish{key, terms.game->name, terms.level, {{match::the_ai, match::the_ai}}, ended.winner, at};
  for (Rows rows = db.query("SELECT side, player FROM seats WHERE match_id = ?", key); rows.next();) {
    finish.players[rows.get<Side>(0)] = rows.get<match::PlayerId>(1);
  }
  return finish;
}

// Stores a match's last entry, and with it all that follows from the result. `entry` is left as it was
// stored.
void write_ending(Connection& db, MatchKey key, std::int64_t n, match::Entry& entry, const Limits& limits,
                  const Calendar& calendar) {
  auto& ended = std::get<match::Ended>(entry.event);
  const Finish finish = read_finish(db, key, ended, entry.at);
  if (!ended.why_not &&
      std::cmp_greater_equal(standings::wins_that_day(db, finish, calendar), limits.wins_per_day)) {
    ended.why_not = match::WhyNot::daily_limit;
  }
  write_entry(db, key, n, entry);
  if (!ended.why_not) {
    standings::add(db, finish, calendar);
    ratings::add(db, finish);
    ended.rating_changes = ratings::changes(db, key);
  }
  const std::string_view status = ended.reason == match::aborted ? "aborted" : "finished";
  db.run("UPDATE seats SET status = ? WHERE match_id = ?", status, key);
  db.run("DELETE FROM live WHERE match_id = ?", key);
}

}  // namespace

Or<Committed> commit(Connection& db, const Commit& commit, const Limits& limits, const Calendar& calendar) {
  const std::vector<match::Seated> seated = newcomers(commit);
  for (const match::Seated& each : seated) {
    if (auto refusal = players::refuse_seat(db, each.player, limits)) return *refusal;
  }
  const auto stored = find_key(db, commit.match);
  if (commit.terms && stored)
    return Refusal{Code::busy, "the new match drew an id that is in use; try again"};
  const MatchKey key = commit.terms ? write_terms(db, commit) : known(stored, "id");
  for (const match::Seated& each : seated) write_seat(db, key, each);
  if (commit.wake_at)
    db.run("UPDATE live SET wake_at = ?2 WHERE match_id = ?1 AND wake_at != ?2", key, commit.wake_at);

  Committed committed{commit.entries};
  bool people_changed = !seated.empty();
  auto n = static_cast<std::int64_t>(commit.first);
  for (match::Entry& entry : committed.entries) {
    const bool last = std::holds_alternative<match::Ended>(entry.event);
    last ? write_ending(db, key, n, entry, limits, calendar) : write_entry(db, key, n, entry);
    people_changed |= last;
    ++n;
  }
  if (people_changed) committed.people = read_people(db, key, read_terms(db, key));
  return committed;
}

Or<Nothing> annul(Connection& db, const std::string& id, const Calendar& calendar) {
  const auto key = find_key(db, id);
  if (!key) return no_such_match(id);
  const auto ended_at =
      db.one<Utc>("SELECT ended_at FROM results WHERE match_id = ? AND why_not IS NULL", *key);
  if (!ended_at) return Refusal{Code::not_allowed, "the match " + id + " does not count as it is"};
  const Finish finish = read_finish(db, *key, read_result(db, *key), *ended_at);
  standings::take_back(db, finish, calendar);
  ratings::take_back(db, finish);
  db.run("UPDATE results SET why_not = ? WHERE match_id = ?", match::why_not_names[match::WhyNot::voided],
         *key);
  return Nothing{};
}

Or<StoredMatch> load(Connection& db, const std::string& id) {
  const auto key = find_key(db, id);
  if (!key) return no_such_match(id);
  StoredMatch stored{.terms = read_terms(db, *key), .journal = read_journal(db, *key)};
  stored.people = read_people(db, *key, stored.terms);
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
    match::People people = read_people(db, key, terms);
    found.push_back({rows.get<std::string>(1), std::move(terms), std::move(people), rows.get<Side>(2),
                     read_result(db, key)});
  }
  return found;
}

}  // namespace daeguk::store::matches
