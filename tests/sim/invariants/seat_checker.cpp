#include "tests/sim/invariants/seat_checker.hpp"

#include <algorithm>

#include "tests/sim/require.hpp"

namespace daeguk::sim {
namespace {

bool asks_for_pairing(const Request& request) { return request.type == "seek" || request.type == "rematch"; }

}  // namespace

void SeatChecker::on_request(const Request& request, PlayerId player) {
  if (asks_for_pairing(request)) ++wishes_[player].unanswered;
  if (request.type == "resign") resignations_.emplace(request.match->key, player);
}

void SeatChecker::on_reply(const Request& request, PlayerId player, bool stands) {
  if (!asks_for_pairing(request)) return;
  --wishes_[player].unanswered;
  wishes_[player].standing |= stands;
}

void SeatChecker::on_row(const MatchModel& match, const JournalRow& row) {
  using enum NewSeat::From;
  if (match.rows.empty()) created_.insert(match.key);
  if (row.kind == "ended") ended_.push_back(&match);
  if (row.kind != "seated" || match.rows.empty()) return;
  const PlayerId host = match.rows.front().number;
  if (host == 0 || row.number == 0 || host == row.number) return;
  require(match.invited == 0 || match.invited == row.number, "another player takes the challenge by name ",
          match.id);
  if (match.invited != 0) coverage_.hit(Probe::accepted_invitation);
  const bool paired = created_.contains(match.key) && match.tournament.empty();
  const NewSeat::From hosted = match.exclusive ? exclusive_challenge : own_choice;
  new_seats_.push_back({&match, host, paired ? pairing : hosted});
  new_seats_.push_back({&match, row.number, paired ? pairing : own_choice});
}

// The order within a transaction is not stored, so the seats are taken in the one that favours the server.
void SeatChecker::after_write(const DbOracle& oracle) {
  std::ranges::stable_sort(new_seats_, {}, &NewSeat::from);
  for (const NewSeat& seat : std::exchange(new_seats_, {})) check_start(seat, oracle);
  for (const MatchModel* match : std::exchange(ended_, {})) check_ending(*match, oracle);
  created_.clear();
}

void SeatChecker::check_start(const NewSeat& seat, const DbOracle& oracle) {
  Wishes& wishes = wishes_[seat.player];
  require(seat.from != NewSeat::From::pairing || wishes.standing || wishes.unanswered > 0,
          "a seek or a rematch offer seats a busy player in match ", seat.match->id);
  require(seat.from != NewSeat::From::exclusive_challenge || !withdrawn_.contains(seat.match->key),
          "the exclusive challenge ", seat.match->id, " seats a busy player");
  wishes.standing = false;
  for (const MatchModel& match : oracle.matches()) {
    if (match.exclusive && !created_.contains(match.key) && match.rows.front().number == seat.player)
      withdrawn_.insert(match.key);
  }
}

void SeatChecker::check_ending(const MatchModel& match, const DbOracle& oracle) {
  const ResultRow& result = *match.result;
  if (match.seq() == 1 && withdrawn_.contains(match.key)) coverage_.hit(Probe::withdrawn_challenge);
  if (result.reason != "resign" || !result.why_not.empty()) return;
  const PlayerId loser = *match.players[other(*result.winner)];
  require(resignations_.contains({match.key, loser}) || oracle.accounts().at(loser).ever_inactive, "match ",
          match.id, " is lost by a resignation that its loser never sent");
}

}  // namespace daeguk::sim
