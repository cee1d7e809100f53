// The hub's front door. Connections bring their messages here, and each goes on to the reception or to a
// room.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "protocol/requests.hpp"
#include "server/core/quota.hpp"
#include "server/hub/catalogue.hpp"
#include "server/hub/ports.hpp"

namespace daeguk::hub {

struct Client;
using Connection = std::shared_ptr<Client>;

// The rate of one connection's requests, and the refusal past it.
Rate request_rate(const Limits& limits);
Refusal too_many_requests(const Limits& limits);

// It lives on the I/O thread, and must be destroyed only once that thread runs no more of its callbacks.
class Hub {
 public:
  // Asks to be woken at once, and then resumes the stored matches.
  Hub(Ports ports, Defaults defaults);
  ~Hub();

  Connection connect(Peer& peer, std::string address);
  // Returns false if the message was past the connection's rate.
  bool receive(const Connection& client, std::string_view text);
  static void drained(const Connection& client);
  // After this the peer is not called again.
  void disconnect(const Connection& client);

  void on_time();

  // A move with no match.
  void find_move(const std::string& address, const protocol::AiMove& request, Done<std::string> done);

  const Defaults& defaults() const;
  std::size_t matches_in_memory() const;

 private:
  class Desk;
  std::unique_ptr<Desk> desk_;
};

}  // namespace daeguk::hub
