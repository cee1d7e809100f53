// The working of one decision. Private to `decide.cpp` (play and endings), `seating.cpp`, `offers.cpp` and
// `timeouts.cpp`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::match {

class Decider {
 public:
  Decider(const Match& match, Now now) : match_(match), terms_(match.terms()), now_(now) {}

  Expected<Journal> operator()(const Create& create);
  Expected<Journal> operator()(const Pair& pair);
  Expected<Journal> operator()(const Join& join);
  Expected<Journal> operator()(const Choose& choose);
  Expected<Journal> operator()(const DeclineChallenge& decline);

  Expected<Journal> operator()(const Play& play);
  Expected<Journal> operator()(const Resign& resign);
  Expected<Journal> operator()(const Abort& command);
  Expected<Journal> operator()(const ClaimWin& claim);
  Expected<Journal> operator()(const Expire& expire);
  Expected<Journal> operator()(const VoidMatch& void_match);

  Expected<Journal> operator()(const TakeHint& hint);
  Expected<Journal> operator()(const TakeBack& take_back);
  Expected<Journal> operator()(const OfferDraw& offer);
  Expected<Journal> operator()(const Accept& accept);
  Expected<Journal> operator()(const Decline& decline);

 private:
  using Refused = std::optional<Refusal>;
  using Setups = BySide<std::optional<std::string>>;

  void add(Event event, std::optional<Clock> clock = {}, Millis lag_credit = {}) {
    entries_.push_back({now_.utc, std::move(event), clock, lag_credit});
  }
  Expected<Journal> done() { return std::move(entries_); }

  Refused unless_live() const;
  Refused unless_seated_live(PlayerId player) const;
  Refused unless_at_turn(PlayerId player, Turn turn) const;
  Refused unless_due(PlayerId player) const;
  Refusal stale(Turn turn) const;

  // The set-up that a choice puts in `Seated`.
  Expected<std::optional<std::string>> grant(const SetupChoice& choice) const;
  Expected<Journal> continue_with(Side side, const std::optional<std::string>& setup);
  Expected<Journal> continue_from(const Setups& setups);
  Expected<Journal> fix_setup(const std::string& setup);

  bool repeats_a_move(const Play& play) const;
  // When a turn ends with no move. It is credited too, or a clock could stop at zero before its flag fell.
  std::optional<Clock> stopped_clock() const;
  Millis stopped_credit() const { return match_.lag_credit(match_.lag_allowance(), now_.tick); }
  Ended ending(const rules::Table& table, const rules::Outcome& outcome) const;
  Expected<Journal> forfeit(Side loser, std::string_view reason, std::optional<Clock> clock);
  Expected<Journal> abort(std::optional<Clock> clock, WhyNot why = WhyNot::aborted);

  int plies_to_take_back(Side side) const;
  Expected<Journal> make_offer(Side side, Offer offer);
  Expected<Journal> execute(const Offered& offered);

  const Match& match_;
  const Terms& terms_;
  Now now_;
  Journal entries_;
};

}  // namespace daeguk::match
