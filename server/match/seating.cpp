// Deciding who sits where, and with which set-up.
#include <algorithm>

#include "server/match/decider.hpp"

namespace daeguk::match {
namespace {

bool is_setup(const rules::GameType& game, std::string_view code) {
  return std::ranges::find(game.setups, code) != game.setups.end();
}

bool has_setups(const Terms& terms) { return !terms.position && !terms.game->setups.empty(); }

}  // namespace

std::optional<Refusal> refuse_setup(const Terms& terms, const SetupChoice& choice) {
  if (!has_setups(terms) || !choice || *choice == "choose" || is_setup(*terms.game, *choice))
    return std::nullopt;
  return not_one_of("setup", *choice, listed(terms.game->setups) + ", choose");
}

Expected<Journal> Decider::operator()(const Create& create) {
  if (const auto outcome = match_.table().outcome()) {
    return Refusal{Code::bad_position, "the game is already over there: " + std::string(outcome->reason)};
  }
  if (terms_.position && create.setup) {
    return Refusal{Code::bad_request, "a match starts from a position or from set-ups; give only one"};
  }
  const auto own = grant(create.setup);
  if (!own) return own.error();
  add(Seated{create.side, create.player, *own});
  if (terms_.opponent == Opponent::person) return done();

  Setups setups{{*own, *own}};
  const bool against_ai = terms_.opponent == Opponent::ai;
  const auto codes = match_.game().setups;
  if (against_ai && has_setups(terms_)) setups[other(create.side)] = codes[create.ai_setup % codes.size()];
  add(Seated{other(create.side), against_ai ? the_ai : create.player, setups[other(create.side)]});
  return continue_from(setups);
}

Expected<Journal> Decider::operator()(const Pair& pair) {
  Setups setups;
  for (const Side side : both_sides) {
    const auto setup = grant(pair.seats[side].setup);
    if (!setup) return setup.error();
    setups[side] = *setup;
    add(Seated{side, pair.seats[side].player, *setup});
  }
  return continue_from(setups);
}

Expected<Journal> Decider::operator()(const Join& join) {
  if (match_.side_of(join.player)) return done();
  const Side free = match_.seat(Side::first).player ? Side::second : Side::first;
  if (match_.seat(free).player) return Refusal{Code::match_full, "both seats are taken; you can still watch"};
  if (auto refusal = unless_live()) return *refusal;
  const auto setup = grant(join.setup);
  if (!setup) return setup.error();
  add(Seated{free, join.player, *setup});
  return continue_with(free, *setup);
}

Expected<Journal> Decider::operator()(const DeclineChallenge& decline) {
  if (auto refusal = unless_live()) return *refusal;
  if (decline.player != decline.invited)
    return Refusal{Code::no_offer, "you are not challenged in this match"};
  return abort(std::nullopt);
}

Expected<Journal> Decider::operator()(const Choose& choose) {
  if (auto refusal = unless_seated_live(choose.player)) return *refusal;
  if (match_.phase() == Phase::waiting) {
    return Refusal{Code::not_started, "set-ups are chosen once the opponent has joined"};
  }
  if (match_.phase() != Phase::setup) return Refusal{Code::not_allowed, "the set-ups are already fixed"};
  if (auto refusal = unless_due(choose.player)) return *refusal;
  if (!is_setup(match_.game(), choose.setup))
    return not_one_of("setup", choose.setup, listed(match_.game().setups));
  return fix_setup(choose.setup);
}

Expected<std::optional<std::string>> Decider::grant(const SetupChoice& choice) const {
  if (auto refusal = refuse_setup(terms_, choice)) return *refusal;
  if (!has_setups(terms_)) return std::string();
  if (choice == "choose") return std::nullopt;
  return choice.value_or(std::string(match_.game().setups.front()));
}

Expected<Journal> Decider::fix_setup(const std::string& setup) {
  add(Chose{match_.to_move(), setup});
  return continue_with(match_.to_move(), setup);
}

Expected<Journal> Decider::continue_with(Side side, const std::optional<std::string>& setup) {
  Setups setups;
  setups[side] = setup;
  setups[other(side)] = match_.seat(other(side)).setup;
  return continue_from(setups);
}

// Both seats are taken: ask for the next set-up, or start.
Expected<Journal> Decider::continue_from(const Setups& setups) {
  const Side earlier = match_.game().sets_up_first;
  const Side next = setups[earlier] ? other(earlier) : earlier;
  add(setups[next] ? Event(Started{}) : Event(SetupDue{next}));
  return done();
}

}  // namespace daeguk::match
