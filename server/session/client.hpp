// What the server knows of one client's connection.
#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/core/metrics_sink.hpp"
#include "server/core/quota.hpp"
#include "server/match/journal.hpp"
#include "server/session/peer.hpp"
#include "server/session/rtt_meter.hpp"

namespace daeguk::session {

struct Client;

// Something that a client subscribes to.
class Topic {
 public:
  virtual ~Topic() = default;
  // The client's connection has room again, for the events that it is behind by.
  virtual void catch_up(Client& client) = 0;
  virtual void unsubscribe(Client& client) = 0;
};

struct Client {
  using Deferred = std::function<void(const std::shared_ptr<Client>&)>;

  Peer* peer;  // Null once the connection has gone.
  MetricsSink& metrics;
  std::string address;
  TokenBucket requests;
  bool said_hello = false;
  bool paused = false;  // Its requests are deferred; see `Responder::in_order`.
  bool thin = false;
  bool behind = false;  // Past events wait for room in its connection.
  std::optional<match::PlayerId> player;
  std::string token_hash;  // Of the token that `player` signed in with.
  std::size_t unanswered = 0;
  std::list<Deferred> deferred;
  std::vector<Topic*> subscriptions;  // Kept by the topics.
  RttMeter round_trip;

  void send(Frame frame) const {
    if (peer != nullptr) peer->send(std::move(frame));
  }
  void checkpoint(std::string_view match, std::optional<std::int64_t> seq) const {
    if (peer != nullptr) peer->checkpoint(match, seq);
  }
};

}  // namespace daeguk::session
