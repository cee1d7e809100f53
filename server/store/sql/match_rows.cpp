#include "server/store/sql/match_rows.hpp"

#include <utility>

#include "server/store/sql/invitations.hpp"
#include "server/store/sql/ratings.hpp"

namespace daeguk::store {

Header write_header(Connection& db, const Commit& commit) {
  const match::Terms& terms = *commit.terms;
  const auto of_clock = [&](auto member) {
    return terms.clock ? std::optional((*terms.clock).*member) : std::nullopt;
  };
  const auto of_reference = [&](auto member) {
    return commit.reference ? std::optional((*commit.reference).*member) : std::nullopt;
  };
  using match::TimeControl;
  const MatchKey key = *db.one<MatchKey>(
      "INSERT INTO matches (code, game, rules, rules_version, opponent, level, position, main_ms,"
      " increment_ms, byoyomi_ms, periods, created_at, handicap, public, casual, exclusive, reference,"
      " request_digest)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      commit.match, terms.game->name, terms.rules, terms.game->rules_version,
      match::opponent_names[terms.opponent], terms.level, terms.position, of_clock(&TimeControl::main),
      of_clock(&TimeControl::increment), of_clock(&TimeControl::byoyomi), of_clock(&TimeControl::periods),
      terms.created_at, terms.handicap, terms.is_public ? 1 : 0, terms.casual ? 1 : 0,
      terms.exclusive ? 1 : 0, of_reference(&Reference::text), of_reference(&Reference::request_digest));
  db.run("INSERT INTO live (match_id, wake_at) VALUES (?, ?)", key, commit.wake_at.value_or(Utc{}));
  return {commit.match, key, terms};
}

std::optional<Header> find_header(Connection& db, const std::string& id) {
  Rows row = db.query(
      "SELECT game, rules, opponent, level, position, created_at, main_ms, increment_ms, byoyomi_ms, periods"
      ", handicap, public, id, casual, exclusive, reference IS NOT NULL FROM matches WHERE code = ?",
      id);
  if (!row.next()) return std::nullopt;
  const rules::GameType* game = rules::find_game(row.get<std::string>(0));
  if (game == nullptr) throw std::runtime_error("a stored match is of an unknown game");
  match::Terms terms{.game = game,
                     .rules = row.get<std::string>(1),
                     .opponent = known(match::opponent_names.find(row.get<std::string>(2)), "opponent"),
                     .level = row.get<std::string>(3),
                     .position = row.get<std::optional<std::string>>(4),
                     .handicap = row.get<std::optional<std::string>>(10),
                     .is_public = row.get<int>(11) != 0,
                     .created_at = row.get<Utc>(5),
                     .casual = row.get<int>(13) != 0,
                     .exclusive = row.get<int>(14) != 0,
                     .hosted = row.get<int>(15) != 0};
  if (const auto main = row.get<std::optional<Millis>>(6)) {
    terms.clock = match::TimeControl{*main, row.get<Millis>(7), row.get<Millis>(8), row.get<int>(9)};
  }
  return Header{id, row.get<MatchKey>(12), std::move(terms)};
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
