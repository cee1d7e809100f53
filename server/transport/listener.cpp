#include "server/transport/listener.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/transport/session.hpp"

namespace daeguk::transport {
namespace {

using Tcp = asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

// Out of file descriptors, `accept` fails at once and for ever, and trying again at once would spin a core.
constexpr Millis accept_again_after{100};
// Telling a connection why it is refused holds it open for a moment. Past this many, it is just closed.
constexpr std::size_t most_being_refused = 256;

// When the server stops: how long requests under way may take, and then the closing handshakes.
constexpr Millis answer_within = std::chrono::seconds(2);
constexpr Millis close_within = std::chrono::seconds(1);

Async<> wait_until(Executor executor, Millis longest, std::function<bool()> reached) {
  const auto deadline = std::chrono::steady_clock::now() + longest;
  while (!reached() && std::chrono::steady_clock::now() < deadline) co_await pause(executor, Millis(5));
}

Acceptor bound_to(asio::io_context& context, const std::string& host, std::uint16_t port) {
  try {
    return {context.get_executor(), find_endpoint(context, host, std::to_string(port))};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot listen on " + host + " port " + std::to_string(port) + ": " +
                             error.code().message());
  }
}

}  // namespace

Expected<Quota::Ticket> ListenerState::admit(const std::string& client) {
  if (Quota::Ticket ticket = per_address.take(client)) return ticket;
  return Refusal{
      Code::rate_limited,
      "an address may have " + std::to_string(context.limits.client.connections_per_address) + " connections",
      "connections-per-address"};
}

struct Listener::Impl {
  Acceptor acceptor;
  EventLoop& loop;
  std::optional<ListenerState> state;
  std::unique_ptr<Certificate> certificate;
  Quota open{0};
  Quota being_refused{most_being_refused};

  Async<> accept_all() {
    for (bool failing = false; acceptor.is_open();) {
      Socket socket(acceptor.get_executor());
      Tcp::endpoint peer;
      const auto [error] = co_await acceptor.async_accept(socket, peer, awaited);
      if (!acceptor.is_open()) break;
      if (error && !failing) loop.report("cannot accept connections: " + error.message());
      failing = error.failed();
      if (failing) {
        co_await pause(acceptor.get_executor(), accept_again_after);
      } else {
        start(std::move(socket), api::Address::parse(peer.address().to_string()).value_or(api::Address{}));
      }
    }
  }

  Async<> send_heartbeats() {
    const Millis every =
        std::max(Millis(1), state->context.limits.ping_after / WsSession::checks_before_ping);
    while (acceptor.is_open()) {
      co_await pause(acceptor.get_executor(), every);
      for (WsSession* session : state->sessions) session->heartbeat();
    }
  }

  void start(Socket socket, const api::Address& peer) {
    AcceptedConnection accepted{
        std::make_shared<BufferedStream>(std::move(socket), state->flush_scheduler, certificate.get()), peer,
        open.take({})};
    const auto ticket = admit(accepted);
    if (ticket) {
      accepted.address_ticket = *ticket;
      spawn(acceptor.get_executor(), serve_http(*state, std::move(accepted)));
      return;
    }
    accepted.total_ticket = being_refused.take({});
    if (accepted.total_ticket)
      spawn(acceptor.get_executor(), reject_http(*state, std::move(accepted), ticket.error()));
  }

  void close_websockets() {
    for (WsSession* session : state->sessions) session->close_going_away();
  }

  Async<> close(std::function<void()> done) {
    acceptor.close();
    state->closing = true;
    const std::list<WsSession*>& sessions = state->sessions;
    const std::function<bool()> all_answered = [&] {
      return state->requests_in_flight.held({}) == 0 &&
             std::ranges::none_of(sessions, &WsSession::awaits_reply);
    };
    const std::function<bool()> all_gone = [&] {
      return state->requests_in_flight.held({}) == 0 && sessions.empty();
    };
    co_await wait_until(acceptor.get_executor(), answer_within, all_answered);
    state->out_of_time = true;
    close_websockets();
    co_await wait_until(acceptor.get_executor(), close_within, all_gone);
    done();
  }

  Expected<Quota::Ticket> admit(const AcceptedConnection& accepted) {
    if (!accepted.total_ticket) {
      const std::string most = std::to_string(state->context.limits.max_connections);
      return Refusal{Code::busy, "the server is full with " + most + " connections", "max-connections"};
    }
    if (state->proxies.contains(accepted.peer)) return nullptr;
    return state->admit(accepted.peer.client_key());
  }
};

Listener::Listener(EventLoop& loop, const std::string& host, std::uint16_t port)
    : impl_(std::make_unique<Impl>(Impl{bound_to(loop.context(), host, port), loop})) {}

Listener::~Listener() = default;

void Listener::open(gateway::Gateway& gateway, const api::ApiContext& context, api::TrustedProxies proxies) {
  impl_->state.emplace(ListenerState{gateway, context, std::move(proxies), impl_->loop.scheduler(),
                                     FlushScheduler(impl_->acceptor.get_executor())});
  impl_->open = Quota(context.limits.max_connections);
  spawn(impl_->acceptor.get_executor(), impl_->accept_all());
  spawn(impl_->acceptor.get_executor(), impl_->send_heartbeats());
}

void Listener::secure(const TlsFiles& files) { impl_->certificate = std::make_unique<Certificate>(files); }

void Listener::close(std::function<void()> done) {
  spawn(impl_->acceptor.get_executor(), impl_->close(std::move(done)));
}

void Listener::close_websockets() { impl_->close_websockets(); }

std::uint16_t Listener::port() const { return impl_->acceptor.local_endpoint().port(); }

bool Listener::loopback_only() const { return impl_->acceptor.local_endpoint().address().is_loopback(); }

std::size_t Listener::connections() const { return impl_->open.held({}); }

}  // namespace daeguk::transport
