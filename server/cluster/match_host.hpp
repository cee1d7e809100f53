// This server as the owner of matches, for the length of one epoch. It serves what the relays send, its own
// relay's like the rest.
#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "server/cluster/remote_client.hpp"
#include "server/gateway/local_router.hpp"

namespace daeguk::hub {

class MatchHost {
 public:
  MatchHost(Hall& hall, const Defaults& defaults) : hall_(hall), defaults_(defaults) {}

  void handle(store::Epoch from, const wire::ToHost& message);
  void departed(store::Epoch server);
  void pair(Pairing pairing);

  LocalRouter& floor() { return floor_; }
  const LocalRouter& floor() const { return floor_; }

 private:
  struct Delegation {
    RelayChannel relay;
    std::unordered_map<wire::Number, std::shared_ptr<RemoteClient>> sessions;
  };
  using Held = std::shared_ptr<RemoteClient>;

  void serve(Delegation& from, const wire::Identify& message) const;
  void serve(Delegation& from, const wire::Command& message);
  void serve(Delegation& from, const wire::Disconnect& message);
  void serve(const Held& session, const wire::Request& message);
  void serve(const Held& session, const wire::Resume& message);
  void serve(const Held& session, const wire::Seek& message);
  void serve(const Held& session, const wire::CancelSeek& message);
  void serve(const Held& session, const wire::Drained& message);
  void see_off(RemoteClient& session);
  void store_unowned(const std::string& id, Pairing pairing);

  Hall& hall_;
  const Defaults& defaults_;
  LocalRouter floor_{hall_, defaults_};
  std::map<store::Epoch, Delegation>
      delegations_;  // Last, so that the rooms tell nobody anything as they go.
};

}  // namespace daeguk::hub
