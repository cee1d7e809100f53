#include "server/rooms/rematch_offers.hpp"

#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::rooms {

std::optional<Refusal> RematchOffers::offer(const NoticeRequest& from, const match::SetupChoice& setup,
                                            store::StartCount starts) {
  const match::Match& match = from.view.match;
  const Tick now = from.view.now;
  if (auto refusal = from.refuse_unless_between_opponents()) return refusal;
  if (match.result() == nullptr) return Refusal{Code::not_allowed, "the match is still in play"};
  if (agreed_until_ && now < *agreed_until_)
    return Refusal{Code::not_allowed, "the rematch has already been agreed"};
  if (auto refusal = refuse_setup(match.terms(), setup)) return refusal;

  const Side side = from.side();
  if (!presence_.online(*match.seat(other(side)).player))
    return Refusal{Code::not_allowed, "the opponent is not connected"};
  lobby::Candidate candidate{from.responder.client, {from.player, setup}, starts};
  if (offered_by(now) == other(side)) {
    accept(from, std::move(candidate));
    return std::nullopt;
  }
  if (auto refusal = rate_.take(side, now)) return refusal;
  offer_ = std::make_unique<Offer>(Offer{side, std::move(candidate), now + lifetime});
  from.responder.ok();
  from.send_to_players(presence_, from.frame("rematch", "status", "offered"));
  return std::nullopt;
}

std::optional<Refusal> RematchOffers::decline(const NoticeRequest& from) {
  if (auto refusal = from.refuse_unless_between_opponents()) return refusal;
  if (!offered_by(from.view.now)) return Refusal{Code::no_offer, "there is no rematch offer to answer"};
  from.responder.ok();
  drop(from);
  return std::nullopt;
}

void RematchOffers::drop_outdated(const protocol::View& view, match::PlayerId player,
                                  store::StartCount starts) {
  if (offered_by(view.now) && offer_->candidate.seat.player == player && offer_->candidate.starts < starts)
    drop({session::Responder{}, player, view});
}

std::optional<Side> RematchOffers::offered_by(Tick now) const {
  return offer_ && now < offer_->until ? std::optional(offer_->side) : std::nullopt;
}

void RematchOffers::reconnected(const std::shared_ptr<session::Client>& client) {
  if (offer_ && client->player == offer_->candidate.seat.player && !has_connection())
    offer_->candidate.client = client;
}

bool RematchOffers::has_connection() const {
  const lobby::Candidate& offerer = offer_->candidate;
  return offerer.client->peer != nullptr && offerer.client->player == offerer.seat.player;
}

void RematchOffers::drop(const NoticeRequest& from) {
  offer_.reset();
  from.send_to_players(presence_, from.frame("rematch", "status", "declined"));
}

void RematchOffers::accept(const NoticeRequest& from, lobby::Candidate candidate) {
  const match::Terms& terms = from.view.match.terms();
  // A handicap belongs to a side, so whoever gave it gives it again.
  const Side next = terms.handicap ? from.side() : other(from.side());
  lobby::Pairing pairing{.terms = terms, .responder = from.responder};
  pairing.terms.exclusive = pairing.terms.hosted = false;
  pairing.terms.tournament.reset();
  // Then the offerer's connections hear of the match as of any other start.
  if (!has_connection()) offer_->candidate.client = nullptr;
  pairing.sides[next] = std::move(candidate);
  pairing.sides[other(next)] = std::exchange(offer_, nullptr)->candidate;
  agreed_until_ = std::make_shared<Tick>(from.view.now + lifetime);
  pairing.then = [offerer = pairing.sides[other(next)].client,
                  until = agreed_until_](const Expected<Nothing>& made) {
    if (made) return;
    *until = {};
    if (offerer) lobby::notify_unpaired(*offerer, made.error());
  };
  creator_.create_match(std::move(pairing));
}

}  // namespace daeguk::rooms
