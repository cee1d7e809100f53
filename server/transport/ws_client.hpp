// WebSocket clients, on a loop of their own, for loading a server.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace daeguk::transport {

class WsConnection {
 public:
  virtual ~WsConnection() = default;
  // Messages wait for the handshake, and leave in order.
  virtual void send(std::string text) = 0;
};

// A callback may throw, which ends `run`.
class WsClient {
 public:
  using Clock = std::chrono::steady_clock;

  // Takes ws://HOST:PORT/PATH, or the http:// address that the server prints. Throws with the cause if it is
  // neither, or names no host.
  explicit WsClient(std::string_view url);
  ~WsClient();

  // The connection lasts as long as the client. If it fails or is closed, `run` throws.
  WsConnection& connect(std::function<void(std::string_view)> on_message);
  void at(Clock::time_point when, std::function<void()> work);

  void run();
  void stop();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace daeguk::transport
