#include "server/match/decide.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::match {
namespace {

using Setups = BySide<std::optional<std::string>>;

class Decider {
 public:
  Decider(const Match& match, Now now) : match_(match), terms_(match.terms()), now_(now) {}

  Or<Journal> operator()(const Host& host) {
    if (const auto outcome = match_.table().outcome()) {
      return Refusal{Code::bad_position, "the game is already over there: " + std::string(outcome->reason)};
    }
    if (terms_.position && host.setup) {
      return Refusal{Code::bad_request, "a match starts from a position or from set-ups; give only one"};
    }
    const auto own = grant(host.setup);
    if (!own) return own.error();
    add(Seated{host.side, host.player, *own});
    if (terms_.opponent == Opponent::person) return done();

    Setups setups{{*own, *own}};
    const bool against_ai = terms_.opponent == Opponent::ai;
    if (against_ai && has_setups()) setups[other(host.side)] = all_setups()[host.luck % all_setups().size()];
    add(Seated{other(host.side), against_ai ? the_ai : host.player, setups[other(host.side)]});
    return go_on_from(setups);
  }

  Or<Journal> operator()(const Join& join) {
    if (match_.side_of(join.player)) return done();
    const Side free = match_.seat(Side::first).player ? Side::second : Side::first;
    if (match_.seat(free).player)
      return Refusal{Code::match_full, "both seats are taken; you can still watch"};
    if (auto refusal = unless_live()) return *refusal;
    const auto setup = grant(join.setup);
    if (!setup) return setup.error();
    add(Seated{free, join.player, *setup});
    return go_on_from(setups_with(free, *setup));
  }

  Or<Journal> operator()(const Choose& choose) {
    if (auto refusal = unless_seated(choose.player)) return *refusal;
    if (auto refusal = unless_live()) return *refusal;
    if (match_.phase() == Phase::waiting) {
      return Refusal{Code::not_started, "set-ups are chosen once the opponent has joined"};
    }
    if (match_.phase() != Phase::setup) return Refusal{Code::not_allowed, "the set-ups are already fixed"};
    if (auto refusal = unless_due(choose.player)) return *refusal;
    if (!is_setup(choose.setup)) return not_one_of("setup", choose.setup, listed(all_setups()));
    return fix_setup(choose.setup);
  }

  Or<Journal> operator()(const Play& play) {
    if (auto refusal = unless_seated(play.player)) return *refusal;
    if (play.turn < match_.turn()) return repeats_a_move(play) ? done() : stale(play.turn);
    if (auto refusal = unless_to_play(play.player, play.turn)) return *refusal;
    auto move = match_.table().check(play.move);
    if (!move) return Refusal{Code::illegal_move, move.error().why};

    const Side side = match_.to_move();
    std::optional<Clock> clock;
    if (terms_.clock) {
      const Millis spent = play.player == the_ai ? play.thought : match_.elapsed(now_.tick);
      if (spent >= terms_.clock->allowance(match_.seat(side).clock)) return forfeit(side, "timeout", Clock{});
      clock = terms_.clock->after_move(match_.seat(side).clock, spent);
    }
    std::optional<Ended> ended;
    match_.try_move(*move, [&](const rules::Table& after) {
      if (const auto outcome = after.outcome()) ended = verdict(after, outcome->winner, outcome->reason);
    });
    add(Moved{side, std::move(*move), ended.has_value()}, clock);
    if (ended) add(std::move(*ended));
    return done();
  }

  Or<Journal> operator()(const TakeBack& take_back) {
    if (auto refusal = unless_helpable(take_back.player, take_back.turn, "takebacks")) return *refusal;
    const int plies = terms_.opponent == Opponent::ai ? 2 : 1;
    if (std::cmp_less(match_.plies(), plies)) {
      return Refusal{Code::nothing_to_take_back, "you have no move on the board to take back"};
    }
    if (const std::size_t most = match_.limits().max_takebacks; match_.takebacks() >= most) {
      return Refusal{Code::not_allowed, "a match allows " + std::to_string(most) + " takebacks",
                     "max-takebacks"};
    }
    add(Rewound{match_.to_move(), plies}, stopped_clock());
    return done();
  }

  Or<Journal> operator()(const TakeHint& hint) {
    if (auto refusal = unless_helpable(hint.player, hint.turn, "hints")) return *refusal;
    if (!match_.seat(match_.to_move()).helped) add(Hinted{match_.to_move()});
    return done();
  }

  Or<Journal> operator()(const Resign& resign) {
    if (auto refusal = unless_seated(resign.player)) return *refusal;
    if (auto refusal = unless_live()) return *refusal;
    return forfeit(*match_.side_of(resign.player), "resign", stopped_clock());
  }

  Or<Journal> operator()(const Expire& /*expire*/) {
    if (!match_.overdue(now_)) return done();
    if (match_.phase() == Phase::setup) return fix_setup(std::string(all_setups().front()));
    if (now_.utc >= match_.abandoned_at()) return abort(stopped_clock());
    return forfeit(match_.to_move(), "timeout", Clock{});
  }

 private:
  void add(Event event, std::optional<Clock> clock = {}) {
    entries_.push_back({now_.utc, std::move(event), clock});
  }
  Or<Journal> done() { return std::move(entries_); }

  std::string due_side() const { return std::string(match_.game().sides[match_.to_move()]); }

  Refusal stale(Turn turn) const {
    return {Code::stale_turn,
            "the match is at turn " + std::to_string(match_.turn()) + ", not " + std::to_string(turn)};
  }

  std::optional<Refusal> unless_seated(PlayerId player) const {
    if (match_.side_of(player)) return std::nullopt;
    return Refusal{Code::not_a_player, "you have no seat in this match"};
  }

  std::optional<Refusal> unless_live() const {
    if (match_.phase() == Phase::over) return Refusal{Code::match_over, "the match is over"};
    if (match_.overdue(now_)) return Refusal{Code::match_over, "time has run out"};
    return std::nullopt;
  }

  std::optional<Refusal> unless_due(PlayerId player) const {
    if (match_.side_of(player) == match_.to_move()) return std::nullopt;
    return Refusal{Code::not_your_turn,
                   match_.ai_to_move() ? "the AI is thinking" : "it is " + due_side() + "'s turn"};
  }

  std::optional<Refusal> unless_to_play(PlayerId player, Turn turn) const {
    if (auto refusal = unless_live()) return refusal;
    if (match_.phase() == Phase::waiting)
      return Refusal{Code::not_started, "the opponent has not joined yet"};
    if (match_.phase() == Phase::setup)
      return Refusal{Code::not_started, due_side() + " is choosing a set-up"};
    if (turn != match_.turn()) return stale(turn);
    return unless_due(player);
  }

  std::optional<Refusal> unless_helpable(PlayerId player, Turn turn, const std::string& help) const {
    if (auto refusal = unless_seated(player)) return refusal;
    if (auto refusal = unless_live()) return refusal;
    if (terms_.opponent == Opponent::person) {
      return Refusal{Code::not_allowed, "there are no " + help + " between two people"};
    }
    return unless_to_play(player, turn);
  }

  bool repeats_a_move(const Play& play) const {
    const Moved* made = match_.move_at(play.turn);
    if (made == nullptr || match_.seat(made->side).player != play.player) return false;
    if (made->move == play.move) return true;
    // A move may have several spellings, and only the board of that turn can tell.
    const auto then = match_.as_of(play.turn);
    if (!then) return false;
    const auto spelt = then->table().check(play.move);
    return spelt && *spelt == made->move;
  }

  std::span<const std::string_view> all_setups() const { return match_.game().setups; }
  bool has_setups() const { return !terms_.position && !all_setups().empty(); }
  bool is_setup(std::string_view code) const {
    return std::ranges::find(all_setups(), code) != all_setups().end();
  }

  // The set-up that a wish puts in `Seated`.
  Or<std::optional<std::string>> grant(const SetupWish& wish) const {
    if (!has_setups()) return std::string();
    if (!wish) return std::string(all_setups().front());
    if (*wish == "choose") return std::nullopt;
    if (!is_setup(*wish)) return not_one_of("setup", *wish, listed(all_setups()) + ", choose");
    return wish;
  }

  Setups setups_with(Side side, const std::optional<std::string>& setup) const {
    Setups setups;
    setups[side] = setup;
    setups[other(side)] = match_.seat(other(side)).setup;
    return setups;
  }

  Or<Journal> fix_setup(const std::string& setup) {
    add(Chose{match_.to_move(), setup});
    return go_on_from(setups_with(match_.to_move(), setup));
  }

  // Both seats are taken: ask for the next set-up, or start.
  Or<Journal> go_on_from(const Setups& setups) {
    const Side earlier = match_.game().sets_up_first;
    const Side next = setups[earlier] ? other(earlier) : earlier;
    add(setups[next] ? Event(Started{}) : Event(SetupDue{next}));
    return done();
  }

  std::optional<Clock> stopped_clock() const {
    if (!terms_.clock || match_.phase() != Phase::playing) return std::nullopt;
    return match_.reading(match_.to_move(), now_.tick).clock;
  }

  // The store may yet find that the winner is past the day's limit.
  Ended verdict(const rules::Table& table, std::optional<Side> winner, std::string_view reason) const {
    JsonWriter details;
    table.describe_result(details);
    Ended ended{.winner = winner, .reason = std::string(reason), .details = details.take()};
    if (terms_.opponent == Opponent::self) {
      ended.why_not = WhyNot::self;
    } else if (terms_.position) {
      ended.why_not = WhyNot::position;
    } else if (winner && match_.seat(*winner).helped) {
      ended.why_not = WhyNot::helped;
    }
    return ended;
  }

  Or<Journal> forfeit(Side loser, std::string_view reason, std::optional<Clock> clock) {
    if (!match_.seat(Side::first).has_moved || !match_.seat(Side::second).has_moved) return abort(clock);
    add(verdict(match_.table(), other(loser), reason), clock);
    return done();
  }

  Or<Journal> abort(std::optional<Clock> clock) {
    Ended ended = verdict(match_.table(), std::nullopt, "aborted");
    ended.why_not = WhyNot::aborted;
    add(std::move(ended), clock);
    return done();
  }

  const Match& match_;
  const Terms& terms_;
  Now now_;
  Journal entries_;
};

}  // namespace

Or<Journal> decide(const Match& match, const Command& command, Now now) {
  return std::visit(Decider(match, now), command);
}

Utc wake_time(const Match& match, const Journal& entries) {
  const Entry& last = entries.back();
  if (std::holds_alternative<Seated>(last.event)) return match.abandoned_at();

  std::optional<Side> ai_side = match.ai_side();
  Side next = match.table().to_move();
  for (const Entry& entry : entries) {
    const auto* seated = std::get_if<Seated>(&entry.event);
    if (seated != nullptr && seated->player == the_ai) ai_side = seated->side;
    if (std::holds_alternative<Moved>(entry.event)) next = other(next);
  }
  const bool attended =
      std::holds_alternative<SetupDue>(last.event) || match.terms().clock || ai_side == next;
  return attended ? Utc{} : last.at + match.limits().abandoned_after;
}

}  // namespace daeguk::match
