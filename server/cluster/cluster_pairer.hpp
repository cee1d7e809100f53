// Makes the matches that seeks lead to. One server does all the matchmaking, and must not come to own all
// those matches. So it only stores each, and one of the two players' servers takes it.
#pragma once

#include <string>

#include "server/cluster/match_directory.hpp"
#include "server/cluster/presence_sync.hpp"
#include "server/core/callback_guard.hpp"
#include "server/gateway/ports.hpp"
#include "server/lobby/pairing.hpp"

namespace daeguk::cluster {

class ClusterPairer final : public lobby::Pairer {
 public:
  ClusterPairer(const gateway::Ports& ports, MatchDirectory& directory, PresenceSync& presence)
      : ports_(ports), directory_(directory), presence_(presence) {}

  // Both candidates are remote clients.
  void pair(lobby::Pairing pairing) override;

 private:
  void commit(const std::string& id, lobby::Pairing pairing);

  const gateway::Ports& ports_;
  MatchDirectory& directory_;
  PresenceSync& presence_;
  CallbackGuard guard_;
};

}  // namespace daeguk::cluster
