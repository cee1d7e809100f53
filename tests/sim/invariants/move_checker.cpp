#include "tests/sim/invariants/move_checker.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::sim {
namespace {

// The AI is charged for its search, which it reports itself.
bool is_human_clock_running(const MatchModel& match) {
  return match.control && match.playing() && match.player_to_act() != 0 && !match.awaits_arrival();
}

bool is_flag_fall(const JournalRow& row) { return row.kind == "ended" && row.left == TimeLeft{}; }

// The mover's time in all, after a move that took so long.
Millis time_available_after(const MatchModel& match, Millis spent) {
  const auto& [main, periods] = match.left[match.table->to_move()];
  const Millis byoyomi = match.control->byoyomi;
  spent = std::max(spent, Millis{});
  if (spent >= match.time_available()) return {};
  if (spent < main) return match.time_available() - spent + match.control->increment;
  return (periods - (spent - main) / byoyomi) * byoyomi;
}

// By the times that are stored, whatever crashes and stalls came between.
void check_days(const MatchModel& match, const JournalRow& row, Coverage& coverage) {
  if (match.days == 0 || !match.playing() || match.player_to_act() == 0) return;
  const bool late = row.at >= match.turn_stored_at + std::chrono::days(match.days);
  require(row.kind != "moved" || !late, "a move in match ", match.id, " stands after its days");
  if (!is_flag_fall(row)) return;
  require(late, "a flag falls before its days are over in match ", match.id);
  coverage.hit(Probe::days_ran_out);
}

}  // namespace

MoveChecker::MatchState& MoveChecker::state_of(const MatchModel& match) {
  MatchState& state = states_[match.key];
  state.match = &match;
  return state;
}

bool MoveChecker::on_request(const Request& request, PlayerId player,
                             const LagModel::Connection& connection) {
  const MatchModel& match = *request.match;
  const Tick now = scheduler_.tick();
  MatchState& state = state_of(match);
  track_races(state, request, player);
  if (request.type != "move") return false;
  Attempts& attempts =
      state.moves.try_emplace({*request.turn, player, request.move}, Attempts{0, now, now, connection.lag})
          .first->second;
  ++attempts.unanswered;
  attempts.last = now;
  attempts.least_lag = std::min(attempts.least_lag, connection.lag);
  if (request.turn != match.turn() || match.player_to_act() != player || !match.is_legal(request.move))
    return false;
  if (!match.control || match.awaits_arrival()) return match.days == 0;
  const Tick runs_out = state.turn_start + match.time_available();
  const bool in_time =
      now + clock_error < runs_out + std::min(connection.lag_before(runs_out), most_credit(match));
  if (!in_time) state.late_turn = match.turn();
  return in_time;
}

void MoveChecker::on_reply(const Request& request, PlayerId player, std::string_view code) {
  if (clustered_ && code == "unavailable") return;  // It may yet be stored.
  MatchState& state = state_of(*request.match);
  if (request.type == "move") --state.moves.at({*request.turn, player, request.move}).unanswered;
  // Whoever was refused must have their whole turn from here.
  if (code == "unavailable") state.turn_start = scheduler_.tick();
}

void MoveChecker::track_races(MatchState& state, const Request& request, PlayerId player) {
  const MatchModel& match = *state.match;
  const Tick now = scheduler_.tick();
  if (std::exchange(state.instant, now) != now) {
    state.joiners.clear();
    if (state.racers.size() < 3) state.racers.clear();
  }
  if (request.type == "join" && match.waiting() && !match.has_player(player) &&
      state.joiners.insert(player).second && state.joiners.size() == 2) {
    coverage_.hit(Probe::concurrent_joins);
  }
  // The flag falls in this instant, or in the next, while the first of the others is on its way to the disk.
  const auto flag = flag_time(match);
  if ((flag != now && flag != now + 1ms) || !match.has_player(player)) return;
  if (request.type == "resign") state.racers.insert(Probe::race_to_resignation);
  if (request.turn != match.turn()) return;
  if (request.type == "move" && match.would_end_game(request.move)) state.racers.insert(Probe::race_to_mate);
  if (match.is_self_play() ? request.type == "takeback"
                           : request.type == "accept" && match.offer && match.offer->text == "takeback")
    state.racers.insert(Probe::race_to_takeback);
}

void MoveChecker::on_row(const MatchModel& match, const JournalRow& row) {
  scheduler_.trace("stored in ", match.id, ": ", row.kind, ' ', row.text);
  MatchState& state = state_of(match);
  state.has_undelivered_rows = true;
  record_race_winner(state, row);
  check_days(match, row, coverage_);
  if (row.lag_credit > Millis{}) check_credit(match, row);
  if (row.kind == "moved") check_move(state, row);
  state.new_turn |= row.kind == "started" || row.kind == "moved" || row.kind == "rewound";
  if (clustered_ && std::exchange(state.new_turn, false)) state.turn_start = scheduler_.tick();
  if (row.kind != "ended") return;
  coverage_.hit(match.result->why_not.empty() ? Probe::counted_result : Probe::uncounted_result);
  if (is_flag_fall(row) && is_human_clock_running(match)) check_flag(state);
}

// A move that was sent as the clock showed its last moment is still on its way for as long as its credit.
void MoveChecker::check_flag(const MatchState& state) const {
  const MatchModel& match = *state.match;
  const Tick runs_out = state.turn_start + match.time_available();
  const Millis credit = std::min(lag.connected_before(*match.player_to_act(), runs_out), most_credit(match));
  const Millis early =
      runs_out + (clustered_ || state.late_turn == match.turn() ? Millis{} : credit) - scheduler_.tick();
  require(early <= Millis{}, "a flag falls ", early.count(), " ms early in match ", match.id);
}

void MoveChecker::check_credit(const MatchModel& match, const JournalRow& row) {
  require(is_human_clock_running(match) &&
              row.lag_credit <= std::min(lag.longest(*match.player_to_act()), most_credit(match)),
          "match ", match.id, " credits ", row.lag_credit.count(),
          " ms, which is more than the lag or the quota");
  if (row.lag_credit == most_credit(match) && row.lag_credit < largest_credit(*match.control))
    coverage_.hit(Probe::quota_ran_short);
}

void MoveChecker::check_move(MatchState& state, const JournalRow& row) {
  const MatchModel& match = *state.match;
  const PlayerId player = match.players[*row.side].value_or(0);
  coverage_.hit(player == 0 ? Probe::ai_move : Probe::move);
  if (player == 0) return;
  const auto attempts = state.moves.find({match.turn(), player, row.text});
  require(attempts != state.moves.end() && attempts->second.unanswered > 0, "match ", match.id, " stores ",
          row.text, ", which was refused or never sent");
  if (!is_human_clock_running(match)) return;
  require(row.left.has_value(), "a move in match ", match.id, " stops no clock");
  const auto& [unanswered, first, last, least_lag] = attempts->second;
  const Millis credit = std::max(row.lag_credit, std::min(least_lag, most_credit(match)));
  const Millis remaining = row.left->main + (row.left->periods * match.control->byoyomi);
  require(remaining >= time_available_after(match, last + clock_error - state.turn_start - credit),
          "a move in match ", match.id, " is charged for more than its player took, and leaves ",
          remaining.count(), " ms");
  const auto flag = flag_time(match);
  if (!flag) return;
  require(first < *flag + row.lag_credit &&
              remaining <= time_available_after(match, first - state.turn_start - row.lag_credit),
          "a move in match ", match.id, " is charged for less than its player took");
  if (scheduler_.tick() >= *flag)
    coverage_.hit(first < *flag ? Probe::move_beat_flag : Probe::credit_beat_flag);
}

void MoveChecker::record_race_winner(MatchState& state, const JournalRow& row) {
  if (row.kind != "moved" && row.kind != "rewound" && row.kind != "ended") return;
  if (std::exchange(state.racers, {}).size() < 3) return;
  if (row.kind == "ended") {
    coverage_.hit(is_flag_fall(row) ? Probe::race_to_flag : Probe::race_to_resignation);
  } else {
    coverage_.hit(row.kind == "moved" ? Probe::race_to_mate : Probe::race_to_takeback);
  }
}

void MoveChecker::before_completions() {
  int matches = 0;
  for (auto& [key, state] : states_) {
    if (state.has_undelivered_rows) ++matches;
    if (!std::exchange(state.new_turn, false)) continue;
    const MatchModel& match = *state.match;
    const bool after_move = match.rows.back().kind == "moved";
    state.turn_start = scheduler_.tick() + (after_move ? match.table->settle_time() : Millis{});
    state.turn_start_exact = true;
  }
  if (matches > 1) coverage_.hit(Probe::group_commit);
}

void MoveChecker::after_completions() {
  for (auto& [key, state] : states_) {
    state.has_undelivered_rows = false;
    state.delivered_seq = state.match->seq();
  }
}

void MoveChecker::on_disk_error() {
  for (auto& [key, state] : states_) {
    state.turn_start = std::min(state.turn_start, scheduler_.tick());
    state.turn_start_exact = false;
  }
}

void MoveChecker::on_restart() {
  for (auto& [key, state] : states_)
    state = {.match = state.match, .turn_start = scheduler_.tick(), .delivered_seq = state.match->seq()};
}

std::optional<Tick> MoveChecker::flag_time(const MatchModel& match) const {
  const MatchState& state = states_.at(match.key);
  if (!state.turn_start_exact || state.new_turn || !is_human_clock_running(match)) return std::nullopt;
  return state.turn_start + match.time_available();
}

std::int64_t MoveChecker::delivered_seq(const MatchModel& match) const {
  return states_.at(match.key).delivered_seq;
}

void MoveChecker::require_flags_fallen() const {
  for (const auto& [key, state] : states_) {
    const MatchModel& match = *state.match;
    const auto flag = flag_time(match);
    if (!flag || scheduler_.tick() <= *flag) continue;
    require(scheduler_.tick() <= *flag + std::min(lag.longest(*match.player_to_act()), most_credit(match)),
            "a flag has not fallen in match ", match.id);
  }
}

}  // namespace daeguk::sim
