// What the listener and the two kinds of session share. Only they include it, since it brings in Asio.
#pragma once

#include <list>
#include <memory>
#include <string>

#include "server/api/address.hpp"
#include "server/api/router.hpp"
#include "server/core/fair_scheduler.hpp"
#include "server/core/quota.hpp"
#include "server/gateway/gateway.hpp"
#include "server/transport/buffered_stream.hpp"

namespace daeguk::transport {

// An open WebSocket, as the listener sees it.
class WsSession {
 public:
  // One timer serves all connections. It calls `heartbeat` this many times in each `ping-after`.
  static constexpr int checks_before_ping = 4;

  virtual ~WsSession() = default;
  virtual void heartbeat() = 0;
  virtual bool awaits_reply() const = 0;
  virtual void close_going_away() = 0;
};

// What every session needs from the listener.
struct ListenerState {
  gateway::Gateway& gateway;
  const api::ApiContext& context;
  api::TrustedProxies proxies;
  FairScheduler& scheduler;  // Every request is served through it.
  FlushScheduler flush_scheduler;
  Quota per_address{context.limits.client.connections_per_address};
  std::list<WsSession*> sessions;
  Quota requests_in_flight{Limits::none};  // HTTP requests that have been read, and not yet answered.
  TokenBucket key_requests{context.limits.key_requests_per_second, std::chrono::seconds(1),
                           5 * context.limits.key_requests_per_second};
  bool closing = false;      // No further request is served.
  bool out_of_time = false;  // Those under way are to be cut short.

  // Counts a connection against its client, or refuses it.
  Expected<Quota::Ticket> admit(const std::string& client);
};

// An accepted connection, and the places that it holds while it lasts.
struct AcceptedConnection {
  std::shared_ptr<BufferedStream> stream;
  api::Address peer;
  Quota::Ticket total_ticket;
  // A trusted proxy's connection gets it with each request, under its client's address.
  Quota::Ticket address_ticket;
};

// Serves requests until the connection ends or becomes a WebSocket.
Async<> serve_http(ListenerState& state, AcceptedConnection accepted);
// Answers with the refusal, whatever the request is, and closes.
Async<> reject_http(ListenerState& state, AcceptedConnection accepted, Refusal refusal);

}  // namespace daeguk::transport
