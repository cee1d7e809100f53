#include "server/store/sql/tournaments.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "server/store/sql/players.hpp"
#include "server/store/sql/ratings.hpp"
#include "server/store/sql/tournament_rows.hpp"

namespace daeguk::store::tournaments {
namespace {

using match::PlayerId;

constexpr std::int64_t most_due_at_once = 64;
constexpr std::int64_t most_listed = 50;

Refusal too_many(const Limits& limits, const std::string& what) {
  return {Code::rate_limited,
          "a player may " + what + ' ' + std::to_string(limits.client.tournaments_per_player) +
              " tournaments at a time",
          "tournaments-per-player"};
}

std::optional<Refusal> refuse_entry(Connection& db, const std::string& id, PlayerId player,
                                    const Limits& limits) {
  if (auto refusal = players::unless_active(db, player)) return refusal;
  const std::int64_t others = db.count(
      "SELECT count(*) FROM entrants JOIN tournaments ON code = tournament"
      " WHERE player = ? AND active = 1 AND status != 'over' AND code != ?",
      player, id);
  if (std::cmp_less(others, limits.client.tournaments_per_player)) return std::nullopt;
  return too_many(limits, "play in");
}

// Fills in what only the store knows.
std::optional<Refusal> complete(Connection& db, const std::string& id, const tournament::Terms& terms,
                                tournament::Command& command, Utc now, const Limits& limits) {
  if (auto* join = std::get_if<tournament::Join>(&command.action)) {
    join->rating = static_cast<int>(std::lround(
        ratings::find(db, command.by, terms.matches.game->name).value_or(rating::Rating{}).value));
    return refuse_entry(db, id, command.by, limits);
  }
  if (auto* remove = std::get_if<tournament::Remove>(&command.action);
      remove != nullptr && remove->player == 0) {
    const auto nickname = identity::parse_any_nickname(remove->nickname);
    const auto player = nickname ? players::find(db, nickname->key, now) : std::nullopt;
    if (!player) return no_such_player(remove->nickname);
    remove->player = player->id;
  }
  return players::unless_active(db, command.by);
}

// Only the latest round's matches can be unknown to the journal, and the one before it if the organiser
// settled a board while its match was being made.
void read_new_matches(Connection& db, const std::string& id, StoredTournament& stored) {
  const auto rounds = std::ranges::count_if(stored.journal, [](const tournament::Entry& entry) {
    return std::holds_alternative<tournament::RoundBegan>(entry.event);
  });
  Rows rows = db.query(
      "SELECT round, board, code FROM matches WHERE tournament = ? AND round >= ? ORDER BY round, board", id,
      std::int64_t{rounds} - 1);
  while (rows.next())
    stored.news.made.push_back({{rows.get<int>(0), rows.get<int>(1)}, rows.get<std::string>(2)});
}

void read_new_results(Connection& db, const std::string& id, StoredTournament& stored) {
  Rows rows = db.query(
      "SELECT round, board, m.id FROM results_feed f JOIN matches m USING (code)"
      " WHERE f.tournament = ?1 AND f.id > (SELECT heard FROM tournaments WHERE code = ?1) ORDER BY f.id",
      id);
  while (rows.next())
    stored.news.ended.push_back(
        {{rows.get<int>(0), rows.get<int>(1)}, read_result(db, rows.get<MatchKey>(2))});
}

void read_entrants(Connection& db, const std::string& id, StoredTournament& stored) {
  Rows rows = db.query(
      "SELECT id, coalesce(nickname, ?), status FROM players"
      " WHERE id IN (SELECT player FROM entrants WHERE tournament = ? UNION SELECT CAST(? AS bigint)) ORDER "
      "BY id",
      identity::anonymous, id, stored.terms.organiser);
  while (rows.next()) {
    stored.nicknames.emplace(rows.get<PlayerId>(0), rows.get<std::string>(1));
    if (rows.get<std::string>(2) != "active") stored.news.barred.push_back(rows.get<PlayerId>(0));
  }
}

void write_entrant(Connection& db, const std::string& id, const tournament::Event& event) {
  if (const auto* joined = std::get_if<tournament::Joined>(&event)) {
    db.run(
        "INSERT INTO entrants (tournament, player, active) VALUES (?, ?, 1)"
        " ON CONFLICT (tournament, player) DO UPDATE SET active = 1",
        id, joined->player);
    players::keep_for_good(db, joined->player);
  } else if (const auto* left = std::get_if<tournament::Left>(&event)) {
    db.run("UPDATE entrants SET active = 0 WHERE tournament = ? AND player = ?", id, left->player);
  }
}

bool still_holds(Connection& db, const Plan& plan, const Limits& limits) {
  if (db.count("SELECT max(n) + 1 FROM tournament_journal WHERE tournament = ?", plan.id) != plan.first)
    return false;
  return std::ranges::none_of(plan.entries, [&](const tournament::Entry& entry) {
    const auto* joined = std::get_if<tournament::Joined>(&entry.event);
    return joined != nullptr && refuse_entry(db, plan.id, joined->player, limits);
  });
}

}  // namespace

Expected<Nothing> create(Connection& db, const std::string& id, const tournament::Terms& terms,
                         const Limits& limits) {
  const Utc now = terms.matches.created_at;
  if (auto refusal = players::unless_active(db, terms.organiser)) return *refusal;
  const std::int64_t recent = db.count(
      "SELECT count(*) FROM tournaments WHERE organiser = ? AND (status != 'over' OR created_at > ?)",
      terms.organiser, now - std::chrono::days(1));
  if (std::cmp_greater_equal(recent, limits.client.tournaments_per_player)) {
    Refusal refusal = too_many(limits, "organise");
    refusal.message += ", counting those of the last day";
    return refusal;
  }
  if (find_terms(db, id))
    return Refusal{Code::busy, "the new tournament drew an id that is in use; try again"};
  players::keep_for_good(db, terms.organiser);
  write_terms(db, id, terms, now + limits.abandoned_after);
  return Nothing{};
}

Expected<Plan> plan(Connection& db, const std::string& id, std::vector<tournament::Command> commands, Utc now,
                    const Limits& limits) {
  const auto found = load(db, id);
  if (!found) return found.error();
  const StoredTournament& stored = **found;
  auto replayed = tournament::Tournament::replay(stored.terms, stored.journal);
  if (!replayed) return replayed.error();

  tournament::Decider decider(std::move(*replayed), limits, now);
  std::vector<std::optional<Refusal>> refusals;
  decider.hear(stored.news);
  for (tournament::Command& command : commands) {
    auto refusal = complete(db, id, stored.terms, command, now, limits);
    refusals.push_back(refusal ? std::move(refusal) : decider.decide(command));
  }
  decider.expire();

  const tournament::Tournament& after = decider.tournament();
  Plan plan{.id = id,
            .version = stored.version,
            .first = std::ssize(stored.journal),
            .entries = decider.entries(),
            .heard = db.count("SELECT max(id) FROM results_feed WHERE tournament = ?", id),
            .progress = {std::move(refusals), after.status(), after.ending(), after.round_count(),
                         matches_to_make(after, id), decider.superseded()}};
  // While a board lacks its match, the tournament stays due, so that any server makes it if this one does
  // not.
  plan.wake_at = plan.progress.to_make.empty() ? decider.deadline() : Utc{};
  plan.changes_nothing = plan.entries.empty() && stored.news.ended.empty() &&
                         plan.wake_at == db.one<Utc>("SELECT wake_at FROM tournaments WHERE code = ?", id);
  return plan;
}

Expected<TournamentProgress> commit(Connection& db, const Plan& plan, const Limits& limits) {
  if (!still_holds(db, plan, limits))
    return Refusal{Code::stale_turn, "the tournament has changed meanwhile; try again"};
  for (std::int64_t n = plan.first; const tournament::Entry& entry : plan.entries) {
    write_entry(db, plan.id, n++, entry);
    write_entrant(db, plan.id, entry.event);
  }
  // If a match has begun or ended since the read, the tournament is due again at once.
  db.run(
      "UPDATE tournaments SET status = ?, heard = ?, wake_at = CASE version WHEN ? THEN CAST(? AS bigint) "
      "ELSE 0 END,"
      " version = version + ? WHERE code = ?",
      tournament::status_names[plan.progress.status], plan.heard, plan.version, plan.wake_at,
      plan.entries.empty() ? 0 : 1, plan.id);
  for (const std::string& match : plan.progress.withdrawn)
    db.run(
        "UPDATE live SET withdrawn = 1, wake_at = 0 WHERE match_id = (SELECT id FROM matches WHERE code = ?)"
        " AND (SELECT count(DISTINCT side) FROM journal j WHERE j.match_id = live.match_id AND kind = "
        "'moved') < 2",
        match);
  return plan.progress;
}

void wake(Connection& db, const std::string& id) {
  db.run("UPDATE tournaments SET wake_at = 0, version = version + 1 WHERE code = ?", id);
}

DueTournaments due(Connection& db, Utc now) {
  DueTournaments found{.any_in_play =
                           db.count("SELECT 1 FROM tournaments WHERE status = 'playing' LIMIT 1") != 0};
  Rows rows = db.query("SELECT code FROM tournaments WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", now,
                       most_due_at_once);
  while (rows.next()) found.ids.push_back(rows.get<std::string>(0));
  return found;
}

Expected<std::optional<StoredTournament>> load(Connection& db, const std::string& id,
                                               std::optional<TournamentVersion> known) {
  const auto version = db.one<TournamentVersion>("SELECT version FROM tournaments WHERE code = ?", id);
  if (!version) return no_such_tournament(id);
  if (version == known) return std::optional<StoredTournament>();
  StoredTournament stored{.terms = *find_terms(db, id), .journal = read_journal(db, id), .version = *version};
  read_new_matches(db, id, stored);
  read_new_results(db, id, stored);
  read_entrants(db, id, stored);
  return std::optional(std::move(stored));
}

Expected<std::vector<TournamentSummary>> of_player(Connection& db, const identity::Nickname& nickname,
                                                   Utc now) {
  const auto player = players::find(db, nickname.key, now);
  if (!player) return no_such_player(nickname.shown);
  std::vector<TournamentSummary> found;
  Rows rows = db.query(
      "SELECT code, status, (SELECT count(*) FROM entrants WHERE tournament = code AND active = 1) FROM "
      "tournaments"
      " WHERE code IN (SELECT tournament FROM entrants WHERE player = ?1"
      " UNION SELECT code FROM tournaments WHERE organiser = ?1) ORDER BY created_at DESC, code LIMIT ?2",
      player->id, most_listed);
  while (rows.next()) {
    const auto id = rows.get<std::string>(0);
    found.push_back({id, *find_terms(db, id),
                     store::known(tournament::status_names.find(rows.get<std::string>(1)), "status"),
                     rows.get<std::int64_t>(2)});
  }
  return found;
}

}  // namespace daeguk::store::tournaments
