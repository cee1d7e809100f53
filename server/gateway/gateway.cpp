#include "server/gateway/gateway.hpp"

#include <utility>

#include "protocol/errors.hpp"
#include "protocol/parse.hpp"
#include "server/analysis/analysis_service.hpp"
#include "server/gateway/dispatcher.hpp"
#include "server/gateway/local_router.hpp"
#include "server/session/connection_limits.hpp"

namespace daeguk::gateway {

struct Gateway::Impl {
  Impl(Ports given_ports, protocol::Defaults given_defaults, const RouterFactory& make_router)
      : ports(std::move(given_ports)),
        defaults(std::move(given_defaults)),
        router(make_router ? make_router(wiring) : std::make_unique<LocalRouter>(wiring)) {}

  Ports ports;
  protocol::Defaults defaults;
  TimerQueue timers{ports.runtime};
  session::LocalPresence presence;
  lobby::Lobby lobby{timers};
  analysis::SearchLimiter limiter{ports.searcher, ports.limits};
  analysis::AnalysisService analysis{ports.searcher, limiter, defaults, ports.random};
  RouterWiring wiring{ports, defaults, timers, presence, lobby, limiter};
  std::unique_ptr<MatchRouter> router;
  accounts::AccountService accounts{ports.runtime, ports.store, ports.random,
                                    ports.limits,  presence,    *router};
  accounts::AdminCommands admin{ports.runtime, ports.store, ports.random, accounts, *router};
  Dispatcher dispatcher{accounts, *router, lobby, ports.store, defaults};
};

Gateway::Gateway(Ports ports, protocol::Defaults defaults, const RouterFactory& make_router)
    : impl_(std::make_unique<Impl>(std::move(ports), std::move(defaults), make_router)) {}

Gateway::~Gateway() = default;

ClientHandle Gateway::connect(session::Peer& peer, std::string address) {
  const Ports& ports = impl_->ports;
  ports.metrics.connected(address);
  return std::make_shared<session::Client>(
      session::Client{&peer, ports.metrics, std::move(address), session::request_rate(ports.limits)});
}

bool Gateway::receive(const ClientHandle& client, std::string_view text) {
  const Limits& limits = impl_->ports.limits;
  const Now now = impl_->ports.runtime.now();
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

void Gateway::apply(const store::OutboxEvent& event) { impl_->accounts.apply(event); }

analysis::AnalysisService& Gateway::analysis() { return impl_->analysis; }

std::size_t Gateway::matches_in_memory() const { return impl_->router->matches_in_memory(); }

}  // namespace daeguk::gateway
