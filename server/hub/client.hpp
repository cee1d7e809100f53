// What the hub knows of one connection, and the handle through which a request is answered.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/requests.hpp"
#include "protocol/write.hpp"
#include "server/core/quota.hpp"
#include "server/hub/ports.hpp"

namespace daeguk::hub {

class Room;

struct Client {
  // A request that arrived while `waiting`.
  struct Held {
    std::string id;
    protocol::Request request;
    Now received;
  };

  Peer* peer;  // Null once the connection has gone.
  Monitor& monitor;
  std::string address;
  Rate requests;
  bool greeted = false;
  bool waiting = false;  // See `Hall::in_turn`.
  bool thin = false;
  bool behind = false;  // Past events wait for room in its connection.
  std::optional<match::PlayerId> player;
  std::size_t unanswered = 0;
  std::list<Held> held;
  std::vector<Room*> rooms;  // Kept by their audiences.

  void send(Frame frame) const {
    if (peer != nullptr) peer->send(std::move(frame));
  }
};

// Whoever made a request. One made by the server itself has no client, and its answer goes nowhere.
struct Caller {
  std::shared_ptr<Client> client;
  std::string id;

  bool present() const { return client && client->peer != nullptr; }

  void ok(std::invocable<JsonWriter&> auto&& write_fields) const {
    if (present()) answer(protocol::ok_reply(id, write_fields));
  }
  void ok() const;
  void refuse(const Refusal& refusal) const;

 private:
  void answer(std::string text) const;
};

}  // namespace daeguk::hub
