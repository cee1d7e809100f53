#include "server/net/listener.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/net/session.hpp"

namespace daeguk::net {
namespace {

using Tcp = asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

// Out of file descriptors, `accept` fails at once and for ever, and trying again at once would spin a core.
constexpr Millis accept_again_after{100};
// Telling a connection why it is refused holds it open for a moment. Past this many, it is just closed.
constexpr std::size_t most_being_refused = 256;

Acceptor bound_to(asio::io_context& context, const std::string& host, std::uint16_t port) {
  try {
    const auto found =
        Tcp::resolver(context).resolve(host, std::to_string(port), Tcp::resolver::numeric_service);
    // Where a name has both kinds of address, as localhost does, IPv4 is the one that every client tries.
    const auto v4 = std::find_if(found.begin(), found.end(),
                                 [](const auto& each) { return each.endpoint().address().is_v4(); });
    return {context.get_executor(), (v4 != found.end() ? v4 : found.begin())->endpoint()};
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
  Quota open{0};
  Quota being_refused{most_being_refused};

  Async<> accept_all() {
    for (bool failing = false;;) {
      Socket socket(acceptor.get_executor());
      Tcp::endpoint peer;
      const auto [error] = co_await acceptor.async_accept(socket, peer, awaited);
      if (error && !failing) world.report("cannot accept connections: " + error.message());
      failing = error.failed();
      if (failing) {
        co_await pause(acceptor.get_executor(), accept_again_after);
      } else {
        start(std::move(socket), Address::parse(peer.address().to_string()).value_or(Address{}));
      }
    }
  }

  void start(Socket socket, const Address& peer) {
    boost::system::error_code gone_already;
    std::ignore = socket.set_option(Tcp::no_delay(true), gone_already);
    Arrival arrival{std::move(socket), peer, open.take({})};
    const auto place = place_for(arrival);
    if (place) {
      arrival.for_address = *place;
      spawn(acceptor.get_executor(), serve_http(*gate, std::move(arrival)));
      return;
    }
    arrival.in_all = being_refused.take({});
    if (arrival.in_all) spawn(acceptor.get_executor(), turn_away(std::move(arrival), place.error()));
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

void Listener::open(const Site& site, TrustedProxies proxies) {
  parts_->gate.emplace(Gate{site, std::move(proxies)});
  parts_->open = Quota(site.limits.max_connections);
  spawn(parts_->acceptor.get_executor(), parts_->accept_all());
}

std::uint16_t Listener::port() const { return parts_->acceptor.local_endpoint().port(); }

bool Listener::loopback_only() const { return parts_->acceptor.local_endpoint().address().is_loopback(); }

std::size_t Listener::connections() const { return parts_->open.held({}); }

}  // namespace daeguk::net
