// Play over HTTP. Each request is a short-lived connection to the gateway, which says `hello` and then one of
// the WebSocket's requests, so no request is written twice.
#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/api/http.hpp"
#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/gateway/gateway.hpp"

namespace daeguk::api {

class HttpPlay {
 public:
  // What the response holds.
  struct Wanted {
    enum class Kind : std::uint8_t {
      reply,    // To the last request.
      events,   // Those after `since`, for a `watch`.
      notices,  // With the reply to `hello`.
    };
    Kind kind = Kind::reply;
    std::int64_t since = 0;
    Millis wait{};  // For the first event or notice.
  };

  HttpPlay(gateway::Gateway& gateway, Runtime& runtime, const Limits& limits);
  HttpPlay(const HttpPlay&) = delete;
  HttpPlay& operator=(const HttpPlay&) = delete;
  ~HttpPlay();

  // Both are WebSocket messages, and `then` may be empty.
  void exchange(const Request& request, const std::string& hello, const std::string& then, Wanted wanted,
                Respond respond);

 private:
  class Connection;

  gateway::Gateway& gateway_;
  Runtime& runtime_;
  const Limits& limits_;
  Quota lingering_per_address_;
  std::list<Connection> connections_;
  // A player's last connection stays for a while after its response, so that they count as present.
  std::unordered_map<std::int64_t, Connection*> lingering_;
};

}  // namespace daeguk::api
