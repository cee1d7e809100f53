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

  void take(store::Epoch from, const letter::ToOwner& letter);
  void departed(store::Epoch server);
  void pair(Pairing pairing);

  LocalRouter& floor() { return floor_; }
  const LocalRouter& floor() const { return floor_; }

 private:
  struct Delegation {
    Addressee relay;
    std::unordered_map<letter::Number, std::shared_ptr<RemoteClient>> lines;
  };
  using Held = std::shared_ptr<RemoteClient>;

  void serve(Delegation& from, const letter::Introduce& letter) const;
  void serve(Delegation& from, const letter::Order& letter);
  void serve(Delegation& from, const letter::HangUp& letter);
  void serve(const Held& line, const letter::Request& letter);
  void serve(const Held& line, const letter::Resume& letter);
  void serve(const Held& line, const letter::Seek& letter);
  void serve(const Held& line, const letter::Withdraw& letter);
  void serve(const Held& line, const letter::Drained& letter);
  void see_off(RemoteClient& line);
  void store_unowned(const std::string& id, Pairing pairing);

  Hall& hall_;
  const Defaults& defaults_;
  LocalRouter floor_{hall_, defaults_};
  std::map<store::Epoch, Delegation>
      delegations_;  // Last, so that the rooms tell nobody anything as they go.
};

}  // namespace daeguk::hub
