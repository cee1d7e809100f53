// The hub's front door. Connections bring their messages here, and each goes on to the reception or to a
// room.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"
#include "server/session/peer.hpp"

namespace daeguk::hub {

// Only named here, so that the files that compile Beast are not rebuilt when these change.
class SearchLimiter;
struct Client;
struct Defaults;
struct Ports;

using Connection = std::shared_ptr<Client>;

// The rate of one connection's requests, and the refusal past it.
TokenBucket request_rate(const Limits& limits);
Refusal too_many_requests(const Limits& limits);

// It lives on the I/O thread, and must be destroyed only once that thread runs no more of its callbacks.
class Gateway {
 public:
  // Asks to be woken at once, and then resumes the stored matches.
  Gateway(Ports ports, Defaults defaults);
  ~Gateway();

  Connection connect(Peer& peer, std::string address);
  // Returns false if the message was past the connection's rate.
  bool receive(const Connection& client, std::string_view text);
  // Answers a message that was not even read.
  static void refuse_unread(const Connection& client, const Refusal& refusal);
  static void drained(const Connection& client);
  static bool owes_reply(const Connection& client);
  // After this the peer is not called again.
  void disconnect(const Connection& client);

  void on_time();
  // The connections that close from now on do so because this server is stopping.
  void prepare_to_stop();
  // Whether it has been out of its cluster for too long. The other servers may be running its players'
  // clocks, so they are to be sent away. `on_time` is called as this begins.
  bool stranded() const;

  // An order from the operator; see office.hpp.
  void administer(const std::vector<std::string>& words, const Done<std::string>& done);
  // For searches with no match.
  SearchLimiter& limiter();
  const Defaults& defaults() const;
  std::size_t matches_in_memory() const;

 private:
  class Dispatcher;
  std::unique_ptr<Dispatcher> desk_;
};

}  // namespace daeguk::hub
