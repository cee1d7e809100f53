// Each game's open challenges, live matches and seeks, and the connections that follow them.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/hub/timer_queue.hpp"
#include "server/session/client.hpp"

namespace daeguk::hub {

enum class Section : std::uint8_t { challenges, matches, seeks };
inline constexpr Names<Section, 3> section_names{{"challenges", "matches", "seeks"}};

// A match, or a kind of seek.
struct Listing {
  Section section;
  std::size_t people;  // Who watch it, or who seek it.
  Utc created_at;
  std::string json;
  std::uint64_t serial = 0;  // Given by the lobby. It orders those created in the same millisecond.
  store::Epoch server = store::no_epoch;  // The other server that listed it, if one did.
};

class Lobby {
 public:
  Lobby(const Runtime& runtime, TimerQueue& agenda) : runtime_(runtime), agenda_(agenda) {}

  // Shows a match, or with none takes it off.
  void list(const rules::GameType& game, const std::string& id, std::optional<Listing> listing);
  // How many seek a match on these terms.
  void count_seeks(const match::Terms& terms, std::size_t players);

  // Hears of each change that this server makes. A null listing has been taken off.
  using Sharer = std::function<void(std::string_view game, std::string_view key, const Listing*)>;
  void share(Sharer sharer) { sharer_ = std::move(sharer); }
  void share_again() const;
  // Another server's change. Returns whether there was anything to it.
  bool list_for(store::Epoch server, const rules::GameType& game, const std::string& key,
                std::optional<Listing> listing);
  // With none, every server's, this one's too. Returns the open challenges among them.
  std::vector<std::string> drop_listings_of(std::optional<store::Epoch> server);

  void enter(const Responder& responder, const rules::GameType& game);
  void leave(Client& client);

  // Sends what has changed, if it is time to. Returns when that will next be.
  std::optional<Tick> on_time(Tick now);

 private:
  struct GameLobby {
    // By the match's id, or the JSON members that describe the seek.
    std::unordered_map<std::string, Listing> listings;
    std::vector<Client*> subscribers;
    std::optional<std::string> members;  // Written once for all readers; none since the last change.
    std::string sent;
  };

  void changed(GameLobby& lobby);
  static const std::string& members_of(std::string_view game, GameLobby& lobby);

  const Runtime& runtime_;
  TimerQueue& agenda_;
  Sharer sharer_;
  std::map<std::string_view, GameLobby> games_;
  std::uint64_t last_serial_ = 0;
  std::optional<Tick> due_;
  Tick quiet_until_;
};

}  // namespace daeguk::hub
