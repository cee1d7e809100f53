// This server as the owner of matches, for the length of one epoch. It serves what the relays send, its own
// relay's like the rest.
#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "server/cluster/clock_sync.hpp"
#include "server/cluster/cluster_match_creator.hpp"
#include "server/cluster/remote_client.hpp"
#include "server/gateway/local_router.hpp"

namespace daeguk::cluster {

class MatchHost {
 public:
  MatchHost(const gateway::RouterWiring& wiring, MessageBus& bus, MatchDirectory& directory,
            PresenceSync& presence, const ClockSync& clocks, lobby::StartListener& starts);

  void handle(Epoch from, const wire::ToHost& message);
  void departed(Epoch server);

  gateway::LocalRouter& router() { return router_; }
  const gateway::LocalRouter& router() const { return router_; }

 private:
  using Remote = std::shared_ptr<RemoteClient>;

  // One server's connections, by session.
  struct RemoteServer {
    RelayChannel relay;
    std::unordered_map<wire::Number, Remote> clients;
  };

  void serve(RemoteServer& from, const wire::Identify& message) const;
  void serve(RemoteServer& from, const wire::Command& message);
  void serve(RemoteServer& from, const wire::Disconnect& message);
  void serve(const Remote& remote, const wire::Request& message);
  void serve(const Remote& remote, const wire::LateDelivery& message);
  void serve(const Remote& remote, const wire::Resume& message);
  void serve(const Remote& remote, const wire::Seek& message);
  void serve(const Remote& remote, const wire::CancelSeek& message);
  void serve(const Remote& remote, const wire::Drained& message);
  void disconnect(RemoteClient& remote);

  const gateway::Dependencies& dependencies_;
  const protocol::Defaults& defaults_;
  MessageBus& bus_;
  PresenceSync& presence_;
  const ClockSync& clocks_;
  ClusterMatchCreator creator_;
  gateway::LocalRouter router_;
  std::map<Epoch, RemoteServer> servers_;  // Last, so that the rooms tell nobody anything as they go.
};

}  // namespace daeguk::cluster
