#include "server/match/decide.hpp"

#include "server/match/claims.hpp"
#include "server/match/counting.hpp"
#include "server/match/decider.hpp"

namespace daeguk::match {

Expected<Journal> Decider::operator()(const Play& play) {
  if (match_.side_of(play.player) && play.turn < match_.turn())
    return repeats_a_move(play) ? done() : stale(play.turn);
  if (auto refusal = unless_at_turn(play.player, play.turn)) return *refusal;
  if (auto refusal = unless_due(play.player)) return *refusal;
  auto move = match_.table().check(play.move);
  if (!move) return Refusal{Code::illegal_move, move.error().why};

  const Side side = match_.to_move();
  const Millis credit = match_.lag_credit(play.lag, now_.tick);
  std::optional<Clock> clock;
  if (terms_.clock) {
    const Millis spent = play.player == the_ai ? play.thought : match_.spent(now_) - credit;
    if (spent >= match_.allowance()) return forfeit(side, "timeout", Clock{});
    clock = terms_.clock->after_move(match_.seat(side).clock, spent);
  }
  std::optional<Ended> ended;
  match_.try_move(*move, [&](const rules::Table& after) {
    if (const auto outcome = after.outcome()) ended = ending(after, *outcome);
  });
  add(Moved{side, std::move(*move), ended.has_value()}, clock, credit);
  if (ended) add(std::move(*ended));
  return done();
}

Expected<Journal> Decider::operator()(const Resign& resign) {
  if (auto refusal = unless_seated_live(resign.player)) return *refusal;
  return forfeit(*match_.side_of(resign.player), "resign", stopped_clock());
}

Expected<Journal> Decider::operator()(const Abort& command) {
  if (auto refusal = unless_seated_live(command.player)) return *refusal;
  if (terms_.tournament) return Refusal{Code::not_allowed, "a tournament's match cannot be aborted"};
  if (match_.both_have_moved())
    return Refusal{Code::not_allowed, "both sides have moved, so it is too late to abort"};
  return abort(stopped_clock());
}

Expected<Journal> Decider::operator()(const ClaimWin& claim) {
  if (auto refusal = unless_seated_live(claim.player)) return *refusal;
  if (match_.phase() == Phase::waiting) return Refusal{Code::not_started, "the opponent has not joined yet"};
  const Side opponent = other(*match_.side_of(claim.player));
  const auto gone_since = claim.gone_since[opponent];
  if (terms_.opponent != Opponent::person || !gone_since)
    return Refusal{Code::not_allowed, "the opponent is connected"};
  if (is_correspondence(terms_))
    return Refusal{Code::not_allowed, "there is no claim where the clock gives an hour or more a move"};
  if (match_.awaits_arrival())
    return Refusal{Code::not_allowed,
                   "a player who does not come forfeits when the tournament's wait is over"};
  if (claimable_side(match_) != opponent) return Refusal{Code::not_allowed, "it is your own turn"};
  if (const Millis left = *gone_since + match_.limits().gone_after - now_.tick; left > Millis{}) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    return Refusal{Code::not_allowed, "the opponent has " + std::to_string(seconds) + " s more to return",
                   "gone-after"};
  }
  return forfeit(opponent, "abandoned", stopped_clock());
}

Expected<Journal> Decider::operator()(const VoidMatch& /*void_match*/) {
  if (match_.phase() == Phase::over) return *unless_live();
  return abort(stopped_clock(), WhyNot::voided);
}

Decider::Refused Decider::unless_live() const {
  if (match_.phase() == Phase::over) return Refusal{Code::match_over, "the match is over"};
  if (match_.overdue(now_)) return Refusal{Code::match_over, "time has run out"};
  return std::nullopt;
}

Decider::Refused Decider::unless_seated_live(PlayerId player) const {
  return match_.side_of(player) ? unless_live() : not_a_player();
}

Decider::Refused Decider::unless_at_turn(PlayerId player, Turn turn) const {
  if (auto refusal = unless_seated_live(player)) return refusal;
  if (match_.phase() == Phase::waiting) return Refusal{Code::not_started, "the opponent has not joined yet"};
  if (match_.phase() == Phase::setup) return Refusal{Code::not_started, "the set-ups are still being chosen"};
  if (turn != match_.turn()) return stale(turn);
  return std::nullopt;
}

Decider::Refused Decider::unless_due(PlayerId player) const {
  if (match_.side_of(player) == match_.to_move()) return std::nullopt;
  if (match_.ai_to_move()) return Refusal{Code::not_your_turn, "the AI is thinking"};
  return Refusal{Code::not_your_turn,
                 "it is " + std::string(match_.game().sides[match_.to_move()]) + "'s turn"};
}

Refusal Decider::stale(Turn turn) const {
  return {Code::stale_turn,
          "the match is at turn " + std::to_string(match_.turn()) + ", not " + std::to_string(turn)};
}

bool Decider::repeats_a_move(const Play& play) const {
  const Moved* made = match_.move_at(play.turn);
  if (made == nullptr || match_.seat(made->side).player != play.player) return false;
  if (made->move == play.move) return true;
  // A move may have several spellings, and only the board of that turn can tell.
  const auto then = match_.table_at(play.turn);
  if (!then) return false;
  const auto spelt = then->check(play.move);
  return spelt && *spelt == made->move;
}

std::optional<Clock> Decider::stopped_clock() const {
  if (!terms_.clock || match_.phase() != Phase::playing) return std::nullopt;
  return match_.reading(match_.to_move(), now_.tick - stopped_credit()).clock;
}

// The store may yet find that the winner is past a daily limit, and it is the store that adds the ratings.
Ended Decider::ending(const rules::Table& table, const rules::Outcome& outcome) const {
  JsonWriter details;
  table.describe_result(details);
  Ended ended{.winner = outcome.winner,
              .reason = std::string(outcome.reason),
              .details = details.take(),
              .victory = match_.game().victory_in(outcome)};
  ended.why_not = why_not_counted(match_, ended);
  ended.is_short = is_short_win(match_, ended);
  return ended;
}

Expected<Journal> Decider::forfeit(Side loser, std::string_view reason, std::optional<Clock> clock) {
  if (!match_.both_have_moved() && !terms_.tournament) return abort(clock);
  add(ending(match_.table(), {other(loser), reason}), clock);
  return done();
}

Expected<Journal> Decider::abort(std::optional<Clock> clock, WhyNot why) {
  Ended ended = ending(match_.table(), {std::nullopt, aborted});
  ended.why_not = why;
  add(std::move(ended), clock);
  return done();
}

Expected<Journal> decide(const Match& match, const Command& command, Now now) {
  return std::visit(Decider(match, now), command);
}

std::optional<Utc> wake_time(const Match& match, const Journal& entries) {
  const Terms& terms = match.terms();
  const Entry& last = entries.back();
  if (match.phase() == Phase::playing && terms.clock && !(match.is_by_days() && begins_turn(last.event)))
    return std::nullopt;
  if (std::holds_alternative<Seated>(last.event)) return match.abandoned_at();

  std::optional<Side> ai_side = match.ai_side();
  Side next = match.table().to_move();
  for (const Entry& entry : entries) {
    const auto* seated = std::get_if<Seated>(&entry.event);
    if (seated != nullptr && seated->player == the_ai) ai_side = seated->side;
    if (std::holds_alternative<Moved>(entry.event)) next = other(next);
  }
  const bool choosing = std::holds_alternative<SetupDue>(last.event);
  if (match.is_by_days()) return ai_side == next && !choosing ? Utc{} : last.at + terms.clock->byoyomi;
  const bool attended = choosing || terms.clock || terms.tournament || ai_side == next;
  return attended ? Utc{} : last.at + match.limits().abandoned_after;
}

}  // namespace daeguk::match
