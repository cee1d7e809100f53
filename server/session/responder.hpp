// The handle through which one request is answered, once.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "protocol/write.hpp"
#include "server/session/client.hpp"

namespace daeguk::session {

// A request that the server itself makes has no client, and its answer goes nowhere.
struct Responder {
  std::shared_ptr<Client> client;
  std::string id;               // The client's own, as JSON.
  std::int64_t request_id = 0;  // See `Peer::reply`.
  Quota::Ticket ticket;         // If set, it counts the request against its address for as long as it waits.

  bool connected() const { return client && client->peer != nullptr; }

  void ok(std::invocable<JsonWriter&> auto&& write_fields) const {
    if (connected()) reply(protocol::ok_reply(id, write_fields));
  }
  void ok() const;
  void refuse(const Refusal& refusal) const;
  // With a reply that is already written.
  void reply(std::string text) const;

  // A callback for the store's answer to this request. The client's later requests are deferred until it has
  // run.
  template <class T>
  Done<T> in_order(Done<T> then) const {
    client->paused = true;
    return [client = client, then = std::move(then)](Expected<T> answer) {
      then(std::move(answer));
      resume(client);
    };
  }

 private:
  static void resume(const std::shared_ptr<Client>& client);
};

inline Refusal nickname_first() { return {Code::hello_first, "send hello with a nickname or a token first"}; }

}  // namespace daeguk::session
