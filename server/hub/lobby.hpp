// Each game's open challenges, live matches and seeks, and the connections that follow them.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/hub/agenda.hpp"
#include "server/hub/client.hpp"

namespace daeguk::hub {

struct Listing {
  bool challenge;
  std::size_t watchers;
  Utc created_at;
  std::string json;
  std::uint64_t serial = 0;  // Given by the lobby. It orders those created in the same millisecond.
};

class Lobby {
 public:
  Lobby(const World& world, Agenda& agenda) : world_(world), agenda_(agenda) {}

  // Shows a match, or with none takes it off.
  void list(const rules::GameType& game, const std::string& id, std::optional<Listing> listing);
  // How many seek a match on these terms.
  void count_seeks(const match::Terms& terms, std::size_t players);

  void enter(const Caller& caller, const rules::GameType& game);
  void leave(Client& client);

  // Sends what has changed, if it is time to. Returns when that will next be.
  std::optional<Tick> on_time(Tick now);

 private:
  struct Board {
    std::unordered_map<std::string, Listing> listings;
    std::map<std::string, std::size_t> seeks;  // By the JSON members that describe them.
    std::vector<Client*> readers;
    std::optional<std::string> members;  // Written once for all readers; none since the last change.
    std::string sent;
  };

  Board& changed(const rules::GameType& game);
  static const std::string& members_of(std::string_view game, Board& board);

  const World& world_;
  Agenda& agenda_;
  std::map<std::string_view, Board> boards_;
  std::uint64_t last_serial_ = 0;
  std::optional<Tick> due_;
  Tick quiet_until_;
};

}  // namespace daeguk::hub
