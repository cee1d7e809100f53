// Invariants of moves and clocks: every stored move was requested, and every turn is charged as a reference
// clock says. It also hits the coverage probes for races.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

#include "tests/sim/coverage.hpp"
#include "tests/sim/environment/scheduler.hpp"
#include "tests/sim/invariants/lag_model.hpp"
#include "tests/sim/model/request.hpp"

namespace daeguk::sim {

class MoveChecker {
 public:
  // In a cluster it knows only that a turn began no sooner than its row was stored. It times a move as it
  // reaches any server, so no result may depend on which server that was.
  MoveChecker(Scheduler& scheduler, Coverage& coverage, bool clustered)
      : scheduler_(scheduler), coverage_(coverage), clustered_(clustered) {}

  // A request about a match reaches the server. Returns whether it is a legal move, made in time.
  bool on_request(const Request& request, PlayerId player, const LagModel::Connection& connection);
  void on_reply(const Request& request, PlayerId player, std::string_view code);

  // A row is committed, and `match` is yet to apply it.
  void on_row(const MatchModel& match, const JournalRow& row);
  // Around the moment at which the server learns that the latest rows are committed.
  void before_completions();
  void after_completions();
  // The disk has failed, so the server may hold any clock.
  void on_disk_error();
  void on_restart();

  // When the mover's clock runs out, if that is known to the millisecond.
  std::optional<Tick> flag_time(const MatchModel& match) const;
  // The latest event that the server knows to be committed.
  std::int64_t delivered_seq(const MatchModel& match) const;
  // Holds only while the store is idle.
  void require_flags_fallen() const;

  LagModel lag;
  Millis clock_error{};  // See `SimServers::clock_error`.

 private:
  struct Attempts {
    int unanswered = 0;
    Tick first;
    Tick last;
    Millis least_lag;
  };

  struct MatchState {
    const MatchModel* match = nullptr;
    Tick turn_start;                    // The server may begin to charge for the turn no sooner than this.
    bool turn_start_exact = false;      // And it begins exactly then.
    bool has_undelivered_rows = false;  // Committed, but the server does not know it yet.
    bool new_turn = false;
    std::optional<std::int64_t> late_turn;  // A move for it came too late for its own connection's credit.
    std::int64_t delivered_seq = 0;
    std::map<std::tuple<std::int64_t, PlayerId, std::string>, Attempts> moves;  // By turn, player and move.
    // What has arrived in one instant.
    Tick instant;
    std::set<PlayerId> joiners;
    std::set<Probe> racers;
  };

  MatchState& state_of(const MatchModel& match);
  void track_races(MatchState& state, const Request& request, PlayerId player);
  void check_move(MatchState& state, const JournalRow& row);
  void check_credit(const MatchModel& match, const JournalRow& row);
  void check_flag(const MatchState& state) const;
  void record_race_winner(MatchState& state, const JournalRow& row);

  Scheduler& scheduler_;
  Coverage& coverage_;
  bool clustered_;
  std::map<std::int64_t, MatchState> states_;  // By the match's key.
};

}  // namespace daeguk::sim
