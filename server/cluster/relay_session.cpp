#include "server/cluster/relay_session.hpp"

#include <utility>
#include <vector>

namespace daeguk::hub {

using letter::Number;
using store::Epoch;
using store::no_epoch;

void RelaySession::dispatch(Number ticket, PendingRequest request) {
  if (bus_.epoch() == no_epoch) {
    request.refuse(store::database_unreachable());
    return;
  }
  PendingRequest& kept = pending_.emplace(ticket, std::move(request)).first->second;
  kept.sent_to = bus_.epoch();
  if (!kept.match.empty()) {
    Route& route = routes_[kept.match];
    ++route.requests;
    kept.sent_to = route.owner;
  }
  kept.sent_to != no_epoch ? send(kept.sent_to, kept.letter) : locate_(number_, kept.match, true);
}

void RelaySession::located(const std::string& match, const Expected<Epoch>& owner) {
  if (seeking_ && seeking_->sent_to == no_epoch && seeking_->proposed == match) settle_proposal(owner);
  const auto route = routes_.find(match);
  if (route == routes_.end() || route->second.owner != no_epoch) return;
  if (owner) {
    route->second.owner = *owner;
    send_what_waits(match, route->second, route->second.seq.has_value());
    return;
  }
  if (owner.error().code == Code::no_such_match) route->second.seq.reset();
  if (route->second.seq && bus_.epoch() != no_epoch) locate_(number_, match, false);
  refuse_pending([&](const PendingRequest& request) {
    return request.match == match && request.sent_to == no_epoch ? std::optional(owner.error())
                                                                 : std::nullopt;
  });
  drop_if_unused(match);
}

void RelaySession::send_what_waits(const std::string& match, const Route& route, bool resume) {
  const auto resume_once = [&] {
    if (std::exchange(resume, false))
      send(route.owner, letter::written(letter::Resume{number_, *route.seq, match}));
  };
  for (auto& [ticket, request] : pending_) {
    if (request.sent_to != no_epoch || request.match != match) continue;
    if (request.retry != PendingRequest::Retry::first) resume_once();
    request.sent_to = route.owner;
    send(route.owner, request.letter);
  }
  resume_once();
}

void RelaySession::seek(std::string json, Number rating) {
  withdraw();
  seeking_ = {std::move(json), rating};
  place_seek();
}

// The oldest server pairs everybody. All of them hear of arrivals and departures in one order, so they agree
// on it.
void RelaySession::place_seek() {
  if (!seeking_ || bus_.servers().empty()) return;
  if (seeking_->sent_to == no_epoch && !seeking_->proposed.empty()) {
    locate_(number_, seeking_->proposed, true);
    return;
  }
  const Epoch oldest = *bus_.servers().begin();
  if (seeking_->sent_to == oldest) return;
  if (bus_.servers().contains(seeking_->sent_to))
    send(seeking_->sent_to, letter::written(letter::Withdraw{number_}));
  seeking_->sent_to = oldest;
  seeking_->ticket = next_ticket();
  send(oldest, letter::written(letter::Seek{number_, seeking_->ticket, seeking_->rating, seeking_->json}));
}

// The server that proposed the match has gone, so by now it is stored or never will be.
void RelaySession::settle_proposal(const Expected<Epoch>& owner) {
  if (owner) {
    routes_.try_emplace(seeking_->proposed, Route{.seq = 0});
    deliver(std::exchange(seeking_, std::nullopt)->notice, true);
  } else if (owner.error().code == Code::no_such_match) {
    seeking_->proposed.clear();
    place_seek();
  } else if (bus_.epoch() != no_epoch) {
    locate_(number_, seeking_->proposed, false);
  }
}

void RelaySession::withdraw() {
  if (seeking_ && bus_.servers().contains(seeking_->sent_to))
    send(seeking_->sent_to, letter::written(letter::Withdraw{number_}));
  seeking_.reset();
}

void RelaySession::introduce_again() const {
  for (const Epoch server : known_to_) bus_.send(server, introduction());
}

void RelaySession::drained() {
  for (const Epoch server : std::exchange(prompted_by_, {}))
    send(server, letter::written(letter::Drained{number_}));
}

void RelaySession::hang_up() const {
  for (const Epoch server : known_to_) bus_.send(server, letter::written(letter::HangUp{number_}));
}

void RelaySession::fail_over() {
  const auto gone = [&](Epoch server) { return !bus_.servers().contains(server); };
  const bool cut_off = bus_.epoch() == no_epoch;
  std::erase_if(known_to_, gone);
  std::erase_if(prompted_by_, gone);
  refuse_pending([&](const PendingRequest& request) -> std::optional<Refusal> {
    if (request.sent_to == no_epoch)
      return cut_off ? std::optional(store::database_unreachable()) : std::nullopt;
    const bool lost = gone(request.sent_to) && (cut_off || request.retry == PendingRequest::Retry::never);
    return lost ? std::optional(store::commit_unknown()) : std::nullopt;
  });
  for (auto& [ticket, request] : pending_) {
    if (gone(request.sent_to)) request.sent_to = no_epoch;
  }
  for (auto& [match, route] : routes_) {
    if (!gone(route.owner)) continue;
    route.owner = no_epoch;
    if (!cut_off) locate_(number_, match, true);
  }
  if (seeking_ && gone(seeking_->sent_to)) seeking_->sent_to = no_epoch;
  place_seek();
}

void RelaySession::take(Epoch /*from*/, const letter::Reply& letter) {
  if (const auto request = finish(letter.ticket)) request->caller.answer(std::string(letter.frame));
}

void RelaySession::take(Epoch /*from*/, const letter::Verdict& letter) {
  const auto request = finish(letter.ticket);
  if (!request || !request->done) return;
  const std::string words(letter.words);
  request->done(letter.carried_out != 0 ? Expected<std::string>(words) : Refusal{Code::not_allowed, words});
}

void RelaySession::take(Epoch from, const letter::Bookmark& letter) {
  const std::string match(letter.match);
  Route& route = routes_[match];
  route.seq = letter.seq != letter::Bookmark::unsubscribed ? std::optional(letter.seq) : std::nullopt;
  if (std::exchange(route.owner, from) == no_epoch && route.requests > 0)
    send_what_waits(match, route, false);
  if (!route.seq) drop_if_unused(match);
}

void RelaySession::take(Epoch /*from*/, const letter::Proposal& letter) {
  if (!seeking_) return;
  seeking_->proposed = letter.match;
  seeking_->notice = frame_of(std::string(letter.notice));
}

void RelaySession::take(Epoch /*from*/, const letter::Referral& letter) {
  const std::string match(letter.match);
  if (seeking_ && seeking_->proposed == match) seeking_->proposed.clear();
  if (routes_.try_emplace(match, Route{.seq = 0}).second) locate_(number_, match, true);
}

void RelaySession::take(Epoch /*from*/, const letter::Rebuff& letter) {
  const auto route = routes_.find(letter.match);
  if (route == routes_.end()) return;
  route->second.owner = no_epoch;
  locate_(number_, route->first, false);
}

void RelaySession::take(Epoch /*from*/, const letter::SeekOver& letter) {
  if (seeking_ && seeking_->ticket == letter.ticket) seeking_.reset();
}

void RelaySession::take(Epoch from, const letter::Prompt& /*letter*/) {
  prompted_by_.insert(from);
  if (client_->peer->unsent() == 0) drained();
}

void RelaySession::deliver(const Frame& frame, bool urgent) const {
  if (urgent) client_->peer->expedite();
  client_->send(frame);
}

void RelaySession::send(Epoch to, std::string_view mail) {
  if (client_ != nullptr && known_to_.insert(to).second) bus_.send(to, introduction());
  bus_.send(to, mail);
}

std::string RelaySession::introduction() const {
  return letter::written(
      letter::Introduce{number_, client_->player.value_or(0), client_->thin ? 1 : 0, client_->address});
}

std::optional<PendingRequest> RelaySession::finish(Number ticket) {
  auto node = pending_.extract(ticket);
  if (!node) return std::nullopt;
  if (const auto route = routes_.find(node.mapped().match); route != routes_.end()) --route->second.requests;
  drop_if_unused(node.mapped().match);
  return std::move(node.mapped());
}

void RelaySession::refuse_pending(
    const std::function<std::optional<Refusal>(const PendingRequest&)>& refusal_for) {
  std::vector<std::pair<Number, Refusal>> refused;
  for (const auto& [ticket, request] : pending_) {
    if (auto refusal = refusal_for(request)) refused.emplace_back(ticket, std::move(*refusal));
  }
  for (const auto& [ticket, refusal] : refused) finish(ticket)->refuse(refusal);
}

void RelaySession::drop_if_unused(const std::string& match) {
  const auto route = routes_.find(match);
  if (route != routes_.end() && !route->second.seq && route->second.requests == 0) routes_.erase(route);
}

}  // namespace daeguk::hub
