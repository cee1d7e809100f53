// Deciding hints and takebacks, and the offers that two people make each other.
#include "server/match/decider.hpp"

namespace daeguk::match {
namespace {

Refusal no_such_offer(Offer offer) {
  return {Code::no_offer, "there is no " + std::string(offer_names[offer]) + " offer to answer"};
}

}  // namespace

Expected<Journal> Decider::operator()(const TakeHint& hint) {
  if (auto refusal = unless_seated_live(hint.player)) return *refusal;
  if (terms_.opponent == Opponent::person)
    return Refusal{Code::not_allowed, "there are no hints between two people"};
  if (auto refusal = unless_at_turn(hint.player, hint.turn)) return *refusal;
  if (auto refusal = unless_due(hint.player)) return *refusal;
  if (!match_.seat(match_.to_move()).helped) add(Hinted{match_.to_move()});
  return done();
}

Expected<Journal> Decider::operator()(const TakeBack& take_back) {
  if (auto refusal = unless_at_turn(take_back.player, take_back.turn)) return *refusal;
  if (terms_.tournament) return Refusal{Code::not_allowed, "there are no takebacks in a tournament"};
  if (match_.ai_to_move()) return *unless_due(take_back.player);
  const Side side = *match_.side_of(take_back.player);
  if (std::cmp_less(match_.plies(), plies_to_take_back(side))) {
    return Refusal{Code::nothing_to_take_back, "you have no move on the board to take back"};
  }
  if (const std::size_t most = match_.limits().max_takebacks; match_.takebacks() >= most) {
    return Refusal{Code::not_allowed, "a match allows " + std::to_string(most) + " takebacks",
                   "max-takebacks"};
  }
  return terms_.opponent == Opponent::person ? make_offer(side, Offer::takeback)
                                             : execute({side, Offer::takeback});
}

Expected<Journal> Decider::operator()(const OfferDraw& offer) {
  if (auto refusal = unless_at_turn(offer.player, offer.turn)) return *refusal;
  if (const rules::GameType& game = match_.game(); !game.is_drawable(terms_.rules)) {
    const std::string under = game.drawable_rule_sets.empty() ? "" : " under " + terms_.rules;
    return Refusal{Code::not_allowed, std::string(game.name) + " has no draws" + under};
  }
  if (terms_.opponent != Opponent::person)
    return Refusal{Code::not_allowed, "a draw is agreed between two people"};
  if (!match_.both_have_moved())
    return Refusal{Code::not_allowed, "a draw can be offered once both sides have moved"};
  const Side side = *match_.side_of(offer.player);
  const Offered theirs{other(side), Offer::draw};
  return match_.offer() == theirs ? execute(theirs) : make_offer(side, Offer::draw);
}

Expected<Journal> Decider::operator()(const Accept& accept) {
  if (auto refusal = unless_at_turn(accept.player, accept.turn)) return *refusal;
  const Offered theirs{other(*match_.side_of(accept.player)), accept.offer};
  if (match_.offer() != theirs) return no_such_offer(accept.offer);
  return execute(theirs);
}

Expected<Journal> Decider::operator()(const Decline& decline) {
  if (auto refusal = unless_seated_live(decline.player)) return *refusal;
  if (!match_.offer() || match_.offer()->offer != decline.offer) return no_such_offer(decline.offer);
  add(Declined{*match_.side_of(decline.player), decline.offer});
  return done();
}

// Back to the side's own last move. One who plays both sides made the very last.
int Decider::plies_to_take_back(Side side) const {
  return terms_.opponent != Opponent::self && side == match_.to_move() ? 2 : 1;
}

Expected<Journal> Decider::make_offer(Side side, Offer offer) {
  if (match_.offer() == Offered{side, offer}) return done();
  if (match_.offer())
    return Refusal{Code::not_allowed, "another offer stands; it must be answered or withdrawn first"};
  if (match_.has_offered_this_turn({side, offer})) {
    return Refusal{Code::not_allowed,
                   "you have already offered a " + std::string(offer_names[offer]) + " this turn"};
  }
  add(Offered{side, offer});
  return done();
}

Expected<Journal> Decider::execute(const Offered& offered) {
  if (offered.offer == Offer::takeback) {
    add(Rewound{offered.side, plies_to_take_back(offered.side)}, stopped_clock(), stopped_credit());
  } else {
    add(ending(match_.table(), {std::nullopt, "agreement"}), stopped_clock());
  }
  return done();
}

}  // namespace daeguk::match
