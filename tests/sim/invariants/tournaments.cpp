#include "tests/sim/invariants/tournaments.hpp"

#include <algorithm>

#include "server/tournament/standings.hpp"
#include "tests/sim/require.hpp"

namespace daeguk::sim {
namespace {

std::map<PlayerId, int> points_for_byes(const TournamentModel& model, int win) {
  std::map<PlayerId, int> points;
  for (const PlayerId player : model.byes)
    points[player] += model.swiss || model.fields.size() == 1 ? win : 0;
  return points;
}

int points_at_board(bool won, bool drawn, bool shared, int win) {
  if (drawn) return 2;
  if (shared) return won ? 16 : 8;
  return won ? win : 0;
}

}  // namespace

void TournamentChecker::after_write() {
  store::Connection& db = oracle_.db();
  for (store::Rows rows = db.query(
           "SELECT code, organiser, game, scoring, format FROM tournaments WHERE rowid > ? ORDER BY rowid",
           std::int64_t{std::ssize(tournaments_)});
       rows.next();) {
    tournaments_.push_back({rows.get<std::string>(0), rows.get<PlayerId>(1),
                            rules::find_game(rows.get<std::string>(2)),
                            rows.get<std::string>(3) == "federation", rows.get<std::string>(4) == "swiss"});
  }
  for (TournamentModel& model : tournaments_) {
    store::Rows rows = db.query(
        "SELECT n, kind, player, number, text, detail, round, board FROM tournament_journal"
        " WHERE tournament = ? AND n >= ? ORDER BY n",
        model.id, model.rows - 1);
    require(model.rows == 0 || rows.next(), "tournament ", model.id, " has lost what was stored of it");
    while (rows.next()) {
      require(rows.get<std::int64_t>(0) == model.rows++, "the journal of tournament ", model.id,
              " has a gap");
      take(model, rows);
    }
  }
}

void TournamentChecker::take(TournamentModel& model, const store::Rows& row) {
  const auto kind = row.get<std::string>(1);
  const auto player = row.get<PlayerId>(2);
  if (kind == "joined") require(model.entrants.insert(player).second, "a player joins ", model.id, " twice");
  if (kind == "left") model.entrants.erase(player);
  if (kind == "bye") model.byes.insert(player);
  if (kind == "scored") take_result(model, row);
  if (kind == "finished") coverage_.hit(Probe::finished_tournament);
  if (kind == "round" || kind == "finished") {
    const bool all_scored =
        std::ranges::all_of(model.boards, [](const auto& each) { return each.second.scored; });
    require(all_scored && !model.finished, "tournament ", model.id,
            " goes on before its round is over, or after its end");
    model.finished = kind == "finished";
  }
  if (kind == "round") {
    ++model.round;
    model.fields.insert(model.entrants);
    coverage_.hit(Probe::tournament_round);
  }
  if (kind != "paired") return;
  const BySide<PlayerId> players{{player, row.get<PlayerId>(3)}};
  int number = 1;
  for (const auto& [place, board] : model.boards) {
    require(!std::ranges::is_permutation(board.players.values, players.values), "two meet twice in ",
            model.id);
    if (place.first == model.round) ++number;
  }
  model.boards[{model.round, number}].players = players;
}

void TournamentChecker::take_result(TournamentModel& model, const store::Rows& row) {
  const std::pair place(row.get<int>(6), row.get<int>(7));
  TournamentModel::Board& board = model.boards.at(place);
  const auto winner = row.get<std::optional<Side>>(3);
  const bool was_scored = std::exchange(board.scored, true);
  if (row.get<std::string>(5) != "match") {
    coverage_.hit(Probe::overruled_result);
    board.overruled = {winner, row.get<std::string>(4)};
    return;
  }
  const MatchModel* match = match_at(model, place);
  require(!was_scored, "a result of ", model.id, " is counted twice");
  require(match != nullptr && match->result && match->result->winner == winner, "tournament ", model.id,
          " counts a result that its match does not have");
  coverage_.hit(match->result->reason == "no-show" ? Probe::no_show : Probe::tournament_result);
}

const MatchModel* TournamentChecker::match_at(const TournamentModel& model, std::pair<int, int> place) const {
  const BySide<PlayerId> players = model.boards.at(place).players;
  const MatchModel* found = nullptr;
  for (const MatchModel& match : oracle_.matches()) {
    if (match.tournament != model.id || match.players[Side::first] != players[Side::first] ||
        match.players[Side::second] != players[Side::second])
      continue;
    require(std::exchange(found, &match) == nullptr, "a board of ", model.id, " has two matches");
  }
  return found;
}

void TournamentChecker::require_liveness() const {
  for (const TournamentModel& model : tournaments_) {
    for (const auto& [place, board] : model.boards) {
      const MatchModel* match = match_at(model, place);
      require(match != nullptr || board.overruled, "a board of ", model.id, " never gets its match");
      require(board.scored, "a result never reaches tournament ", model.id);
      require(match == nullptr || match->ended || (board.overruled && match->turn() >= 2), "a match of ",
              model.id, " goes on after its board has a result");
    }
  }
}

void TournamentChecker::require_correct_table(const TournamentModel& model,
                                              const store::StoredTournament& stored) const {
  const int win = model.federation_scoring ? 28 : 4;  // In quarters.
  std::map<PlayerId, int> points = points_for_byes(model, win);
  for (const auto& [place, board] : model.boards) {
    const MatchModel* match = match_at(model, place);
    const auto winner = board.overruled ? board.overruled->first : match->result->winner;
    const auto outcome = !board.overruled && match->table ? match->table->outcome() : std::nullopt;
    const bool shared = model.federation_scoring && outcome && outcome->victory == rules::Victory::points;
    const bool drawn = !board.overruled && !winner && match->result->reason != "aborted";
    for (const Side side : both_sides)
      points[board.players[side]] += points_at_board(winner == side, drawn, shared, win);
  }
  const auto replayed = tournament::Tournament::replay(stored.terms, stored.journal);
  require(static_cast<bool>(replayed), "tournament ", model.id, " cannot be replayed");
  for (const tournament::Standing& row : standings(*replayed)) {
    const auto recounted = points.extract(row.entrant->player);
    require(row.points == (recounted ? recounted.mapped() : 0), "the table of ", model.id,
            " differs from a recount");
  }
  require(points.empty(), "a player is missing from the table of ", model.id);
}

}  // namespace daeguk::sim
