#include "server/cluster/match_host.hpp"

#include <utility>

#include "protocol/parse.hpp"

namespace daeguk::cluster {
namespace {

// A dead server's clocks may be waiting on the next sweep.
constexpr Millis sweep_retry = std::chrono::seconds(1);

Refusal not_understood() {
  return {Code::bad_request, "the server that has this match does not know that request"};
}

}  // namespace

MatchHost::MatchHost(const gateway::RouterWiring& wiring, MessageBus& bus, MatchDirectory& directory,
                     PresenceSync& presence, const ClockSync& clocks, lobby::StartListener& starts)
    : dependencies_(wiring.dependencies),
      defaults_(wiring.defaults),
      bus_(bus),
      presence_(presence),
      clocks_(clocks),
      creator_(dependencies_, directory, presence, starts),
      router_(wiring, {presence, &creator_, sweep_retry, &starts}) {}

void MatchHost::handle(Epoch from, const wire::ToHost& message) {
  RemoteServer& server =
      servers_.try_emplace(from, RemoteServer{{bus_, from, dependencies_.runtime}}).first->second;
  const auto serve_one = [&](const auto& each) {
    if constexpr (requires { this->serve(server, each); }) {
      serve(server, each);
    } else if (const auto remote = server.clients.find(each.session); remote != server.clients.end()) {
      serve(remote->second, each);
    }
  };
  std::visit(serve_one, message);
}

void MatchHost::departed(Epoch server) {
  const auto gone = servers_.extract(server);
  if (!gone) return;
  for (const auto& [session, remote] : gone.mapped().clients) disconnect(*remote);
}

void MatchHost::serve(RemoteServer& from, const wire::Identify& message) const {
  Remote& remote = from.clients[message.session];
  if (!remote)
    remote = std::make_shared<RemoteClient>(from.relay, message, dependencies_.limits, dependencies_.metrics);
  remote->client()->thin = message.thin != 0;
  remote->client()->player = message.player != 0 ? std::optional(message.player) : std::nullopt;
}

void MatchHost::serve(RemoteServer& from, const wire::Command& message) {
  const auto answer = [relay = from.relay,
                       request_id = message.request_id](const Expected<std::string>& text) {
    relay.send(wire::CommandResult{request_id, text ? 1 : 0, text ? *text : text.error().message});
  };
  const std::string id(message.match);
  if (message.what == wire::Command::void_match) {
    router_.void_match(id, answer);
  } else if (message.what == wire::Command::resign) {
    router_.resign(id, message.player, answer);
  } else if (message.what == wire::Command::wake) {
    router_.wake(id);
    answer(std::string());
  } else if (message.what == wire::Command::withdraw) {
    router_.withdraw(id);
    answer(std::string());
  } else {
    answer(not_understood());
  }
}

void MatchHost::serve(RemoteServer& from, const wire::Disconnect& message) {
  if (const auto gone = from.clients.extract(message.session)) disconnect(*gone.mapped());
}

void MatchHost::serve(const Remote& remote, const wire::Request& message) {
  Now received = dependencies_.runtime.now();
  received.tick -= clocks_.age(remote->server(), message.received_at);
  remote->client()->round_trip.record(Millis(message.lag_ms));
  if (const auto player = remote->client()->player)
    presence_.handle(remote->server(), wire::LagReport{*player, message.lag_ms});

  protocol::Message parsed = protocol::parse_message(message.json, dependencies_.limits.max_nesting);
  const gateway::RequestContext context{
      {remote->client(), std::move(parsed.id), message.request_id}, message.json, received};
  ++remote->client()->unanswered;
  std::optional<Refusal> refusal = not_understood();
  if (!parsed.request) {
    refusal = parsed.request.error();
  } else if (auto* request = std::get_if<protocol::MatchRequest>(&*parsed.request)) {
    refusal = router_.route(context, std::move(*request));
  } else if (const auto* create = std::get_if<protocol::Create>(&*parsed.request)) {
    refusal = remote->client()->player ? router_.create(context, *create) : session::nickname_first();
  }
  if (refusal) context.responder.refuse(*refusal);
}

void MatchHost::serve(const Remote& remote, const wire::LateDelivery& message) {
  const auto player = remote->client()->player;
  rooms::Room* room = router_.rooms().find(std::string(message.match));
  if (player && room != nullptr) room->postpone_turn(*player, message.seq, Millis(message.delay_ms));
}

void MatchHost::serve(const Remote& remote, const wire::Resume& message) {
  const std::string id(message.match);
  const auto unless_resumed = [id, weak = std::weak_ptr(remote)](const Expected<Nothing>& resumed) {
    if (const auto still = weak.lock(); still && !resumed) still->resume_failed(id);
  };
  router_.rooms().find_or_add_uncapped(id).post({.received = dependencies_.runtime.now(),
                                                 .work = rooms::Resume{remote->client(), message.since},
                                                 .then = unless_resumed});
}

void MatchHost::serve(const Remote& remote, const wire::Seek& message) {
  const std::shared_ptr<session::Client>& client = remote->client();
  // However the seek ends, the matchmaker lets go of it.
  const std::shared_ptr<const void> on_release(
      nullptr, [weak = std::weak_ptr(remote), request_id = message.request_id](const void* /*none*/) {
        if (const auto still = weak.lock()) still->seek_ended(request_id);
      });
  const protocol::Message parsed = protocol::parse_message(message.json, dependencies_.limits.max_nesting);
  const auto* seek = parsed.request ? std::get_if<protocol::Seek>(&*parsed.request) : nullptr;
  auto terms = seek != nullptr && client->player
                   ? protocol::resolve_terms(seek->create, defaults_, dependencies_.runtime.now().utc)
                   : not_understood();
  if (!terms) {
    lobby::notify_unpaired(*client, terms.error());
    return;
  }
  const auto starts = message.next_start > 0 ? std::optional(message.next_start - 1) : std::nullopt;
  router_.seek({{client, {*client->player, seek->create.setup}, starts, on_release},
                std::move(*terms),
                static_cast<double>(message.rating)});
}

void MatchHost::serve(const Remote& remote, const wire::CancelSeek& /*message*/) {
  router_.unseek(*remote->client(), nullptr);
}

void MatchHost::serve(const Remote& remote, const wire::Drained& /*message*/) {
  remote->drained();
  router_.drained(*remote->client());
}

void MatchHost::disconnect(RemoteClient& remote) {
  remote.disconnect();
  router_.disconnected(*remote.client());
  router_.unseek(*remote.client(), nullptr);
}

}  // namespace daeguk::cluster
