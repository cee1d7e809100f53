// The working of one decision. Private to `decide.cpp` (play and endings), `seating.cpp` and `offers.cpp`.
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

  Or<Journal> operator()(const Host& host);
  Or<Journal> operator()(const Pair& pair);
  Or<Journal> operator()(const Join& join);
  Or<Journal> operator()(const Choose& choose);

  Or<Journal> operator()(const Play& play);
  Or<Journal> operator()(const Resign& resign);
  Or<Journal> operator()(const ClaimWin& claim);
  Or<Journal> operator()(const Expire& expire);
  Or<Journal> operator()(const Annul& annul);

  Or<Journal> operator()(const TakeHint& hint);
  Or<Journal> operator()(const TakeBack& take_back);
  Or<Journal> operator()(const OfferDraw& offer);
  Or<Journal> operator()(const Accept& accept);
  Or<Journal> operator()(const Decline& decline);

 private:
  using Refused = std::optional<Refusal>;
  using Setups = BySide<std::optional<std::string>>;

  void add(Event event, std::optional<Clock> clock = {}) {
    entries_.push_back({now_.utc, std::move(event), clock});
  }
  Or<Journal> done() { return std::move(entries_); }

  Refused unless_live() const;
  Refused unless_seated_live(PlayerId player) const;
  Refused unless_at_turn(PlayerId player, Turn turn) const;
  Refused unless_due(PlayerId player) const;
  Refusal stale(Turn turn) const;

  // The set-up that a wish puts in `Seated`.
  Or<std::optional<std::string>> grant(const SetupWish& wish) const;
  Or<Journal> go_on_with(Side side, const std::optional<std::string>& setup);
  Or<Journal> go_on_from(const Setups& setups);
  Or<Journal> fix_setup(const std::string& setup);

  bool repeats_a_move(const Play& play) const;
  bool both_have_moved() const {
    return match_.seat(Side::first).has_moved && match_.seat(Side::second).has_moved;
  }
  std::optional<Clock> stopped_clock() const;
  Ended verdict(const rules::Table& table, std::optional<Side> winner, std::string_view reason) const;
  Or<Journal> forfeit(Side loser, std::string_view reason, std::optional<Clock> clock);
  Or<Journal> abort(std::optional<Clock> clock, WhyNot why = WhyNot::aborted);

  int plies_to_take_back(Side side) const;
  Or<Journal> make_offer(Side side, Offer offer);
  Or<Journal> carry_out(const Offered& offered);

  const Match& match_;
  const Terms& terms_;
  Now now_;
  Journal entries_;
};

}  // namespace daeguk::match
