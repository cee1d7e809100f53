#include "server/store/sql/match_rows.hpp"

#include <utility>

#include "server/store/sql/invitations.hpp"
#include "server/store/sql/ratings.hpp"

namespace daeguk::store {

ClockColumns::ClockColumns(const std::optional<match::TimeControl>& clock) {
  if (!clock) return;
  main = clock->main;
  increment = clock->increment;
  byoyomi = clock->byoyomi;
  periods = clock->periods;
  if (clock->days > 0) days = clock->days;
}

std::optional<match::TimeControl> ClockColumns::read(const Rows& row, int first) {
  const auto main = row.get<std::optional<Millis>>(first);
  if (!main) return std::nullopt;
  return match::TimeControl{*main, row.get<Millis>(first + 1), row.get<Millis>(first + 2),
                            row.get<int>(first + 3), row.get<int>(first + 4)};
}

Header write_header(Connection& db, const Commit& commit) {
  const match::Terms& terms = *commit.terms;
  const ClockColumns clock(terms.clock);
  const auto of_board = [&](auto member) {
    return terms.tournament ? std::optional((*terms.tournament).*member) : std::nullopt;
  };
  const auto of_reference = [&](auto member) {
    return commit.reference ? std::optional((*commit.reference).*member) : std::nullopt;
  };
  using match::TournamentBoard;
  const MatchKey key = *db.one<MatchKey>(
      "INSERT INTO matches (code, game, rules, rules_version, opponent, level, position, main_ms,"
      " increment_ms, byoyomi_ms, periods, created_at, handicap, public, casual, exclusive, reference,"
      " request_digest, days, tournament, round, board)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      commit.match, terms.game->name, terms.rules, terms.game->rules_version,
      match::opponent_names[terms.opponent], terms.level, terms.position, clock.main, clock.increment,
      clock.byoyomi, clock.periods, terms.created_at, terms.handicap, terms.is_public ? 1 : 0,
      terms.casual ? 1 : 0, terms.exclusive ? 1 : 0, of_reference(&Reference::text),
      of_reference(&Reference::request_digest), clock.days, of_board(&TournamentBoard::tournament),
      of_board(&TournamentBoard::round), of_board(&TournamentBoard::board));
  db.run("INSERT INTO live (match_id, wake_at) VALUES (?, ?)", key, commit.wake_at.value_or(Utc{}));
  return {commit.match, key, terms};
}

std::optional<Header> find_header(Connection& db, const std::string& id) {
  Rows row = db.query(
      "SELECT game, rules, opponent, level, position, created_at, main_ms, increment_ms, byoyomi_ms, periods"
      ", days, handicap, public, id, casual, exclusive, reference IS NOT NULL, tournament, round, board"
      " FROM matches WHERE code = ?",
      id);
  if (!row.next()) return std::nullopt;
  const rules::GameType* game = rules::find_game(row.get<std::string>(0));
  if (game == nullptr) throw std::runtime_error("a stored match is of an unknown game");
  match::Terms terms{.game = game,
                     .rules = row.get<std::string>(1),
                     .opponent = known(match::opponent_names.find(row.get<std::string>(2)), "opponent"),
                     .level = row.get<std::string>(3),
                     .clock = ClockColumns::read(row, 6),
                     .position = row.get<std::optional<std::string>>(4),
                     .handicap = row.get<std::optional<std::string>>(11),
                     .is_public = row.get<int>(12) != 0,
                     .created_at = row.get<Utc>(5),
                     .casual = row.get<int>(14) != 0,
                     .exclusive = row.get<int>(15) != 0,
                     .hosted = row.get<int>(16) != 0};
  if (const auto tournament = row.get<std::optional<std::string>>(17)) {
    const auto no_show = db.one<Millis>("SELECT no_show_ms FROM tournaments WHERE code = ?", tournament);
    terms.tournament = {*tournament, row.get<int>(18), row.get<int>(19), known(no_show, "tournament")};
  }
  return Header{id, row.get<MatchKey>(13), std::move(terms)};
}

match::People read_people(Connection& db, const Header& header) {
  match::People people;
  Rows rows = db.query(
      "SELECT value, deviation, volatility, games, side, coalesce(nickname, ?), bot IS NOT NULL FROM seats s"
      " JOIN players ON id = s.player LEFT JOIN ratings r ON r.player = id AND game = ? WHERE match_id = ?",
      identity::anonymous, header.terms.game->name, header.key);
  while (rows.next()) {
    for (const Side side : both_sides) {
      if (side != rows.get<Side>(4) && header.terms.opponent != match::Opponent::self) continue;
      people.nicknames[side] = rows.get<std::string>(5);
      people.ratings[side] = ratings::read(rows);
      people.bots[side] = rows.get<int>(6) != 0;
    }
  }
  if (header.terms.opponent == match::Opponent::person) invitations::add_invited(db, header.key, people);
  return people;
}

PastMatch read_past_match(Connection& db, const Header& header, Side side) {
  PastMatch past{header.id, header.terms, read_people(db, header), side, read_result(db, header.key)};
  Rows rows =
      db.query("SELECT side, player, ended_at FROM seats JOIN results USING (match_id) WHERE match_id = ?",
               header.key);
  while (rows.next()) {
    const Side seated = rows.get<Side>(0);
    past.players[seated] = rows.get<match::PlayerId>(1);
    if (header.terms.opponent == match::Opponent::self) past.players[other(seated)] = past.players[seated];
    past.ended_at = rows.get<Utc>(2);
  }
  return past;
}

bool has_bot(Connection& db, MatchKey key) {
  return db.count("SELECT count(bot) FROM seats JOIN players ON id = player WHERE match_id = ?", key) > 0;
}

}  // namespace daeguk::store
