#include "server/store/sql/players.hpp"

#include <utility>

#include "server/store/sql/invitations.hpp"
#include "server/store/sql/standings.hpp"

namespace daeguk::store::players {
namespace {

using match::PlayerId;
using Refused = std::optional<Refusal>;

constexpr std::int64_t tokens_kept = 20;

Player read_player(Connection& db, PlayerId id) {
  Player player{id};
  if (Rows row = db.query(
          "SELECT nickname, recovery_hash, bot IS NOT NULL, host_sub IS NOT NULL FROM players WHERE id = ?",
          id);
      row.next()) {
    player.nickname = row.get<std::string>(0);
    player.has_recovery_code = !row.get<std::string>(1).empty();
    player.is_bot = row.get<int>(2) != 0;
    player.is_hosted = row.get<int>(3) != 0;
  }
  player.invitations = invitations::of(db, id);
  Rows rows = db.query(
      "SELECT code, public = 1 AND opponent = 'friend' AND (SELECT count(*) FROM seats WHERE match_id = id) "
      "= 1"
      " FROM seats JOIN matches ON id = match_id WHERE player = ? AND status = 'live' ORDER BY match_id",
      id);
  while (rows.next()) {
    player.matches.push_back(rows.get<std::string>(0));
    if (rows.get<int>(1) != 0) player.challenges.push_back(player.matches.back());
  }
  return player;
}

// Frees the nickname if its claim has lapsed. `owner` may have it already, in another spelling.
Refused make_room_for(Connection& db, const identity::Nickname& nickname, Utc now,
                      std::optional<PlayerId> owner) {
  const auto holder = find(db, nickname.key, now);
  if (holder && holder->id != owner) {
    return Refusal{Code::nickname_taken, "the nickname " + in_quotes(nickname.shown) + " is taken"};
  }
  db.run("DELETE FROM players WHERE nickname_key = ? AND id != ?", nickname.key, owner.value_or(0));
  return std::nullopt;
}

void add_token(Connection& db, PlayerId id, const std::string& hash) {
  db.run("INSERT INTO tokens (hash, player) VALUES (?, ?)", hash, id);
  db.run(
      "DELETE FROM tokens WHERE player = ?1"
      " AND id <= (SELECT id FROM tokens WHERE player = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
      id, tokens_kept);
}

// If another player has the name, theirs gets their id after it, as often as it takes.
void give_host_name(Connection& db, PlayerId id, const identity::Nickname& name, Utc now) {
  identity::Nickname distinct = name;
  while (make_room_for(db, distinct, now, id))
    distinct = *identity::parse_any_nickname(distinct.shown + " (" + std::to_string(id) + ')');
  db.run("UPDATE players SET nickname = ?, nickname_key = ?, host_name = ? WHERE id = ?", distinct.shown,
         distinct.key, name.shown, id);
}

Expected<PlayerId> find_or_add_host_user(Connection& db, const HostSub& sub, Utc now) {
  const auto id = db.one<PlayerId>("SELECT id FROM players WHERE host_sub = ?", sub.text);
  if (!id)
    return *db.one<PlayerId>("INSERT INTO players (host_sub, claimed_at) VALUES (?, ?) RETURNING id",
                             sub.text, now);
  if (auto refusal = unless_active(db, *id)) return *refusal;
  return *id;
}

// Whom an update is for, if it may be made.
Expected<PlayerId> subject_of(Connection& db, const PlayerUpdate& update) {
  if (const auto* sub = std::get_if<HostSub>(&update.who)) return find_or_add_host_user(db, *sub, update.at);
  if (const auto* nickname = std::get_if<identity::Nickname>(&update.who)) {
    const auto named = find(db, nickname->key, update.at);
    return named ? Expected<PlayerId>(named->id) : no_such_player(nickname->shown);
  }
  const PlayerId id = std::get<PlayerId>(update.who);
  if (auto refusal = unless_active(db, id)) return *refusal;
  const bool is_the_sites = std::holds_alternative<Rename>(update.change) ||
                            std::holds_alternative<SetRecovery>(update.change) ||
                            std::holds_alternative<Erase>(update.change);
  if (is_the_sites && db.count("SELECT count(host_sub) FROM players WHERE id = ?", id) != 0)
    return Refusal{Code::not_allowed, "this account and its name belong to the site that signed you in"};
  return id;
}

struct Updater {
  Connection& db;
  PlayerId id;
  Utc now;
  const Calendar& calendar;
  std::vector<std::string>& ended_tokens;
  bool& renamed;

  Refused operator()(const FollowHost& host) const {
    const auto before = db.one<std::string>("SELECT host_name FROM players WHERE id = ?", id);
    if (before != host.name.shown) give_host_name(db, id, host.name, now);
    renamed = before && before != host.name.shown;
    if (host.token_hash && db.count("SELECT count(*) FROM tokens WHERE hash = ?", *host.token_hash) == 0)
      add_token(db, id, *host.token_hash);
    return std::nullopt;
  }

  Refused operator()(const BecomeBot& bot) const {
    if (!is_bot(db, id) && db.count("SELECT 1 FROM seats WHERE player = ? LIMIT 1", id) != 0)
      return Refusal{Code::not_allowed, "only an account that has never sat in a match can become a bot"};
    db.run("UPDATE players SET bot = ?, lapses_at = NULL WHERE id = ?", bot.game, id);
    return std::nullopt;
  }

  Refused operator()(const Rename& rename) const {
    if (auto refusal = make_room_for(db, rename.nickname, now, id)) return refusal;
    db.run("UPDATE players SET nickname = ?, nickname_key = ? WHERE id = ?", rename.nickname.shown,
           rename.nickname.key, id);
    return std::nullopt;
  }

  Refused operator()(const SetRecovery& recovery) const {
    db.run("UPDATE players SET recovery_hash = ?, lapses_at = NULL WHERE id = ?", recovery.recovery_hash, id);
    return std::nullopt;
  }

  Refused operator()(const ResetSecrets& reset) const {
    db.run("DELETE FROM tokens WHERE player = ?", id);
    add_token(db, id, reset.token_hash);
    return (*this)(SetRecovery{reset.recovery_hash});
  }

  Refused operator()(const SetBanned& ban) const {
    const std::string_view status = ban.banned ? "banned" : "active";
    db.run("UPDATE players SET status = ?, lapses_at = NULL WHERE id = ?", status, id);
    db.run("UPDATE ratings SET ranked = ? WHERE player = ?", ban.banned ? 0 : 1, id);
    standings::recount(db, id, calendar, now);
    return std::nullopt;
  }

  Refused operator()(const Erase& /*erase*/) const {
    if (!read_player(db, id).matches.empty())
      return Refusal{Code::not_allowed, "finish or resign your matches first"};
    db.run(
        "UPDATE players SET status = 'deleted', nickname = NULL, nickname_key = NULL, recovery_hash = NULL "
        "WHERE id = ?",
        id);
    db.run("DELETE FROM tokens WHERE player = ?", id);
    db.run("DELETE FROM ratings WHERE player = ?", id);
    db.run("DELETE FROM puzzle_ratings WHERE player = ?", id);
    db.run("DELETE FROM puzzle_attempts WHERE player = ?", id);
    standings::recount(db, id, calendar, now);
    return std::nullopt;
  }

  Refused operator()(const SignOut& sign_out) const {
    const std::string& own = sign_out.token_hash;
    if (!sign_out.others) {
      db.run("DELETE FROM tokens WHERE hash = ?", own);
      ended_tokens.push_back(own);
      return std::nullopt;
    }
    // Or two devices that each signed the other out at once would leave the player with no token.
    if (db.count("SELECT count(*) FROM tokens WHERE hash = ?", own) == 0)
      return Refusal{Code::bad_token, "this connection's own token has ended; sign in again"};
    Rows ended = db.query("DELETE FROM tokens WHERE player = ? AND hash != ? RETURNING hash", id, own);
    while (ended.next()) ended_tokens.push_back(ended.get<std::string>(0));
    return std::nullopt;
  }
};

}  // namespace

Expected<Player> claim(Connection& db, const Claim& claim, const Limits& limits) {
  if (auto refusal = make_room_for(db, claim.nickname, claim.at, std::nullopt)) return *refusal;
  const PlayerId id = *db.one<PlayerId>(
      "INSERT INTO players (nickname, nickname_key, claimed_at, lapses_at) VALUES (?, ?, ?, ?) RETURNING id",
      claim.nickname.shown, claim.nickname.key, claim.at, claim.at + limits.claim_lapses_after);
  add_token(db, id, claim.token_hash);
  return Player{id, claim.nickname.shown};
}

Expected<Player> sign_in(Connection& db, const std::string& token_hash, Utc now) {
  const auto id = db.one<PlayerId>(
      "SELECT player FROM tokens JOIN players ON players.id = player WHERE hash = ? AND (lapses_at IS NULL "
      "OR lapses_at > ?)",
      token_hash, now);
  if (!id) return Refusal{Code::bad_token, "this server knows no such token; claim a nickname"};
  if (auto refusal = unless_active(db, *id)) return *refusal;
  return read_player(db, *id);
}

Expected<Player> recover(Connection& db, const std::string& recovery_hash, const std::string& token_hash) {
  const auto id = db.one<PlayerId>("SELECT id FROM players WHERE recovery_hash = ?", recovery_hash);
  if (!id) return Refusal{Code::bad_token, "this server knows no such recovery code"};
  if (auto refusal = unless_active(db, *id)) return *refusal;
  add_token(db, *id, token_hash);
  return read_player(db, *id);
}

Expected<Player> update_player(Connection& db, const PlayerUpdate& update, const Calendar& calendar) {
  const auto id = subject_of(db, update);
  if (!id) return id.error();
  std::vector<std::string> ended_tokens;
  bool renamed = false;
  if (auto refusal = std::visit(Updater{db, *id, update.at, calendar, ended_tokens, renamed}, update.change))
    return *refusal;
  Player player = read_player(db, *id);
  player.renamed = renamed;
  player.ended_tokens = std::move(ended_tokens);
  return player;
}

std::optional<Player> find(Connection& db, const std::string& nickname_key, Utc now) {
  Rows row = db.query(
      "SELECT id, nickname FROM players WHERE nickname_key = ? AND (lapses_at IS NULL OR lapses_at > ?)",
      nickname_key, now);
  if (!row.next()) return std::nullopt;
  return Player{row.get<PlayerId>(0), row.get<std::string>(1)};
}

std::optional<Refusal> unless_active(Connection& db, PlayerId id) {
  const auto status = db.one<std::string>("SELECT status FROM players WHERE id = ?", id);
  if (status == "active") return std::nullopt;
  if (status == "banned") return Refusal{Code::banned, "this nickname has been banned"};
  return Refusal{Code::bad_token, "this nickname has lapsed or been deleted; connect again and claim one"};
}

void keep_for_good(Connection& db, PlayerId player) {
  db.run("UPDATE players SET lapses_at = NULL WHERE id = ? AND lapses_at IS NOT NULL", player);
}

std::optional<Refusal> refuse_seat(Connection& db, PlayerId player, const Limits& limits) {
  if (auto refusal = unless_active(db, player)) return refusal;
  const std::size_t most = limits.client.matches_per_player;
  if (most == Limits::none) return std::nullopt;
  if (std::cmp_less(db.count("SELECT count(*) FROM seats WHERE player = ? AND status = 'live'", player),
                    most))
    return std::nullopt;
  return Refusal{Code::rate_limited,
                 "a player may have " + std::to_string(most) + " matches in play; finish one first",
                 "matches-per-player"};
}

bool is_bot(Connection& db, PlayerId player) {
  return db.count("SELECT count(bot) FROM players WHERE id = ?", player) != 0;
}

std::vector<Bot> bots(Connection& db) {
  constexpr std::int64_t most = 10'000;
  std::vector<Bot> found;
  Rows rows = db.query(
      "SELECT id, nickname, bot FROM players WHERE bot IS NOT NULL AND status = 'active' ORDER BY id LIMIT ?",
      most);
  while (rows.next())
    found.push_back({rows.get<PlayerId>(0), rows.get<std::string>(1), rows.get<std::string>(2)});
  return found;
}

void drop_lapsed(Connection& db, Utc now) {
  db.run("DELETE FROM players WHERE id IN (SELECT id FROM players WHERE lapses_at <= ? LIMIT 1000)", now);
}

}  // namespace daeguk::store::players
