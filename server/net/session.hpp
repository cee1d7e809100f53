// What the listener and the two kinds of session share. Only they include it, since it brings in Asio.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include <boost/asio/ip/tcp.hpp>

#include "server/core/quota.hpp"
#include "server/net/address.hpp"
#include "server/net/api.hpp"
#include "server/net/async.hpp"

namespace daeguk::net {

using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

// What every session needs from the listener.
struct Gate {
  const Site& site;
  TrustedProxies proxies;
  Quota per_address{site.limits.client.connections_per_address};

  // Counts a connection against its client, or refuses it.
  Or<Quota::Ticket> admit(const std::string& client);
};

// An accepted connection, and the places that it holds while it lasts.
struct Arrival {
  Socket socket;
  Address peer;
  Quota::Ticket in_all;
  Quota::Ticket
      for_address;  // A trusted proxy's connection gets it with each request, under its client's address.
};

// Serves requests until the connection ends or becomes a WebSocket.
Async<> serve_http(Gate& gate, Arrival arrival);
// Answers with the refusal, whatever the request is, and closes.
Async<> turn_away(Arrival arrival, Refusal refusal);

}  // namespace daeguk::net
