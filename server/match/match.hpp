// One match's state: the fold of its journal, plus when the current turn began. `decide.hpp` says what may
// happen next.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/core/limits.hpp"
#include "server/core/refusal.hpp"
#include "server/match/command.hpp"
#include "server/match/journal.hpp"
#include "server/match/lag_quota.hpp"

namespace daeguk::match {

enum class Phase : std::uint8_t { waiting, setup, playing, over };
inline constexpr Names<Phase, 4> phase_names{{"waiting", "setup", "playing", "over"}};

struct Seat {
  std::optional<PlayerId> player;
  std::optional<std::string> setup;
  Clock clock;
  LagQuota lag_quota;
  bool has_moved = false;  // Stays true through a takeback, or one could rewind a lost game and abort it.
  bool helped = false;
  bool has_arrived = false;  // Has chosen a set-up or moved.
};

class Match {
 public:
  // A match with nobody seated, unless the rules object to its terms. `limits` must outlive it.
  static Expected<Match> open(Terms terms, const Limits& limits);
  // Rebuilds a match from what was stored. Its current turn begins at `now`. Moves that were taken back are
  // not played, so the cost is bounded by the longest game.
  static Expected<Match> replay(Terms terms, std::span<const Entry> journal, const Limits& limits, Tick now);

  // Takes in an entry that `decide` gave. False means a damaged journal, and the match must be dropped.
  [[nodiscard]] bool apply(Entry entry, Tick now);

  // Begins the turn afresh after an outage that was not the mover's doing, and gives them a while to return.
  void hold(Tick now) { hold(now, limits_->restart_hold); }
  void hold(Tick now, Millis longest);
  // The player is back. Returns whether that started a held clock.
  bool resume_clock(PlayerId player, Tick now);

  // Gives the mover back up to this much of the turn's time.
  void refund(Millis most, Tick now) {
    if (!is_by_days())
      turn_began_ += std::min(most, awaits_arrival() ? std::max(Millis{}, now - turn_began_) : elapsed(now));
  }
  // Event `seq` reached the player late, by the service's fault. If it began their turn, the turn begins that
  // much later, once however many of their connections say so. Returns whether the clock changed.
  bool postpone_turn(PlayerId player, std::int64_t seq, Millis delay);

  // One of the player's connections has this lag. If it is their turn, its flag waits for that credit.
  void expect_lag(PlayerId player, Millis lag);
  // How long after the clock has run out the flag falls.
  Millis lag_allowance() const;
  // What a move that arrives now, with this lag, is not charged.
  Millis lag_credit(Millis lag, Tick now) const;

  // If it still waits for an opponent, or is a tournament's, it expires now.
  void withdraw() { withdrawn_ = true; }
  // Once both sides have moved, a tournament's organiser can no longer undo the match.
  bool is_withdrawn() const {
    return withdrawn_ && (phase_ == Phase::waiting || (terms_.tournament && !both_have_moved()));
  }
  bool both_have_moved() const { return seats_[Side::first].has_moved && seats_[Side::second].has_moved; }

  // In correspondence a turn began when its entry was stored, whatever the server has done since.
  bool is_by_days() const { return terms_.clock && terms_.clock->days > 0; }
  // Sets the turn's beginning by that, for the clocks that are shown.
  void follow_wall_clock(Now now);

  // Whether a tournament's match waits for the first set-up or move of the side that is due.
  bool awaits_arrival() const;
  // Until that side forfeits, its clock standing still meanwhile. None in correspondence, where it runs.
  std::optional<Millis> no_show_in(Tick now) const;

  // When `Expire` is due; never, once the match is over.
  std::optional<Tick> deadline(Now now) const;
  bool overdue(Now now) const;
  // The deadline that runs in days, and on while the server is down.
  Utc abandoned_at() const;
  // Whether a timer or the AI is at work, so that the match must stay in memory.
  bool needs_attention() const;

  const Terms& terms() const { return terms_; }
  const rules::GameType& game() const { return *terms_.game; }
  const Limits& limits() const { return *limits_; }
  const Journal& journal() const { return journal_; }
  const rules::Table& table() const { return *table_; }
  const Seat& seat(Side side) const { return seats_[side]; }
  Phase phase() const { return phase_; }
  Turn turn() const { return static_cast<Turn>(turns_.size()); }
  std::int64_t seq() const { return seq_; }
  std::size_t plies() const { return plies_; }
  std::size_t takebacks() const { return takebacks_; }

  const std::optional<Offered>& offer() const { return offer_; }
  bool has_offered_this_turn(const Offered& offered) const;

  // The side due to move or to choose its set-up.
  Side to_move() const {
    if (phase_ == Phase::setup) return choosing_;
    return skipped_ % 2 == 0 ? table_->to_move() : other(table_->to_move());
  }
  bool ai_to_move() const { return phase_ == Phase::playing && seats_[to_move()].player == the_ai; }
  std::optional<Side> ai_side() const;
  // Where a player sits. One who holds both seats is taken to be in the one that is due.
  std::optional<Side> side_of(PlayerId player) const;
  // A side's set-up as everyone may see it.
  std::optional<std::string_view> shown_setup(Side side) const;
  std::string starting_position() const;
  std::vector<std::string_view> moves() const;
  // When each of them was made.
  std::vector<Utc> move_times() const;
  // The move that answered a past turn, or null if a takeback did.
  const Moved* move_at(Turn turn) const;
  // The table as a past turn began. Null if many of its moves have since been taken back.
  std::unique_ptr<rules::Table> table_at(Turn turn) const;
  // Null until it has ended.
  const Ended* result() const;

  // When the side to move starts being charged, which is in the future while a clock is held or a move plays
  // out.
  Tick turn_began() const { return turn_began_; }
  Millis elapsed(Tick now) const;
  // What a person's move is charged, before any credit for lag.
  Millis spent(Now now) const;
  Millis setup_time_left(Tick now) const;
  // The side whose clock is running, and a side's clock. The match must have a time control.
  std::optional<Side> running() const;
  ClockReading reading(Side side, Tick now) const;
  // How long the turn may last before the flag falls.
  Millis allowance() const;

  // The table as a legal move would leave it, for the length of `look`.
  template <std::invocable<const rules::Table&> Look>
  void try_move(std::string_view move, Look look) const {
    if (!table_->play(move)) return;
    look(std::as_const(*table_));
    table_->undo();
  }

 private:
  Match(Terms terms, const Limits& limits);

  rules::Start start() const;
  std::optional<rules::Objection> open_table();
  bool take(const Seated& event);
  bool take(const Chose& event);
  bool take(const Hinted& event);
  bool take(const SetupDue& event);
  bool take(const Started& event);
  bool take(const Moved& event);
  bool take(const Rewound& event);
  bool take(const Offered& event);
  bool take(const Declined& event);
  bool take(const Ended& event);

  Terms terms_;
  const Limits* limits_;
  Journal journal_;
  std::unique_ptr<rules::Table> table_;
  BySide<Seat> seats_;
  std::vector<std::uint32_t> turns_;  // For each past turn, where in the journal its answer is.
  std::int64_t seq_ = 0;
  std::size_t plies_ = 0;
  std::size_t takebacks_ = 0;
  std::optional<Offered> offer_;
  Tick turn_began_;
  Utc turn_stored_at_;
  std::int64_t turn_seq_ = 0;  // The event that began the turn.
  Millis postponed_{};         // Of this turn, by `postpone_turn`.
  Millis expected_lag_{};      // The mover's longest in this turn.
  int skipped_ = 0;  // In a replay: the last moves, which are not on the table since a takeback will follow.
  bool skips_move_ = false;
  Phase phase_ = Phase::waiting;
  Side choosing_ = Side::first;
  bool held_ = false;
  bool withdrawn_ = false;
};

}  // namespace daeguk::match
