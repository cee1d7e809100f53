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
constexpr Millis part_within = std::chrono::seconds(1);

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

Or<Quota::Ticket> Gate::admit(const std::string& client) {
  if (Quota::Ticket ticket = per_address.take(client)) return ticket;
  return Refusal{
      Code::rate_limited,
      "an address may have " + std::to_string(site.limits.client.connections_per_address) + " connections",
      "connections-per-address"};
}

struct Listener::Parts {
  Acceptor acceptor;
  hub::World& world;
  std::optional<Gate> gate;
  std::unique_ptr<Certificate> certificate;
  Quota open{0};
  Quota being_refused{most_being_refused};

  Async<> accept_all() {
    for (bool failing = false; acceptor.is_open();) {
      Socket socket(acceptor.get_executor());
      Tcp::endpoint peer;
      const auto [error] = co_await acceptor.async_accept(socket, peer, awaited);
      if (!acceptor.is_open()) break;
      if (error && !failing) world.report("cannot accept connections: " + error.message());
      failing = error.failed();
      if (failing) {
        co_await pause(acceptor.get_executor(), accept_again_after);
      } else {
        start(std::move(socket), api::Address::parse(peer.address().to_string()).value_or(api::Address{}));
      }
    }
  }

  Async<> check_pulses() {
    const Millis every = std::max(Millis(1), gate->site.limits.ping_after / Visitor::checks_before_ping);
    while (acceptor.is_open()) {
      co_await pause(acceptor.get_executor(), every);
      for (Visitor* visitor : gate->visitors) visitor->check_pulse();
    }
  }

  void start(Socket socket, const api::Address& peer) {
    Arrival arrival{std::make_shared<Wire>(std::move(socket), gate->courier, certificate.get()), peer,
                    open.take({})};
    const auto place = place_for(arrival);
    if (place) {
      arrival.for_address = *place;
      spawn(acceptor.get_executor(), serve_http(*gate, std::move(arrival)));
      return;
    }
    arrival.in_all = being_refused.take({});
    if (arrival.in_all) spawn(acceptor.get_executor(), turn_away(*gate, std::move(arrival), place.error()));
  }

  void send_all_away() {
    for (Visitor* visitor : gate->visitors) visitor->say_goodbye();
  }

  Async<> close(std::function<void()> done) {
    acceptor.close();
    gate->closing = true;
    const std::list<Visitor*>& visitors = gate->visitors;
    const std::function<bool()> all_answered = [&] {
      return gate->exchanges.held({}) == 0 && std::ranges::none_of(visitors, &Visitor::awaits_reply);
    };
    const std::function<bool()> all_gone = [&] { return gate->exchanges.held({}) == 0 && visitors.empty(); };
    co_await wait_until(acceptor.get_executor(), answer_within, all_answered);
    gate->out_of_time = true;
    send_all_away();
    co_await wait_until(acceptor.get_executor(), part_within, all_gone);
    done();
  }

  Or<Quota::Ticket> place_for(const Arrival& arrival) {
    if (!arrival.in_all) {
      const std::string most = std::to_string(gate->site.limits.max_connections);
      return Refusal{Code::busy, "the server is full with " + most + " connections", "max-connections"};
    }
    if (gate->proxies.contains(arrival.peer)) return nullptr;
    return gate->admit(arrival.peer.client_key());
  }
};

Listener::Listener(EventLoop& loop, const std::string& host, std::uint16_t port)
    : parts_(std::make_unique<Parts>(Parts{bound_to(loop.context(), host, port), loop})) {}

Listener::~Listener() = default;

void Listener::open(const api::Site& site, api::TrustedProxies proxies) {
  parts_->gate.emplace(Gate{site, std::move(proxies), Courier(parts_->acceptor.get_executor())});
  parts_->open = Quota(site.limits.max_connections);
  spawn(parts_->acceptor.get_executor(), parts_->accept_all());
  spawn(parts_->acceptor.get_executor(), parts_->check_pulses());
}

void Listener::secure(const TlsFiles& files) { parts_->certificate = std::make_unique<Certificate>(files); }

void Listener::close(std::function<void()> done) {
  spawn(parts_->acceptor.get_executor(), parts_->close(std::move(done)));
}

void Listener::send_all_away() { parts_->send_all_away(); }

std::uint16_t Listener::port() const { return parts_->acceptor.local_endpoint().port(); }

bool Listener::loopback_only() const { return parts_->acceptor.local_endpoint().address().is_loopback(); }

std::size_t Listener::connections() const { return parts_->open.held({}); }

}  // namespace daeguk::transport
