#include "server/gateway/gateway.hpp"

#include <utility>

#include "protocol/errors.hpp"
#include "protocol/parse.hpp"
#include "server/analysis/analysis_service.hpp"
#include "server/gateway/dispatcher.hpp"
#include "server/gateway/host_matches.hpp"
#include "server/gateway/local_router.hpp"
#include "server/session/connection_limits.hpp"

namespace daeguk::gateway {

struct Gateway::Impl {
  Impl(Dependencies given_dependencies, protocol::Defaults given_defaults, const RouterFactory& make_router)
      : dependencies(std::move(given_dependencies)),
        defaults(std::move(given_defaults)),
        router(make_router ? make_router(wiring) : std::make_unique<LocalRouter>(wiring)) {}

  Dependencies dependencies;
  protocol::Defaults defaults;
  TimerQueue timers{dependencies.runtime};
  session::LocalPresence presence;
  lobby::Lobby lobby{dependencies.runtime, timers};
  analysis::SearchLimiter limiter{dependencies.searcher, timers, dependencies.limits};
  analysis::AnalysisService analysis{limiter, defaults, dependencies.random};
  RouterWiring wiring{dependencies, defaults, timers, presence, lobby, limiter};
  std::unique_ptr<MatchRouter> router;
  accounts::AccountService accounts{dependencies.runtime,
                                    dependencies.store,
                                    dependencies.random,
                                    dependencies.limits,
                                    dependencies.sign_in,
                                    presence,
                                    *router};
  HostMatches host_matches{dependencies, defaults, accounts, *router};
  accounts::AdminCommands admin{
      dependencies.runtime, dependencies.store, dependencies.random, accounts, *router, dependencies.admin};
  TournamentService tournaments{dependencies, defaults, timers, *router};
  Dispatcher dispatcher{accounts,           *router, lobby, tournaments, dependencies.store, defaults,
                        dependencies.limits};
};

Gateway::Gateway(Dependencies dependencies, protocol::Defaults defaults, const RouterFactory& make_router)
    : impl_(std::make_unique<Impl>(std::move(dependencies), std::move(defaults), make_router)) {}

Gateway::~Gateway() = default;

ClientHandle Gateway::connect(session::Peer& peer, std::string address) {
  const Dependencies& dependencies = impl_->dependencies;
  dependencies.metrics.connected(address);
  return std::make_shared<session::Client>(session::Client{&peer, dependencies.metrics, std::move(address),
                                                           session::request_rate(dependencies.limits)});
}

bool Gateway::receive(const ClientHandle& client, std::string_view text) {
  const Limits& limits = impl_->dependencies.limits;
  const Now now = impl_->dependencies.runtime.now();
  protocol::Message message = protocol::parse_message(text, limits.max_nesting);
  const RequestContext context{{client, std::move(message.id)}, text, now};
  const session::Responder& responder = context.responder;
  const bool within_rate = client->requests.take(now.tick);
  ++client->unanswered;
  if (!within_rate) {
    responder.refuse(session::too_many_requests(limits));
  } else if (client->unanswered > limits.max_unanswered) {
    responder.refuse(
        {Code::busy,
         "a connection may have " + std::to_string(limits.max_unanswered) + " requests unanswered",
         "max-unanswered"});
  } else if (!message.request) {
    responder.refuse(message.request.error());
  } else {
    impl_->dispatcher.dispatch(context, std::move(*message.request));
  }
  return within_rate;
}

void Gateway::refuse_unread(const ClientHandle& client, const Refusal& refusal) {
  ++client->unanswered;
  session::Responder{client, std::string(protocol::no_id)}.refuse(refusal);
}

bool Gateway::owes_reply(const ClientHandle& client) { return client->unanswered > 0; }

void Gateway::drained(const ClientHandle& client) { impl_->router->drained(*client); }

std::optional<std::string> Gateway::start_ping(const ClientHandle& client) {
  const Tick now = impl_->dependencies.runtime.now().tick;
  if (!client->said_hello || !client->round_trip.ping_due(now)) return std::nullopt;
  return client->round_trip.start_ping(impl_->dependencies.random(), now);
}

void Gateway::receive_pong(const ClientHandle& client, std::string_view payload) {
  client->round_trip.on_pong(payload, impl_->dependencies.runtime.now().tick);
}

void Gateway::disconnect(const ClientHandle& client) {
  client->metrics.disconnected(client->address);
  client->peer = nullptr;
  impl_->lobby.unsubscribe(*client);
  impl_->router->disconnected(*client);
  impl_->accounts.sign_out(*client);
}

void Gateway::run_timers() { impl_->timers.run_due(); }

void Gateway::prepare_to_stop() { impl_->presence.prepare_to_stop(); }

std::optional<Refusal> Gateway::refuse_connections() const { return impl_->router->refuse_connections(); }

void Gateway::run_admin_command(const std::vector<std::string>& words, const Done<std::string>& done) {
  impl_->admin.execute(words, done);
}

void Gateway::player_changed(const store::OutboxEvent& event) { impl_->accounts.player_changed(event); }

analysis::AnalysisService& Gateway::analysis() { return impl_->analysis; }

void Gateway::create_host_match(const protocol::HostMatch& request, const Done<std::string>& done) {
  impl_->host_matches.create(request, done);
}

TimerQueue& Gateway::timers() { return impl_->timers; }

const session::Presence& Gateway::presence() const { return impl_->router->presence(); }

std::size_t Gateway::players_online() const { return impl_->presence.online_players().size(); }

std::size_t Gateway::matches_in_play(const rules::GameType& game) const {
  return impl_->router->matches_in_play(game);
}

std::size_t Gateway::matches_in_memory() const { return impl_->router->matches_in_memory(); }

}  // namespace daeguk::gateway
