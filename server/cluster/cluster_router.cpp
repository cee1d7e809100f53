#include "server/cluster/cluster_router.hpp"

#include <cmath>
#include <utility>

#include "protocol/parse.hpp"
#include "server/core/overloaded.hpp"

namespace daeguk::cluster {
namespace {

using Retry = PendingRequest::Retry;

// All servers read all messages, so no client may fill the bus. The longest request that can be carried out
// is under half of this.
constexpr std::size_t longest_forwarded = 4096;

std::string compacted(std::string_view request, const Limits& limits) {
  return request.size() <= longest_forwarded ? std::string(request)
                                             : protocol::without_padding(request, limits.max_nesting);
}

bool only_reads(const protocol::Action& action) {
  return std::holds_alternative<protocol::Watch>(action) || std::holds_alternative<protocol::Unwatch>(action);
}

Retry retry_of(const protocol::Action& action) {
  if (std::holds_alternative<protocol::Move>(action)) return Retry::before_resume;
  const bool idempotent = only_reads(action) || std::holds_alternative<protocol::Hint>(action);
  return idempotent ? Retry::after_resume : Retry::never;
}

}  // namespace

ClusterRouter::ClusterRouter(const gateway::RouterWiring& wiring, MessageBus& bus, MatchDirectory& directory,
                             std::function<void()> on_isolated)
    : wiring_(wiring),
      bus_(bus),
      directory_(directory),
      clocks_(bus, wiring.timers),
      presence_(wiring.presence, bus, wiring.dependencies.runtime, wiring.dependencies.limits.restart_hold),
      lobby_(wiring.lobby, bus),
      relay_(bus, directory, wiring.timers, clocks_),
      isolation_timer_(wiring.timers, [this, on_isolated = std::move(on_isolated)] {
        isolated_ = true;
        on_isolated();
      }) {
  bus.attach(*this);
}

// From this server's clients.

ClusterRouter::Refused ClusterRouter::create(const gateway::RequestContext& context,
                                             const protocol::Create& /*create*/) {
  return forward(context, {}, Retry::never, Access::write);
}

ClusterRouter::Refused ClusterRouter::route(const gateway::RequestContext& context,
                                            protocol::MatchRequest request) {
  const Retry retry = retry_of(request.action);
  const Access access = only_reads(request.action) ? Access::read : Access::write;
  if (const auto work = rooms::work_for(std::move(request.action), context.responder.client->player); !work)
    return work.error();
  if (!identity::could_be_match_id(request.match)) return store::no_such_match(request.match);
  return forward(context, std::move(request.match), retry, access);
}

ClusterRouter::Refused ClusterRouter::forward(const gateway::RequestContext& context, std::string match,
                                              Retry retry, Access access) {
  presence_.publish_stalls();
  const std::string json = compacted(context.text, wiring_.dependencies.limits);
  if (json.size() > longest_forwarded)
    return Refusal{Code::too_large,
                   "a request's fields may have " + std::to_string(longest_forwarded) + " bytes"};
  relay_.forward(context.responder, json, context.received.tick, std::move(match), retry, access);
  return std::nullopt;
}

// If this server goes first, another's sweep finds the match.
void ClusterRouter::create_unattended(store::Commit commit, Done<store::Committed> done) {
  auto stored = [this, id = commit.match,
                 done = std::move(done)](const Expected<store::Committed>& committed) {
    if (committed) {
      wake(committed->same_as.value_or(id));
      for (const store::Start& start : committed->starts) started(start);
    }
    done(committed);
  };
  directory_.commit_unowned(std::move(commit), std::move(stored));
}

void ClusterRouter::seek(gateway::SeekRequest request) {
  relay_.session_of(*request.candidate.client)
      .seek(compacted(request.text, wiring_.dependencies.limits), std::lround(request.rating),
            *request.candidate.starts);
}

void ClusterRouter::unseek(const session::Client& client, Done<Nothing> done) {
  if (RelaySession* session = relay_.find(client)) {
    session->cancel_seek(std::move(done));
  } else if (done) {
    done(Nothing{});
  }
}

void ClusterRouter::drained(session::Client& client) {
  if (RelaySession* session = relay_.find(client)) session->drained();
}

void ClusterRouter::signed_in(const session::Client& client, const store::Player& player) {
  presence_.publish(player.id);
  identify_again(client);
  if (host_) host_->router().presence_changed(player.id);
  for (const std::string& id : player.challenges) wake(id);
}

void ClusterRouter::signed_out(const session::Client& client, match::PlayerId player) {
  unseek(client, nullptr);
  presence_.publish(player);
  identify_again(client);
  if (host_ && !presence_.online_here(player)) host_->router().presence_changed(player);
}

void ClusterRouter::identify_again(const session::Client& client) {
  if (const RelaySession* session = relay_.find(client)) session->identify_again();
}

void ClusterRouter::renamed(match::PlayerId player, const std::string& nickname) {
  if (host_) host_->router().renamed(player, nickname);
}

void ClusterRouter::deleted(match::PlayerId player) {
  if (host_) host_->router().deleted(player);
}

void ClusterRouter::resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) {
  relay_.command({.player = player, .what = wire::Command::resign, .match = id}, Retry::after_resume, done);
}

void ClusterRouter::void_match(const std::string& id, const Done<std::string>& done) {
  if (!identity::could_be_match_id(id)) {
    done(store::no_such_match(id));
    return;
  }
  relay_.command({.what = wire::Command::void_match, .match = id}, Retry::never, done);
}

void ClusterRouter::wake(const std::string& id) {
  relay_.command({.what = wire::Command::wake, .match = id}, Retry::after_resume, nullptr);
}

// Not a broadcast, which would overtake the subscriptions that the start has just made.
void ClusterRouter::started(const store::Start& start) {
  const std::string bytes =
      wire::encode(wire::PlayerStarted{start.player, start.count, start.match, lobby::started_notice(start)});
  for (const Epoch server : bus_.servers()) bus_.send(server, bytes);
  for (const std::string& id : start.withdrawn) withdraw(id);
}

void ClusterRouter::withdraw(const std::string& id) {
  relay_.command({.what = wire::Command::withdraw, .match = id}, Retry::after_resume, nullptr);
}

// From the bus.

void ClusterRouter::received(Epoch from, std::string_view bytes) {
  presence_.publish_stalls();
  while (!bytes.empty()) {
    wire::Text body;
    wire::get(bytes, body);
    if (wire::ToRelay to_relay; wire::decode(body, to_relay)) {
      relay_.handle(from, to_relay);
    } else if (wire::ToHost to_host; wire::decode(body, to_host)) {
      host_->handle(from, to_host);
    } else if (wire::ToAll to_all; wire::decode(body, to_all)) {
      handle(from, to_all);
    }
  }
}

void ClusterRouter::handle(Epoch from, const wire::ToAll& message) {
  std::visit(Overloaded{[&](const wire::ListingUpdate& each) { lobby_.handle(from, each); },
                        [&](const wire::PlayerStarted& each) { handle(each); },
                        [&](const wire::Stalled& each) { handle(from, each); },
                        [&](const wire::AckRequest& each) {
                          relay_.when_forwarded([this, from, each] { presence_.handle(from, each); });
                        },
                        [&](const wire::ClockSample& each) { clocks_.handle(from, each); },
                        [&](const wire::PresenceUpdate& each) {
                          presence_.handle(from, each);
                          host_->router().presence_changed(each.player);
                        },
                        [&](const auto& each) { presence_.handle(from, each); }},
             message);
}

void ClusterRouter::handle(Epoch from, const wire::Stalled& message) {
  for (const match::PlayerId player : presence_.players_on(from)) {
    for (rooms::Room* room : host_->router().rooms().rooms_of(player))
      room->refund_stall(player, Millis(message.ms));
  }
}

void ClusterRouter::handle(const wire::PlayerStarted& message) {
  for (const session::Client* client : wiring_.presence.connections.of(message.player)) {
    const RelaySession* session = relay_.find(*client);
    if (session == nullptr || !session->is_subscribed(message.match))
      client->send(session::frame_of(std::string(message.notice)));
  }
  host_->router().drop_outdated(message.player, message.count);
}

}  // namespace daeguk::cluster
