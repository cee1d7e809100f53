#include "tests/sim/invariants/lag_model.hpp"

#include <algorithm>

namespace daeguk::sim {

Millis largest_credit(const MatchModel::TimeControl& control) {
  const Millis game = control.initial.main + (40 * (control.increment + control.byoyomi));
  return Millis(std::min<Millis::rep>(1000, 225 + (6 * (game.count() / 1000))));
}

Millis most_credit(const MatchModel& match) {
  const Millis largest = largest_credit(*match.control);
  const Side mover = match.table->to_move();
  Millis quota = 3 * largest;
  Side due = mover;
  // A takeback does not say whose turn it ended, so that is worked out from the end.
  std::deque<const JournalRow*> own_turns;
  for (auto turn = match.turn() - 1; turn >= 0; --turn) {
    const JournalRow* row = match.row_for_turn(turn);
    if (row->kind == "moved") due = *row->side;
    if (row->kind == "rewound" && row->number % 2 == 1) due = other(due);
    if (due == mover) own_turns.push_front(row);
  }
  for (const JournalRow* row : own_turns)
    quota =
        std::min(3 * largest, quota - row->lag_credit + (row->kind == "moved" ? 2 * largest / 3 : Millis{}));
  return std::min(largest, quota);
}

void LagModel::measured(Connection& connection, Millis lag, Tick now) {
  if (connection.lag == Millis{}) connection.measured_at = now;
  connection.lag = lag;
  if (connection.player) longest_[*connection.player] = std::max(longest(*connection.player), lag);
}

Millis LagModel::connected_before(PlayerId player, Tick time) const {
  Millis found{};
  for (const Connection& connection : connections_) {
    if (connection.player == player) found = std::max(found, connection.lag_before(time));
  }
  return found;
}

}  // namespace daeguk::sim
