// What every server knows of all the others: which players they have connected, and what they show in the
// lobby.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "server/cluster/ack_barrier.hpp"
#include "server/hub/hall.hpp"

namespace daeguk::hub {

class PresenceSync {
 public:
  PresenceSync(Hall& hall, store::MessageBus& bus);

  // The player has connected to this server, or may have left it.
  void report(match::PlayerId player) const;
  void tell(match::PlayerId player, const Frame& notice) const;

  // Says again all that this server has to say, for one that has just come.
  void repeat() const;
  void departed(store::Epoch server);
  void cut_off();
  void handle(store::Epoch from, const wire::ToAll& message);

  // Those that have left the lobby with their servers since the last call. Their hosts may still be waiting.
  std::vector<std::string> take_dropped_challenges() { return std::exchange(dropped_challenges_, {}); }

 private:
  void note(store::Epoch from, const wire::PresenceUpdate& message);
  void note(store::Epoch from, const wire::Notify& message) const;
  void note(store::Epoch from, const wire::ListingUpdate& message);
  void note(store::Epoch from, const wire::AckRequest& message) const;
  void note(store::Epoch from, const wire::Ack& message) { barrier_.answered(from, message.id); }
  void place(match::PlayerId player, store::Epoch server, bool present);
  void call_roll(std::initializer_list<match::PlayerId> players, std::function<void()> then);
  void drop_listings_of(std::optional<store::Epoch> server);

  Hall& hall_;
  store::MessageBus& bus_;
  AckBarrier barrier_{bus_};
  std::vector<std::string> dropped_challenges_;
};

}  // namespace daeguk::hub
