#include "server/cluster/relay.hpp"

#include <utility>

#include "server/core/lag.hpp"
#include "server/core/overloaded.hpp"

namespace daeguk::cluster {

Relay::Relay(MessageBus& bus, MatchDirectory& directory, TimerQueue& timers, const ClockSync& clocks)
    : bus_(bus),
      clocks_(clocks),
      for_reading_(directory, Access::read, bus, timers, std::bind_front(&Relay::located, this)),
      for_writing_(directory, Access::write, bus, timers, std::bind_front(&Relay::located, this)),
      locate_([this](wire::Number session, const std::string& match, Access access, bool at_once) {
        awaiting_[match].insert(session);
        Locator& locator = access == Access::read ? for_reading_ : for_writing_;
        at_once ? locator.find(match) : locator.find_later(match);
      }) {}

void Relay::forward(const session::Responder& responder, std::string_view json, Tick received,
                    std::string match, PendingRequest::Retry retry, Access access) {
  RelaySession& session = session_of(*responder.client);
  const wire::Number request_id = session.next_request_id();
  const wire::Request request{session.number(), request_id, json, ClockSync::stamp(received),
                              responder.client->round_trip.lag().count()};
  session.dispatch(request_id, {std::move(match), wire::encode(request), retry, responder, nullptr, access});
}

void Relay::command(wire::Command command, PendingRequest::Retry retry, Done<std::string> done) {
  command.request_id = server_session_.next_request_id();
  server_session_.dispatch(command.request_id,
                           {std::string(command.match), wire::encode(command), retry, {}, std::move(done)});
}

RelaySession& Relay::session_of(const session::Client& client) {
  RelaySession*& session = by_client_[&client];
  if (session == nullptr) {
    const wire::Number number = ++last_number_;
    session = &sessions_.try_emplace(number, number, &client, bus_, locate_).first->second;
  }
  return *session;
}

RelaySession* Relay::find(const session::Client& client) {
  const auto found = by_client_.find(&client);
  return found != by_client_.end() ? found->second : nullptr;
}

RelaySession* Relay::find(wire::Number number) {
  const auto found = sessions_.find(number);
  return found != sessions_.end() ? &found->second : nullptr;
}

void Relay::disconnect(const session::Client& client) {
  const auto gone = by_client_.extract(&client);
  if (!gone) return;
  gone.mapped()->disconnect();
  sessions_.erase(gone.mapped()->number());
}

void Relay::when_forwarded(std::function<void()> then) {
  if (awaiting_.empty()) {
    then();
    return;
  }
  Barrier& barrier = barriers_.emplace_back(Barrier{.then = std::move(then)});
  for (const auto& [match, sessions] : awaiting_) barrier.matches.insert(match);
}

void Relay::fail_over() {
  for_reading_.invalidate();
  for_writing_.invalidate();
  if (bus_.epoch() == no_epoch) barriers_.clear();
  std::erase_if(last_delivered_, [&](const auto& entry) { return !bus_.servers().contains(entry.first); });
  server_session_.fail_over();
  for (auto& [number, session] : sessions_) session.fail_over();
}

void Relay::handle(Epoch from, const wire::ToRelay& message) {
  const auto deliver = [&](const wire::Deliver& each) {
    session::Frame& frame = last_delivered_[from];
    if (!each.frame.empty()) frame = session::frame_of(std::string(each.frame));
    if (const RelaySession* session = find(each.session); session != nullptr && frame)
      session->deliver(frame, each.urgent != 0);
  };
  const auto forward_to_session = [&](const auto& each) {
    if (RelaySession* session = find(each.session)) session->handle(from, each);
  };
  std::visit(Overloaded{deliver, [&](const wire::CommandResult& each) { server_session_.handle(from, each); },
                        forward_to_session},
             message);
  if (const auto* checkpoint = std::get_if<wire::Checkpoint>(&message)) report_if_late(from, *checkpoint);
}

// The owner hears of it before the move that answers the event, and before any flag can fall.
void Relay::report_if_late(Epoch from, const wire::Checkpoint& message) {
  const Millis delay = clocks_.age(from, message.sent_at);
  if (delay >= lag::negligible)
    bus_.send(from,
              wire::encode(wire::LateDelivery{message.session, message.seq, delay.count(), message.match}));
}

void Relay::located(const std::string& match, const Expected<Epoch>& owner) {
  const auto waiting = awaiting_.extract(match);
  if (!waiting) return;
  for (const wire::Number number : waiting.mapped()) {
    if (RelaySession* session = number == server_session_.number() ? &server_session_ : find(number))
      session->located(match, owner);
  }
  barriers_.remove_if([&](Barrier& barrier) {
    barrier.matches.erase(match);
    if (barrier.matches.empty()) barrier.then();
    return barrier.matches.empty();
  });
}

}  // namespace daeguk::cluster
