// The lobby across the cluster: every server shows all the others' listings beside its own.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/cluster/message_bus.hpp"
#include "server/cluster/messages.hpp"
#include "server/lobby/lobby.hpp"

namespace daeguk::cluster {

class LobbySync {
 public:
  LobbySync(lobby::Lobby& lobby, MessageBus& bus);

  // For a server that has just come.
  void publish_all() const;
  void handle(Epoch from, const wire::ListingUpdate& message);
  // With none, every server's, this one's too.
  void drop_listings_of(std::optional<Epoch> server);

  // Those that have left the lobby with their servers since the last call. Their hosts may still be waiting.
  std::vector<std::string> take_dropped_challenges() { return std::exchange(dropped_challenges_, {}); }

 private:
  void publish(std::string_view game, std::string_view key, const lobby::Listing* listing) const;

  lobby::Lobby& lobby_;
  MessageBus& bus_;
  std::vector<std::string> dropped_challenges_;
};

}  // namespace daeguk::cluster
