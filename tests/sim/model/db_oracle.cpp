#include "tests/sim/model/db_oracle.hpp"

#include <algorithm>
#include <utility>

#include "tests/sim/require.hpp"

namespace daeguk::sim {

bool DbOracle::refresh() {
  bool changed = false;
  db_->transaction([&] {
    read_new_matches();
    std::size_t rows = 0;
    for (MatchModel& match : matches_) {
      for (JournalRow& row : match.ended ? std::vector<JournalRow>() : read_rows(match, match.rows.size())) {
        if (row.kind == "ended") match.result = read_result(match);
        require(row.kind != "ended" || match.result, "match ", match.id, " ends with no result");
        on_row_(match, row);
        match.add(std::move(row));
      }
      rows += match.rows.size();
    }
    require(std::cmp_equal(db_->count("SELECT count(*) FROM journal"), rows),
            "a journal has lost rows, or has gained some after its end");
    // Most commits are moves, and this spares them the reading of all the rest.
    std::string fingerprint = *db_->one<std::string>(
        "SELECT json_array((SELECT group_concat(id || status || ifnull(nickname, '') || (lapses_at IS NULL) "
        "|| (bot IS NULL)) "
        "FROM players),"
        " (SELECT group_concat(substr(hash, 1, 8)) FROM tokens), (SELECT count(*) || ' ' || count(why_not) "
        "FROM results),"
        " (SELECT count(*) || ' ' || sum(player * (wins * 10000 + losses * 100 + draws)) FROM standings))");
    changed = std::exchange(fingerprint_, fingerprint) != fingerprint;
    if (!changed) return;
    ++revision_;
    read_results();
    read_accounts();
  });
  return changed;
}

void DbOracle::require_durability() {
  db_->transaction([&] {
    for (const MatchModel& match : matches_) {
      const std::vector<JournalRow> rows = read_rows(match, 0);
      require(
          rows.size() >= match.rows.size() && std::equal(match.rows.begin(), match.rows.end(), rows.begin()),
          "match ", match.id, " has lost or changed what was stored of it");
    }
    for (const auto& [id, account] : accounts_) {
      require(account.lapses || db_->count("SELECT count(*) FROM players WHERE id = ?", id) == 1,
              "the player ", account.nickname, " is lost");
    }
  });
}

const MatchModel* DbOracle::find(std::string_view id) const {
  const auto found = std::ranges::find(matches_, id, &MatchModel::id);
  return found == matches_.end() ? nullptr : &*found;
}

std::optional<PlayerId> DbOracle::token_owner(const std::string& token_hash) const {
  const auto found = owners_.find(token_hash);
  return found == owners_.end() ? std::nullopt : std::optional(found->second);
}

bool DbOracle::accepts_token(const std::string& token_hash) const {
  return tokens_.contains(token_hash) && accounts_.at(owners_.at(token_hash)).status == "active";
}

void DbOracle::read_new_matches() {
  store::Rows rows = db_->query(
      "SELECT id, code, game, rules, level, position, handicap, main_ms, periods, increment_ms, byoyomi_ms"
      ", casual, exclusive, (SELECT invited FROM live WHERE match_id = id), days, tournament"
      " FROM matches WHERE id > ? ORDER BY id",
      matches_.empty() ? 0 : matches_.back().key);
  while (rows.next()) {
    MatchModel& match = matches_.emplace_back();
    match.key = rows.get<std::int64_t>(0);
    match.id = rows.get<std::string>(1);
    match.game = rules::find_game(rows.get<std::string>(2));
    match.rule_set = rows.get<std::string>(3);
    match.level = rows.get<std::string>(4);
    match.start = rows.get<std::optional<std::string>>(5);
    match.handicap = rows.get<std::string>(6);
    match.casual = rows.get<int>(11) != 0;
    match.exclusive = rows.get<int>(12) != 0;
    match.invited = rows.get<PlayerId>(13);
    match.days = rows.get<int>(14);
    match.tournament = rows.get<std::string>(15);
    if (const auto main = rows.get<std::optional<Millis>>(7); main && match.days == 0)
      match.control = {{*main, rows.get<int>(8)}, rows.get<Millis>(9), rows.get<Millis>(10)};
  }
}

std::vector<JournalRow> DbOracle::read_rows(const MatchModel& match, std::size_t from) {
  std::vector<JournalRow> found;
  store::Rows rows = db_->query(
      "SELECT n, kind, side, number, text, main_ms, periods, ifnull(lag_ms, 0), at FROM journal"
      " WHERE match_id = ? AND n >= ? ORDER BY n",
      match.key, static_cast<std::int64_t>(from));
  while (rows.next()) {
    require(std::cmp_equal(rows.get<std::int64_t>(0), from + found.size()), "match ", match.id, " has a gap");
    found.push_back({rows.get<std::string>(1), rows.get<std::optional<Side>>(2), rows.get<std::int64_t>(3),
                     rows.get<std::string>(4)});
    if (const auto main = rows.get<std::optional<Millis>>(5)) found.back().left = {*main, rows.get<int>(6)};
    found.back().lag_credit = rows.get<Millis>(7);
    found.back().at = rows.get<Utc>(8);
  }
  return found;
}

std::optional<ResultRow> DbOracle::read_result(const MatchModel& match) {
  store::Rows row =
      db_->query("SELECT winner, reason, why_not, ended_at FROM results WHERE match_id = ?", match.key);
  if (!row.next()) return std::nullopt;
  return ResultRow{row.get<std::optional<Side>>(0), row.get<std::string>(1), row.get<std::string>(2),
                   row.get<Utc>(3)};
}

void DbOracle::read_results() {
  for (MatchModel& match : matches_) {
    const auto stored = read_result(match);
    if (stored && match.result && stored->why_not == "voided") match.result->why_not = stored->why_not;
    require(stored == match.result, "the result of match ", match.id, " is not the one that it ended with");
    const bool is_news =
        stored && match.players[Side::first] && match.players[Side::second] && !match.is_self_play();
    require(db_->count("SELECT count(*) FROM results_feed WHERE code = ?", match.id) == (is_news ? 1 : 0),
            "the feed does not have the result of match ", match.id, " once");
  }
}

void DbOracle::read_accounts() {
  std::map<PlayerId, Account> before = std::exchange(accounts_, {});
  store::Rows players = db_->query(
      "SELECT id, ifnull(nickname, '?'), status, lapses_at IS NOT NULL, bot IS NOT NULL FROM players");
  while (players.next()) {
    const auto id = players.get<PlayerId>(0);
    Account& account = accounts_[id];
    account = {players.get<std::string>(1), players.get<std::string>(2), players.get<int>(3) != 0};
    account.is_bot = players.get<int>(4) != 0;
    account.ever_inactive = before[id].ever_inactive || account.status != "active";
  }
  tokens_.clear();
  for (store::Rows rows = db_->query("SELECT hash, player FROM tokens"); rows.next();)
    owners_[*tokens_.insert(rows.get<std::string>(0)).first] = rows.get<PlayerId>(1);
}

}  // namespace daeguk::sim
