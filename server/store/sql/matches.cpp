#include "server/store/sql/matches.hpp"

#include <algorithm>
#include <utility>

#include "server/store/sql/feed.hpp"
#include "server/store/sql/invitations.hpp"
#include "server/store/sql/level_ratings.hpp"
#include "server/store/sql/match_rows.hpp"
#include "server/store/sql/players.hpp"
#include "server/store/sql/ratings.hpp"
#include "server/store/sql/standings.hpp"
#include "server/store/sql/starts.hpp"
#include "server/store/sql/tournaments.hpp"

namespace daeguk::store::matches {
namespace {

// Moves wait for the transaction that does it.
constexpr std::int64_t most_pruned_at_once = 200;

// The people who sit down in this commit, each once.
std::vector<match::Seated> newly_seated(const Commit& commit) {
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
  players::keep_for_good(db, seated.player);
}

MatchResult read_match_result(Connection& db, const Header& header, const match::Ended& ended, Utc at) {
  const auto& [id, key, terms] = header;
  MatchResult result{key, terms.game->name, terms.level, {{match::the_ai, match::the_ai}}, ended.winner, at};
  for (Rows rows = db.query("SELECT side, player FROM seats WHERE match_id = ?", key); rows.next();) {
    result.players[rows.get<Side>(0)] = rows.get<match::PlayerId>(1);
  }
  return result;
}

// The answer to a reference that is already stored, if it is.
std::optional<Expected<Committed>> repeat_of(Connection& db, const Reference& reference) {
  Rows row = db.query("SELECT code, request_digest FROM matches WHERE reference = ?", reference.text);
  if (!row.next()) return std::nullopt;
  if (row.get<std::string>(1) == reference.request_digest)
    return Committed{.same_as = row.get<std::string>(0)};
  return Refusal{Code::not_allowed, "the reference " + in_quotes(reference.text) + " is that of the match " +
                                        row.get<std::string>(0) + ", which has other terms or players"};
}

std::optional<std::string> match_at(Connection& db, const match::TournamentBoard& place) {
  return db.one<std::string>("SELECT code FROM matches WHERE tournament = ? AND round = ? AND board = ?",
                             place.tournament, place.round, place.board);
}

// Stores a match's last entry, and with it all that follows from the result. `entry` is left as it was
// stored.
void write_ending(Connection& db, const Header& header, std::int64_t n, match::Entry& entry,
                  const Limits& limits, const Calendar& calendar) {
  auto& ended = std::get<match::Ended>(entry.event);
  const MatchResult result = read_match_result(db, header, ended, entry.at);
  if (!ended.why_not && has_bot(db, header.key)) ended.why_not = match::WhyNot::bot;
  if (!ended.why_not &&
      std::cmp_greater_equal(standings::wins_that_day(db, result, calendar), limits.wins_per_day)) {
    ended.why_not = match::WhyNot::daily_limit;
  }
  if (!ended.why_not && ended.is_short &&
      std::cmp_greater_equal(standings::short_wins_that_day(db, result, calendar),
                             limits.short_wins_per_day)) {
    ended.why_not = match::WhyNot::too_short;
  }
  write_entry(db, header.id, n, entry);
  if (!ended.why_not) {
    standings::add(db, result, calendar);
    ratings::add(db, result);
    level_ratings::add(db, result);
    ended.rating_changes = ratings::changes(db, header.key);
  }
  const std::string_view status = ended.reason == match::aborted ? "aborted" : "finished";
  db.run("UPDATE seats SET status = ? WHERE match_id = ?", status, header.key);
  db.run("DELETE FROM live WHERE match_id = ?", header.key);
  const bool two_people = std::ranges::count(result.players.values, match::the_ai) == 0;
  if (two_people || header.terms.opponent == match::Opponent::ai)
    feed::append(db, header, limits.queue_webhooks);
  if (header.terms.tournament) tournaments::wake(db, header.terms.tournament->tournament);
}

void write_wake_time(Connection& db, const Commit& commit) {
  if (!commit.wake_at) return;
  db.run(
      "UPDATE live SET wake_at = ?2 WHERE match_id = (SELECT id FROM matches WHERE code = ?1) AND wake_at != "
      "?2",
      commit.match, commit.wake_at);
}

Committed append(Connection& db, const Commit& commit) {
  write_wake_time(db, commit);
  auto n = static_cast<std::int64_t>(commit.first);
  for (const match::Entry& entry : commit.entries) write_entry(db, commit.match, n++, entry);
  return {commit.entries};
}

}  // namespace

bool only_appends(const Commit& commit) {
  return !commit.terms && std::ranges::none_of(commit.entries, [](const match::Entry& entry) {
    return std::holds_alternative<match::Seated>(entry.event) ||
           std::holds_alternative<match::Ended>(entry.event);
  });
}

Expected<Committed> commit(Connection& db, const Commit& commit, const Limits& limits,
                           const Calendar& calendar) {
  if (only_appends(commit)) return append(db, commit);
  if (auto repeat = commit.reference ? repeat_of(db, *commit.reference) : std::nullopt) return *repeat;
  const auto place = commit.terms ? commit.terms->tournament : std::nullopt;
  if (auto made = place ? match_at(db, *place) : std::nullopt) return Committed{.same_as = std::move(made)};
  const std::vector<match::Seated> seated = newly_seated(commit);
  for (const match::Seated& each : seated) {
    // A player's other matches must not hold up a tournament's round.
    if (auto refusal =
            place ? players::unless_active(db, each.player) : players::refuse_seat(db, each.player, limits))
      return *refusal;
    if (auto refusal = starts::refuse_seat(db, commit, each)) return *refusal;
    if (auto refusal = invitations::refuse_seat(db, commit, each.player)) return *refusal;
  }
  const auto invited =
      commit.to ? invitations::resolve(db, commit, seated.front().player) : match::PlayerId{};
  if (!invited) return invited.error();
  const auto stored = find_header(db, commit.match);
  if (commit.terms && stored)
    return Refusal{Code::busy, "the new match drew an id that is in use; try again"};
  const Header header = commit.terms ? write_header(db, commit) : known(stored, "id");
  for (const match::Seated& each : seated) write_seat(db, header.key, each);
  if (place) tournaments::wake(db, place->tournament);
  if (!seated.empty()) invitations::set(db, header.key, *invited);
  write_wake_time(db, commit);

  Committed committed{commit.entries};
  if (!seated.empty() && header.terms.opponent == match::Opponent::person)
    committed.starts = starts::record(db, commit, header.key, *header.terms.game);
  auto n = static_cast<std::int64_t>(commit.first);
  for (match::Entry& entry : committed.entries) {
    const bool last = std::holds_alternative<match::Ended>(entry.event);
    last ? write_ending(db, header, n, entry, limits, calendar) : write_entry(db, header.id, n, entry);
    ++n;
  }
  committed.people = read_people(db, header);
  return committed;
}

Expected<Nothing> void_match(Connection& db, const std::string& id, const Calendar& calendar) {
  const auto header = find_header(db, id);
  if (!header) return no_such_match(id);
  const MatchKey key = header->key;
  const auto ended_at =
      db.one<Utc>("SELECT ended_at FROM results WHERE match_id = ? AND why_not IS NULL", key);
  if (!ended_at) return Refusal{Code::not_allowed, "the match " + id + " does not count as it is"};
  const MatchResult result = read_match_result(db, *header, read_result(db, key), *ended_at);
  standings::take_back(db, result, calendar);
  ratings::take_back(db, result);
  db.run("UPDATE results SET why_not = ? WHERE match_id = ?", match::why_not_names[match::WhyNot::voided],
         key);
  return Nothing{};
}

Expected<StoredMatch> load(Connection& db, const std::string& id) {
  const auto header = find_header(db, id);
  if (!header) return no_such_match(id);
  return StoredMatch{header->terms, read_journal(db, header->key), read_people(db, *header),
                     (header->terms.exclusive || header->terms.tournament) && starts::is_withdrawn(db, id)};
}

std::vector<std::string> due(Connection& db, Utc now) {
  std::vector<std::string> ids;
  Rows rows = db.query("SELECT code FROM live JOIN matches ON id = match_id WHERE wake_at <= ?", now);
  while (rows.next()) ids.push_back(rows.get<std::string>(0));
  return ids;
}

void prune(Connection& db, Utc ended_before) {
  std::vector<MatchKey> keys;
  for (Rows rows =
           db.query("SELECT match_id FROM results WHERE why_not IN ('aborted', 'self') AND ended_at < ?"
                    " AND (SELECT tournament FROM matches WHERE id = match_id) IS NULL"
                    " ORDER BY ended_at LIMIT ?",
                    ended_before, most_pruned_at_once);
       rows.next();)
    keys.push_back(rows.get<MatchKey>(0));
  for (const MatchKey key : keys) {
    db.run("DELETE FROM journal WHERE match_id = ?", key);
    db.run("DELETE FROM seats WHERE match_id = ?", key);
    db.run("DELETE FROM results WHERE match_id = ?", key);
    db.run("DELETE FROM matches WHERE id = ?", key);
  }
}

}  // namespace daeguk::store::matches
