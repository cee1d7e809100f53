// Each game's open challenges, live matches and seeks, and the clients that subscribe to them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/callback_guard.hpp"
#include "server/core/timer_queue.hpp"
#include "server/lobby/snapshot.hpp"
#include "server/session/responder.hpp"

namespace daeguk::lobby {

class Lobby {
 public:
  // A null listing has been taken off.
  using Observer = std::function<void(std::string_view game, std::string_view key, const Listing*)>;

  Lobby(Runtime& runtime, TimerQueue& timers) : runtime_(runtime), timers_(timers) {}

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

  void subscribe(const session::Responder& responder, const rules::GameType& game, bool wants_changes);
  void unsubscribe(session::Client& client);

 private:
  using Shared = std::shared_ptr<const Snapshot>;

  struct Subscriber {
    session::Client* client;
    Shared seen;
    bool wants_changes;
  };

  struct GameLobby {
    Listings listings;
    std::vector<Subscriber> subscribers;
    Shared snapshot;  // Written once for all subscribers.
    bool dirty = true;
  };

  void mark_dirty(GameLobby& lobby);
  void publish();
  void send_to_all(GameLobby& lobby, const Shared& snapshot);
  const Shared& snapshot_of(std::string_view game, GameLobby& lobby);

  Runtime& runtime_;
  TimerQueue& timers_;
  Observer observer_;
  std::map<std::string_view, GameLobby> games_;
  std::uint64_t last_serial_ = 0;
  Tick throttled_until_;
  Timer publish_timer_{timers_, [this] { publish(); }};
  CallbackGuard guard_;
};

}  // namespace daeguk::lobby
