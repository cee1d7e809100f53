// What the listener and the two kinds of session share. Only they include it, since it brings in Asio.
#pragma once

#include <list>
#include <memory>
#include <string>

#include "server/api/address.hpp"
#include "server/api/api.hpp"
#include "server/core/quota.hpp"
#include "server/transport/wire.hpp"

namespace daeguk::transport {

// An open WebSocket, as the listener sees it.
class Visitor {
 public:
  // One timer serves all connections. It calls `check_pulse` this many times in each `ping-after`.
  static constexpr int checks_before_ping = 4;

  virtual ~Visitor() = default;
  virtual void check_pulse() = 0;
  virtual bool awaits_reply() const = 0;
  virtual void say_goodbye() = 0;
};

// What every session needs from the listener.
struct Gate {
  const api::Site& site;
  api::TrustedProxies proxies;
  Courier courier;
  Quota per_address{site.limits.client.connections_per_address};
  std::list<Visitor*> visitors;
  Quota exchanges{Limits::none};  // HTTP requests that have been read, and not yet answered.
  bool closing = false;           // No further request is served.
  bool out_of_time = false;       // Those under way are to be cut short.

  // Counts a connection against its client, or refuses it.
  Or<Quota::Ticket> admit(const std::string& client);
};

// An accepted connection, and the places that it holds while it lasts.
struct Arrival {
  std::shared_ptr<Wire> wire;
  api::Address peer;
  Quota::Ticket in_all;
  // A trusted proxy's connection gets it with each request, under its client's address.
  Quota::Ticket for_address;
};

// Serves requests until the connection ends or becomes a WebSocket.
Async<> serve_http(Gate& gate, Arrival arrival);
// Answers with the refusal, whatever the request is, and closes.
Async<> turn_away(Gate& gate, Arrival arrival, Refusal refusal);

}  // namespace daeguk::transport
