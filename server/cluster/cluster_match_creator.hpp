// Makes the matches that seeks lead to. One server does all the matchmaking, and must not come to own all
// those matches. So it only stores each, and one of the two players' servers takes it.
#pragma once

#include <string>

#include "server/cluster/match_directory.hpp"
#include "server/cluster/presence_sync.hpp"
#include "server/core/callback_guard.hpp"
#include "server/gateway/dependencies.hpp"
#include "server/lobby/match_creator.hpp"

namespace daeguk::cluster {

class ClusterMatchCreator final : public lobby::MatchCreator {
 public:
  ClusterMatchCreator(const gateway::Dependencies& dependencies, MatchDirectory& directory,
                      PresenceSync& presence, lobby::StartListener& starts)
      : dependencies_(dependencies), directory_(directory), presence_(presence), starts_(starts) {}

  // Both candidates are remote clients.
  void create_match(lobby::Pairing pairing) override;

 private:
  void commit(const std::string& id, lobby::Pairing pairing);

  const gateway::Dependencies& dependencies_;
  MatchDirectory& directory_;
  PresenceSync& presence_;
  lobby::StartListener& starts_;
  CallbackGuard guard_;
};

}  // namespace daeguk::cluster
