// Keeps players from losing time that lag, or an outage of the service, did not let them use.
#pragma once

#include <functional>
#include <optional>

#include "server/core/runtime.hpp"
#include "server/match/match.hpp"
#include "server/session/presence.hpp"

namespace daeguk::rooms {

// Whose game clock runs, if one does. A correspondence clock is none: it is never compensated.
std::optional<match::PlayerId> timed_mover(const match::Match& match);

// Where these return true, they have changed a clock that the subscribers must hear of.
class ClockCompensation {
 public:
  explicit ClockCompensation(session::Presence& presence) : presence_(presence) {}

  // Has the flag wait for the mover's lag, as it is now known.
  void update_lag(match::Match& match) const;

  // `stalled_for` is the runtime's. A stall is refunded when the room next runs, and only then announced:
  // telling every match at once could be the next stall.
  void after_load(match::Match& match, Millis stalled_for, Now now);
  [[nodiscard]] bool after_own_stalls(match::Match& match, const Runtime& runtime);
  // The server that the player is connected to has stalled.
  void after_remote_stall(match::Match& match, match::PlayerId player, Millis stall, Tick now);

  // `last_mover` is the timed mover before the commit.
  [[nodiscard]] bool after_commit(match::Match& match, std::optional<match::PlayerId> last_mover,
                                  Now now) const;
  [[nodiscard]] bool after_presence_change(match::Match& match, match::PlayerId player, Now now) const;
  // The service dropped the player's connection, at most `unnoticed` ago.
  [[nodiscard]] bool after_lost_connection(match::Match& match, match::PlayerId player, Millis unnoticed,
                                           Tick now) const;

  // Holds the clock of an overdue match, if the mover's move may have gone unread.
  [[nodiscard]] bool prevents_flag(match::Match& match, Tick now) const;
  // Calls back, perhaps at once, when no compensation can still be due to the mover.
  void before_flag(const match::Match& match, std::function<void()> then) const;

 private:
  // How much longer a host site's match may wait for a player who is not there; none if it need not.
  std::optional<Millis> wait_for_both(const match::Match& match, Utc now) const;

  session::Presence& presence_;
  Millis stalls_refunded_{};
  bool refund_unannounced_ = false;
};

}  // namespace daeguk::rooms
