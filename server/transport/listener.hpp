// Accepts connections, within the limits, and starts a session on each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "server/api/address.hpp"
#include "server/api/router.hpp"
#include "server/gateway/gateway.hpp"
#include "server/transport/event_loop.hpp"

namespace daeguk::transport {

// In PEM. The certificate's file may go on with its chain.
struct TlsFiles {
  std::string certificate;
  std::string key;
};

class Listener {
 public:
  // Binds at once, and throws with the cause if it cannot. Port 0 takes a free one.
  Listener(EventLoop& loop, const std::string& host, std::uint16_t port);
  ~Listener();

  // Begins to accept, once the loop runs.
  void open(gateway::Gateway& gateway, const api::ApiContext& context, api::TrustedProxies proxies);

  // New connections use this certificate. Throws with the cause, and changes nothing, if it cannot be used.
  void secure(const TlsFiles& files);
  // Takes no further connection or request, answers those under way, says goodbye, and then calls `done`. No
  // client can hold that up for more than a few seconds.
  void close(std::function<void()> done);

  // Says goodbye on every WebSocket, and goes on listening.
  void close_websockets();

  std::uint16_t port() const;
  bool loopback_only() const;
  std::size_t connections() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace daeguk::transport
