// The entry point for client connections. It wires together everything that serves them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/core/timer_queue.hpp"
#include "server/session/peer.hpp"

// Only named here, so that the files that compile Beast are not rebuilt when these change.
namespace daeguk::analysis {
class AnalysisService;
}
namespace daeguk::protocol {
struct Defaults;
struct HostMatch;
}  // namespace daeguk::protocol
namespace daeguk::rules {
struct GameType;
}
namespace daeguk::session {
struct Client;
class Presence;
}  // namespace daeguk::session
namespace daeguk::store {
struct OutboxEvent;
}

namespace daeguk::gateway {

class MatchRouter;
struct Dependencies;
struct RouterWiring;

using ClientHandle = std::shared_ptr<session::Client>;
using RouterFactory = std::function<std::unique_ptr<MatchRouter>(const RouterWiring&)>;

// It lives on the I/O thread, and must be destroyed only once that thread runs no more of its callbacks.
class Gateway {
 public:
  // Asks to be woken at once, and then resumes the stored matches. With no factory, it has a `LocalRouter`.
  Gateway(Dependencies dependencies, protocol::Defaults defaults, const RouterFactory& make_router = nullptr);
  ~Gateway();

  ClientHandle connect(session::Peer& peer, std::string address);
  // Returns false if the message was past the connection's rate.
  bool receive(const ClientHandle& client, std::string_view text);
  // Answers a message that was not even read.
  static void refuse_unread(const ClientHandle& client, const Refusal& refusal);
  static bool owes_reply(const ClientHandle& client);
  void drained(const ClientHandle& client);
  // The payload of a ping that is to leave now and measure the connection's round trip, if one is due.
  std::optional<std::string> start_ping(const ClientHandle& client);
  void receive_pong(const ClientHandle& client, std::string_view payload);
  // After this the peer is not called again.
  void disconnect(const ClientHandle& client);

  // What `Runtime::wake_at` asks for.
  void run_timers();
  // The connections that close from now on do so because this server is stopping.
  void prepare_to_stop();
  // Why clients should connect elsewhere, if they should.
  std::optional<Refusal> refuse_connections() const;

  // See `accounts::AdminCommands`.
  void run_admin_command(const std::vector<std::string>& words, const Done<std::string>& done);
  // Follows a change to a player that it did not make itself.
  void player_changed(const store::OutboxEvent& event);

  // See `HostMatches`.
  void create_host_match(const protocol::HostMatch& request, const Done<std::string>& done);

  analysis::AnalysisService& analysis();
  TimerQueue& timers();
  // Of the whole cluster. The three counts are this server's.
  const session::Presence& presence() const;
  std::size_t players_online() const;
  std::size_t matches_in_memory() const;
  std::size_t matches_in_play(const rules::GameType& game) const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace daeguk::gateway
