#include "server/rooms/courtesies.hpp"

#include <algorithm>
#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::hub {
namespace {

using Approach = Courtesies::Approach;

constexpr Millis remembered_for = std::chrono::minutes(2);

std::optional<Refusal> unless_one_of_two(const Approach& from) {
  const match::Match& match = from.view.match;
  if (!match.side_of(from.player)) return match::not_a_player();
  if (match.terms().opponent != match::Opponent::person)
    return Refusal{Code::not_allowed, "that is for a match between two people"};
  if (!match.seat(Side::first).player || !match.seat(Side::second).player)
    return Refusal{Code::not_started, "no opponent has joined"};
  return std::nullopt;
}

Refusal too_often() {
  return {Code::rate_limited, "a side may send three of these at once, and then one every ten seconds"};
}

Frame said(const Approach& from, std::string_view type, std::string_view key, std::string_view value) {
  return frame_of(protocol::notice(type, [&](JsonWriter& out) {
    const match::Match& match = from.view.match;
    out.field("match", from.view.id)
        .field("side", match.game().sides[*match.side_of(from.player)])
        .field(key, value);
  }));
}

// A finished match has no audience any more, so its players are found wherever they are.
void tell_both(const Approach& from, const Frame& notice) {
  for (const Side side : both_sides) from.hall.tell(*from.view.match.seat(side).player, notice);
}

}  // namespace

std::optional<Refusal> Courtesies::greet(const Approach& from, protocol::Greeting greeting,
                                         const Subscribers& subscribers) {
  if (auto refusal = unless_one_of_two(from)) return refusal;
  if (!greetings_[*from.view.match.side_of(from.player)].take(from.view.now)) return too_often();
  needed_until_ = from.view.now + remembered_for;
  from.responder.ok();
  const Frame notice = said(from, "greeting", "greeting", protocol::greeting_names[greeting]);
  from.view.match.result() != nullptr ? tell_both(from, notice) : subscribers.notify(notice);
  return std::nullopt;
}

std::optional<Refusal> Courtesies::rematch(const Approach& from, const match::SetupChoice& setup) {
  const match::Match& match = from.view.match;
  const Tick now = from.view.now;
  if (auto refusal = unless_one_of_two(from)) return refusal;
  if (match.result() == nullptr) return Refusal{Code::not_allowed, "the match is still in play"};
  if (rematched_until_ && now < *rematched_until_)
    return Refusal{Code::not_allowed, "the rematch has already been agreed"};
  if (auto refusal = refuse_setup(match.terms(), setup)) return refusal;

  const Side side = *match.side_of(from.player);
  Candidate candidate{from.responder.client, {from.player, setup}};
  if (const Proposal* theirs = standing(now); theirs != nullptr && theirs->side != side) {
    // A handicap belongs to a side, so whoever gave it gives it again.
    const Side next = match.terms().handicap ? side : other(side);
    Pairing pairing{.terms = match.terms(), .responder = from.responder};
    pairing.sides[next] = std::move(candidate);
    pairing.sides[other(next)] = std::exchange(proposal_, std::nullopt)->candidate;
    needed_until_ = now + remembered_for;
    rematched_until_ = std::make_shared<Tick>(needed_until_);
    pairing.then = [offerer = pairing.sides[other(next)].client,
                    until = rematched_until_](const Expected<Nothing>& made) {
      if (made) return;
      *until = {};
      tell_unpaired(*offerer, made.error());
    };
    from.hall.pair(std::move(pairing));
    return std::nullopt;
  }
  if (!from.hall.presence.connected(*match.seat(other(side)).player)) {
    return Refusal{Code::not_allowed, "the opponent is not connected"};
  }
  if (!proposals_[side].take(now)) return too_often();
  needed_until_ = now + remembered_for;
  proposal_ = {side, std::move(candidate), needed_until_};
  from.responder.ok();
  tell_both(from, said(from, "rematch", "status", "offered"));
  return std::nullopt;
}

std::optional<Refusal> Courtesies::decline_rematch(const Approach& from) {
  if (auto refusal = unless_one_of_two(from)) return refusal;
  if (standing(from.view.now) == nullptr)
    return Refusal{Code::no_offer, "there is no rematch offer to answer"};
  proposal_.reset();
  from.responder.ok();
  tell_both(from, said(from, "rematch", "status", "declined"));
  return std::nullopt;
}

const Courtesies::Proposal* Courtesies::standing(Tick now) const {
  if (!proposal_ || now >= proposal_->until) return nullptr;
  const auto& [client, seat, ticket] = proposal_->candidate;
  return client->peer != nullptr && client->player == seat.player ? &*proposal_ : nullptr;
}

}  // namespace daeguk::hub
