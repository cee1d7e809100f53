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
#include "server/gateway/ports.hpp"

namespace daeguk::hub {

class MatchRouter;
class Room;

// A peer that stands for a connection to any of a cluster's servers, which must know more than the frames.
class RemotePeer : public Peer {
 public:
  virtual void reply(std::int64_t ticket, const std::string& text) = 0;
  // It has been sent a match's events up to `seq`; or, with none, is to be sent no more.
  virtual void checkpoint(std::string_view match, std::optional<std::int64_t> seq) = 0;
  // It is about to be seated in a new match, and told so with this notice.
  virtual void prepare_pairing(std::string_view match, std::string_view notice) = 0;
  // It is to be sent all the events of a new match, by whoever comes to own that.
  virtual void commit_pairing(std::string_view match) = 0;
};

struct Client {
  // A request that arrived while `waiting`.
  struct Held {
    std::string id;
    protocol::Request request;
    std::string text;
    Now received;
  };

  Peer* peer;  // Null once the connection has gone.
  MetricsSink& metrics;
  std::string address;
  TokenBucket requests;
  MatchRouter* floor = nullptr;
  RemotePeer* deputy = nullptr;  // The peer again, if it is one.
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
  void checkpoint(std::string_view match, std::optional<std::int64_t> seq) const {
    if (deputy != nullptr) deputy->checkpoint(match, seq);
  }
};

// Whoever made a request. One made by the server itself has no client, and its answer goes nowhere.
struct Responder {
  std::shared_ptr<Client> client;
  std::string id;
  std::int64_t ticket = 0;  // What a deputy knows the request by.

  bool present() const { return client && client->peer != nullptr; }

  void ok(std::invocable<JsonWriter&> auto&& write_fields) const {
    if (present()) answer(protocol::ok_reply(id, write_fields));
  }
  void ok() const;
  void refuse(const Refusal& refusal) const;
  // With a reply that is already written.
  void answer(std::string text) const;
};

}  // namespace daeguk::hub
