// Whose absence lets their opponent claim the win. `claim` and `presence` both go by it.
#pragma once

#include <chrono>
#include <optional>

#include "server/match/match.hpp"

namespace daeguk::match {

// With this long for every move, nobody is expected to stay connected.
inline constexpr Millis correspondence_pace = std::chrono::hours(1);

inline bool is_correspondence(const Terms& terms) {
  const auto& clock = terms.clock;
  return clock && ((clock->main > Millis{} && clock->increment >= correspondence_pace) ||
                   (clock->periods > 0 && clock->byoyomi >= correspondence_pace));
}

// Only the side that is due keeps anyone waiting.
inline std::optional<Side> claimable_side(const Match& match) {
  const bool under_way = match.phase() == Phase::setup || match.phase() == Phase::playing;
  if (!under_way || match.terms().opponent != Opponent::person || is_correspondence(match.terms()) ||
      match.awaits_arrival())
    return std::nullopt;
  return match.to_move();
}

}  // namespace daeguk::match
