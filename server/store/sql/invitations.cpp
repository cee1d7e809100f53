#include "server/store/sql/invitations.hpp"

#include <algorithm>

#include "server/store/sql/players.hpp"

namespace daeguk::store::invitations {
namespace {

constexpr std::int64_t most_listed = 20;

}  // namespace

Expected<match::PlayerId> resolve(Connection& db, const Commit& commit, match::PlayerId host) {
  const auto player = players::find(db, commit.to->key, commit.terms->created_at);
  Rows row = db.query("SELECT bot FROM players WHERE id = ? AND status = 'active'", player ? player->id : 0);
  if (!row.next()) return no_such_player(commit.to->shown);
  if (player->id == host) return Refusal{Code::not_allowed, "you cannot challenge yourself"};
  if (const auto game = row.get<std::string>(0); !game.empty() && game != commit.terms->game->name)
    return Refusal{Code::not_allowed, "the bot " + in_quotes(player->nickname) + " plays only " + game};
  return player->id;
}

void set(Connection& db, MatchKey key, match::PlayerId invited) {
  db.run("UPDATE live SET invited = nullif(?2, 0) WHERE match_id = ?1 AND coalesce(invited, 0) != ?2", key,
         invited);
}

std::optional<Refusal> refuse_seat(Connection& db, const Commit& commit, match::PlayerId player) {
  if (commit.terms) return std::nullopt;
  Rows row = db.query(
      "SELECT invited, public = 1 AND (SELECT count(bot) FROM players WHERE id = ?) = 1"
      " FROM live JOIN matches ON id = match_id WHERE code = ?",
      player, commit.match);
  if (!row.next()) return std::nullopt;
  if (row.get<std::optional<match::PlayerId>>(0).value_or(player) != player)
    return Refusal{Code::not_allowed, "this challenge is for another player; you can still watch"};
  if (row.get<int>(1) != 0) return Refusal{Code::not_allowed, "a bot cannot take a challenge from the lobby"};
  return std::nullopt;
}

void add_invited(Connection& db, MatchKey key, match::People& people) {
  const Side free = people.nicknames[Side::first] ? Side::second : Side::first;
  if (people.nicknames[free]) return;
  Rows row = db.query(
      "SELECT invited, coalesce(nickname, ?) FROM live LEFT JOIN players ON id = invited"
      " WHERE match_id = ? AND invited IS NOT NULL",
      identity::anonymous, key);
  if (!row.next()) return;
  people.invited_side = free;
  people.invited = row.get<match::PlayerId>(0);
  people.nicknames[free] = row.get<std::string>(1);
}

std::vector<Invitation> of(Connection& db, match::PlayerId player) {
  std::vector<Invitation> found;
  Rows rows = db.query(
      "SELECT code, game, nickname FROM live JOIN matches m ON m.id = live.match_id"
      " JOIN seats s ON s.match_id = m.id JOIN players p ON p.id = player"
      " WHERE invited = ? AND withdrawn = 0 ORDER BY m.id DESC LIMIT ?",
      player, most_listed);
  while (rows.next())
    found.push_back({rows.get<std::string>(0), rows.get<std::string>(1), rows.get<std::string>(2)});
  std::ranges::reverse(found);
  return found;
}

}  // namespace daeguk::store::invitations
