// Each game's open challenges, live matches and seeks, and the clients that subscribe to them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/core/timer_queue.hpp"
#include "server/session/responder.hpp"

namespace daeguk::lobby {

enum class Section : std::uint8_t { challenges, matches, seeks };
inline constexpr Names<Section, 3> section_names{{"challenges", "matches", "seeks"}};

// Who listed something. Only they can take it off.
using Source = std::int64_t;
inline constexpr Source local_source = 0;

// A match, or a kind of seek.
struct Listing {
  Section section;
  std::size_t people;  // Who watch it, or who seek it.
  Utc created_at;
  std::string json;
  std::uint64_t serial = 0;  // Given by the lobby. It orders those created in the same millisecond.
  Source source = local_source;
};

class Lobby {
 public:
  // A null listing has been taken off.
  using Observer = std::function<void(std::string_view game, std::string_view key, const Listing*)>;

  explicit Lobby(TimerQueue& timers) : timers_(timers) {}

  // Shows a listing, or with none takes it off. The key of a match is its id.
  void list(const rules::GameType& game, const std::string& key, std::optional<Listing> listing,
            Source source = local_source);
  // How many seek a match on these terms.
  void count_seeks(const match::Terms& terms, std::size_t players);
  // With none, every source's. Returns the open challenges among them.
  std::vector<std::string> drop_listings_of(std::optional<Source> source);

  // These two are of the local source's listings.
  void observe_changes(Observer observer) { observer_ = std::move(observer); }
  void for_each_local(const Observer& visit) const;

  void subscribe(const session::Responder& responder, const rules::GameType& game);
  void unsubscribe(session::Client& client);

 private:
  struct GameLobby {
    // By the match's id, or the JSON members that describe the seek.
    std::unordered_map<std::string, Listing> listings;
    std::vector<session::Client*> subscribers;
    std::optional<std::string> snapshot;  // Written once for all subscribers; none since the last change.
    std::string sent;
  };

  void mark_dirty(GameLobby& lobby);
  void publish();
  static const std::string& snapshot_of(std::string_view game, GameLobby& lobby);

  TimerQueue& timers_;
  Observer observer_;
  std::map<std::string_view, GameLobby> games_;
  std::uint64_t last_serial_ = 0;
  Tick throttled_until_;
  Timer publish_timer_{timers_, [this] { publish(); }};
};

}  // namespace daeguk::lobby
