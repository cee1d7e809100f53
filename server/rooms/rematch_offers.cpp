#include "server/rooms/rematch_offers.hpp"

#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::rooms {

std::optional<Refusal> RematchOffers::offer(const NoticeRequest& from, const match::SetupChoice& setup) {
  const match::Match& match = from.view.match;
  const Tick now = from.view.now;
  if (auto refusal = from.refuse_unless_between_opponents()) return refusal;
  if (match.result() == nullptr) return Refusal{Code::not_allowed, "the match is still in play"};
  if (agreed_until_ && now < *agreed_until_)
    return Refusal{Code::not_allowed, "the rematch has already been agreed"};
  if (auto refusal = refuse_setup(match.terms(), setup)) return refusal;

  const Side side = from.side();
  lobby::Candidate candidate{from.responder.client, {from.player, setup}};
  if (has_standing_offer(now) && offer_->side != side) {
    accept(from, std::move(candidate));
    return std::nullopt;
  }
  if (!presence_.online(*match.seat(other(side)).player))
    return Refusal{Code::not_allowed, "the opponent is not connected"};
  if (auto refusal = rate_.take(side, now)) return refusal;
  offer_ = std::make_unique<Offer>(Offer{side, std::move(candidate), now + lifetime});
  from.responder.ok();
  from.send_to_players(presence_, from.frame("rematch", "status", "offered"));
  return std::nullopt;
}

std::optional<Refusal> RematchOffers::decline(const NoticeRequest& from) {
  if (auto refusal = from.refuse_unless_between_opponents()) return refusal;
  if (!has_standing_offer(from.view.now))
    return Refusal{Code::no_offer, "there is no rematch offer to answer"};
  offer_.reset();
  from.responder.ok();
  from.send_to_players(presence_, from.frame("rematch", "status", "declined"));
  return std::nullopt;
}

bool RematchOffers::has_standing_offer(Tick now) const {
  if (!offer_ || now >= offer_->until) return false;
  const auto& [client, seat, on_release] = offer_->candidate;
  return client->peer != nullptr && client->player == seat.player;
}

void RematchOffers::accept(const NoticeRequest& from, lobby::Candidate candidate) {
  const match::Terms& terms = from.view.match.terms();
  // A handicap belongs to a side, so whoever gave it gives it again.
  const Side next = terms.handicap ? from.side() : other(from.side());
  lobby::Pairing pairing{.terms = terms, .responder = from.responder};
  pairing.sides[next] = std::move(candidate);
  pairing.sides[other(next)] = std::exchange(offer_, nullptr)->candidate;
  agreed_until_ = std::make_shared<Tick>(from.view.now + lifetime);
  pairing.then = [offerer = pairing.sides[other(next)].client,
                  until = agreed_until_](const Expected<Nothing>& made) {
    if (made) return;
    *until = {};
    lobby::notify_unpaired(*offerer, made.error());
  };
  creator_.create_match(std::move(pairing));
}

}  // namespace daeguk::rooms
