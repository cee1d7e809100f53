#include "server/store/players.hpp"

#include <utility>

namespace daeguk::store::players {
namespace {

std::optional<Player> first_player(Rows rows) {
  if (!rows.next()) return std::nullopt;
  return Player{.id = rows.get<match::PlayerId>(0), .nickname = rows.get<std::string>(1)};
}

}  // namespace

Or<Player> claim(Connection& db, const Claim& claim, const Limits& limits) {
  if (find(db, claim.nickname.key, claim.at)) {
    return Refusal{Code::nickname_taken, "the nickname " + in_quotes(claim.nickname.shown) + " is taken"};
  }
  db.run("DELETE FROM players WHERE nickname_key = ?", claim.nickname.key);
  return *first_player(
      db.query("INSERT INTO players (nickname, nickname_key, token_hash, claimed_at, lapses_at)"
               " VALUES (?, ?, ?, ?, ?) RETURNING id, nickname",
               claim.nickname.shown, claim.nickname.key, claim.token_hash, claim.at,
               claim.at + limits.claim_lapses_after));
}

Or<Player> sign_in(Connection& db, const std::string& token_hash, Utc now) {
  auto player = first_player(db.query(
      "SELECT id, nickname FROM players WHERE token_hash = ? AND (lapses_at IS NULL OR lapses_at > ?)",
      token_hash, now));
  if (!player) return Refusal{Code::bad_token, "this server knows no such token; claim a nickname"};
  Rows rows = db.query(
      "SELECT code FROM seats JOIN matches ON id = match_id WHERE player = ? AND status = 'live' ORDER BY "
      "match_id",
      player->id);
  while (rows.next()) player->matches.push_back(rows.get<std::string>(0));
  return std::move(*player);
}

std::optional<Player> find(Connection& db, const std::string& nickname_key, Utc now) {
  return first_player(db.query(
      "SELECT id, nickname FROM players WHERE nickname_key = ? AND (lapses_at IS NULL OR lapses_at > ?)",
      nickname_key, now));
}

std::optional<Refusal> refuse_seat(Connection& db, match::PlayerId player, const Limits& limits) {
  if (db.count("SELECT count(*) FROM players WHERE id = ?", player) == 0) {
    return Refusal{Code::bad_token, "this nickname lapsed before it was used; connect again and claim one"};
  }
  const std::size_t most = limits.client.matches_per_player;
  if (most != Limits::none &&
      std::cmp_greater_equal(
          db.count("SELECT count(*) FROM seats WHERE player = ? AND status = 'live'", player), most)) {
    return Refusal{Code::rate_limited,
                   "a player may have " + std::to_string(most) + " matches in play; finish one first",
                   "matches-per-player"};
  }
  return std::nullopt;
}

void drop_lapsed(Connection& db, Utc now) {
  db.run("DELETE FROM players WHERE id IN (SELECT id FROM players WHERE lapses_at <= ? LIMIT 1000)", now);
}

}  // namespace daeguk::store::players
