#include "server/cluster/relay_session.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "server/lobby/match_creator.hpp"

namespace daeguk::cluster {

using wire::Number;

void RelaySession::dispatch(Number request_id, PendingRequest request) {
  if (bus_.epoch() == no_epoch) {
    request.refuse(database_unreachable());
    return;
  }
  PendingRequest& kept = pending_.emplace(request_id, std::move(request)).first->second;
  kept.sent_to = bus_.epoch();
  if (!kept.match.empty()) {
    Route& route = routes_[kept.match];
    ++route.requests;
    kept.sent_to = route.server_for(kept.access);
  }
  kept.sent_to != no_epoch ? send(kept.sent_to, kept.encoded) : locate(kept.match, true);
}

void RelaySession::locate(const std::string& match, bool at_once) const {
  locate_(number_, match, has_unsent_write(match) ? Access::write : Access::read, at_once);
}

bool RelaySession::has_unsent_write(const std::string& match) const {
  return std::ranges::any_of(pending_, [&](const auto& entry) {
    const PendingRequest& request = entry.second;
    return request.sent_to == no_epoch && request.access == Access::write && request.match == match;
  });
}

void RelaySession::located(const std::string& match, const Expected<Epoch>& owner) {
  if (seek_ && seek_->sent_to == no_epoch && seek_->prepared == match) resolve_prepared(owner);
  const auto route = routes_.find(match);
  if (route == routes_.end() || route->second.owner != no_epoch) return;
  if (owner) {
    const bool resume = route->second.seq && route->second.reader == no_epoch;
    *owner == any_server ? route->second.reader = bus_.epoch() : route->second.owner = *owner;
    send_pending(match, route->second, resume);
    if (has_unsent_write(match)) locate(match, true);
    return;
  }
  if (owner.error().code == Code::no_such_match) route->second.seq.reset();
  if (route->second.seq && bus_.epoch() != no_epoch) locate(match, false);
  refuse_pending([&](const PendingRequest& request) {
    return request.match == match && request.sent_to == no_epoch ? std::optional(owner.error())
                                                                 : std::nullopt;
  });
  drop_if_unused(match);
}

void RelaySession::send_pending(const std::string& match, const Route& route, bool resume) {
  const auto resume_once = [&] {
    if (std::exchange(resume, false))
      send(route.server_for(Access::read), wire::encode(wire::Resume{number_, *route.seq, match}));
  };
  for (auto& [request_id, request] : pending_) {
    if (request.sent_to != no_epoch || request.match != match) continue;
    if (request.retry != PendingRequest::Retry::before_resume) resume_once();
    request.sent_to = route.server_for(request.access);
    if (request.sent_to != no_epoch) send(request.sent_to, request.encoded);
  }
  resume_once();
}

void RelaySession::seek(std::string json, Number rating, store::StartCount starts) {
  cancel_seek(nullptr);
  const bool waits = seek_.has_value();
  (waits ? next_seek_ : seek_) = ActiveSeek{std::move(json), rating, starts};
  if (!waits) place_seek();
}

// The oldest server pairs everybody. All of them hear of arrivals and departures in one order, so they agree
// on it.
void RelaySession::place_seek() {
  if (!seek_) return;
  if (seek_->cancelled && seek_->sent_to != no_epoch) return;
  if (seek_->cancelled && seek_->prepared.empty()) {
    answer_cancellations(Nothing{});
    seek_ = std::exchange(next_seek_, std::nullopt);
    if (!seek_) return;
  }
  if (bus_.servers().empty()) {
    answer_cancellations(database_unreachable());  // Whether it was paired cannot be known yet.
    return;
  }
  if (seek_->sent_to == no_epoch && !seek_->prepared.empty()) {
    locate(seek_->prepared, true);
    return;
  }
  const Epoch oldest = *bus_.servers().begin();
  if (seek_->sent_to == oldest) return;
  if (bus_.servers().contains(seek_->sent_to)) send(seek_->sent_to, wire::encode(wire::CancelSeek{number_}));
  seek_->sent_to = oldest;
  seek_->request_id = next_request_id();
  const wire::Seek message{number_, seek_->request_id, seek_->rating, seek_->json, seek_->starts + 1};
  send(oldest, wire::encode(message));
}

// The server that prepared the match has gone, so by now it is stored or never will be.
void RelaySession::resolve_prepared(const Expected<Epoch>& owner) {
  if (owner) {
    subscribe_to_pairing(seek_->prepared);
    deliver(seek_->notice, true);
    end_seek(lobby::too_late_to_unseek());
  } else if (owner.error().code == Code::no_such_match) {
    seek_->prepared.clear();
    place_seek();
  } else if (bus_.epoch() != no_epoch) {
    locate(seek_->prepared, false);
  }
}

// Another of the player's connections may have told this one of the match, so it can have a route already.
bool RelaySession::subscribe_to_pairing(const std::string& match) {
  const auto is_watch = [&](const auto& entry) {
    return entry.second.match == match && entry.second.access == Access::read;
  };
  Route& route = routes_[match];
  if (route.seq || std::ranges::any_of(pending_, is_watch)) return false;
  route.seq = 0;
  const Epoch server = route.server_for(Access::read);
  if (server != no_epoch) send(server, wire::encode(wire::Resume{number_, 0, match}));
  return server == no_epoch;
}

void RelaySession::cancel_seek(Done<Nothing> done) {
  next_seek_.reset();
  if (!seek_) {
    if (done) done(Nothing{});
    return;
  }
  if (done) seek_->cancellations.push_back(std::move(done));
  if (!std::exchange(seek_->cancelled, true) && bus_.servers().contains(seek_->sent_to))
    send(seek_->sent_to, wire::encode(wire::CancelSeek{number_}));
  place_seek();
}

void RelaySession::end_seek(const Expected<Nothing>& cancelled) {
  answer_cancellations(cancelled);
  seek_ = std::exchange(next_seek_, std::nullopt);
  place_seek();
}

void RelaySession::answer_cancellations(const Expected<Nothing>& answer) {
  for (const Done<Nothing>& done : std::exchange(seek_->cancellations, {})) done(answer);
}

bool RelaySession::is_subscribed(std::string_view match) const {
  const auto route = routes_.find(match);
  return route != routes_.end() && route->second.seq.has_value();
}

void RelaySession::identify_again() const {
  for (const Epoch server : known_to_) bus_.send(server, identify_message());
}

void RelaySession::drained() {
  for (const Epoch server : std::exchange(awaiting_drain_, {}))
    send(server, wire::encode(wire::Drained{number_}));
}

void RelaySession::disconnect() const {
  for (const Epoch server : known_to_) bus_.send(server, wire::encode(wire::Disconnect{number_}));
}

void RelaySession::fail_over() {
  const auto gone = [&](Epoch server) { return !bus_.servers().contains(server); };
  const bool cut_off = bus_.epoch() == no_epoch;
  std::erase_if(known_to_, gone);
  std::erase_if(awaiting_drain_, gone);
  refuse_pending([&](const PendingRequest& request) -> std::optional<Refusal> {
    if (request.sent_to == no_epoch) return cut_off ? std::optional(database_unreachable()) : std::nullopt;
    const bool lost = gone(request.sent_to) && (cut_off || request.retry == PendingRequest::Retry::never);
    return lost ? std::optional(store::commit_unknown()) : std::nullopt;
  });
  for (auto& [request_id, request] : pending_) {
    if (gone(request.sent_to)) request.sent_to = no_epoch;
  }
  for (auto& [match, route] : routes_) {
    if (gone(route.reader)) route.reader = no_epoch;
    if (!gone(route.owner)) continue;
    route.owner = no_epoch;
    if (!cut_off) locate(match, true);
  }
  if (seek_ && gone(seek_->sent_to)) seek_->sent_to = no_epoch;
  place_seek();
}

void RelaySession::handle(Epoch /*from*/, const wire::Reply& message) {
  if (const auto request = finish(message.request_id)) request->responder.reply(std::string(message.frame));
}

void RelaySession::handle(Epoch /*from*/, const wire::CommandResult& message) {
  const auto request = finish(message.request_id);
  if (!request || !request->done) return;
  const std::string text(message.text);
  request->done(message.succeeded != 0 ? Expected<std::string>(text) : Refusal{Code::not_allowed, text});
}

void RelaySession::handle(Epoch from, const wire::Checkpoint& message) {
  const std::string match(message.match);
  Route& route = routes_[match];
  route.seq = message.seq != wire::Checkpoint::unsubscribed ? std::optional(message.seq) : std::nullopt;
  if (from != route.reader && std::exchange(route.owner, from) == no_epoch && route.requests > 0)
    send_pending(match, route, false);
  if (!route.seq) drop_if_unused(match);
}

void RelaySession::handle(Epoch /*from*/, const wire::PairingPrepared& message) {
  if (!seek_) return;
  seek_->prepared = message.match;
  seek_->notice = session::frame_of(std::string(message.notice));
}

void RelaySession::handle(Epoch /*from*/, const wire::PairingCommitted& message) {
  const std::string match(message.match);
  if (seek_ && seek_->prepared == match) end_seek(lobby::too_late_to_unseek());
  if (subscribe_to_pairing(match)) locate(match, true);
}

void RelaySession::handle(Epoch /*from*/, const wire::ResumeFailed& message) {
  const auto route = routes_.find(message.match);
  if (route == routes_.end()) return;
  route->second.owner = route->second.reader = no_epoch;
  locate(route->first, false);
}

void RelaySession::handle(Epoch /*from*/, const wire::SeekEnded& message) {
  if (seek_ && seek_->request_id == message.request_id) end_seek(Nothing{});
}

void RelaySession::handle(Epoch from, const wire::DrainRequest& /*message*/) {
  awaiting_drain_.insert(from);
  if (client_->peer->unsent() == 0) drained();
}

void RelaySession::deliver(const session::Frame& frame, bool urgent) const {
  if (urgent) client_->peer->expedite();
  client_->send(frame);
}

void RelaySession::send(Epoch to, std::string_view bytes) {
  if (client_ != nullptr && known_to_.insert(to).second) bus_.send(to, identify_message());
  bus_.send(to, bytes);
}

std::string RelaySession::identify_message() const {
  return wire::encode(
      wire::Identify{number_, client_->player.value_or(0), client_->thin ? 1 : 0, client_->address});
}

std::optional<PendingRequest> RelaySession::finish(Number request_id) {
  auto node = pending_.extract(request_id);
  if (!node) return std::nullopt;
  if (const auto route = routes_.find(node.mapped().match); route != routes_.end()) --route->second.requests;
  drop_if_unused(node.mapped().match);
  return std::move(node.mapped());
}

void RelaySession::refuse_pending(
    const std::function<std::optional<Refusal>(const PendingRequest&)>& refusal_for) {
  std::vector<std::pair<Number, Refusal>> refused;
  for (const auto& [request_id, request] : pending_) {
    if (auto refusal = refusal_for(request)) refused.emplace_back(request_id, std::move(*refusal));
  }
  for (const auto& [request_id, refusal] : refused) finish(request_id)->refuse(refusal);
}

void RelaySession::drop_if_unused(const std::string& match) {
  const auto route = routes_.find(match);
  if (route != routes_.end() && !route->second.seq && route->second.requests == 0) routes_.erase(route);
}

}  // namespace daeguk::cluster
