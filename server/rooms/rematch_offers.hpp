// The offer of a rematch after one match, and its answer.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "server/lobby/pairing.hpp"
#include "server/rooms/player_notice.hpp"

namespace daeguk::rooms {

class RematchOffers {
 public:
  static constexpr Millis lifetime = std::chrono::minutes(2);

  RematchOffers(const session::Presence& presence, lobby::Pairer& pairer)
      : presence_(presence), pairer_(pairer) {}

  // Each returns a refusal, or else sees to the reply. An offer accepts the opponent's, if that stands.
  std::optional<Refusal> offer(const PlayerNotice& from, const match::SetupChoice& setup);
  std::optional<Refusal> decline(const PlayerNotice& from);

 private:
  struct Offer {
    Side side;
    lobby::Candidate candidate;
    Tick until;
  };

  bool has_standing_offer(Tick now) const;
  void accept(const PlayerNotice& from, lobby::Candidate candidate);

  const session::Presence& presence_;
  lobby::Pairer& pairer_;
  NoticeRateLimit rate_;
  std::unique_ptr<Offer> offer_;
  // Shared with the pairing, which may fail after this room has gone.
  std::shared_ptr<Tick> agreed_until_;
};

}  // namespace daeguk::rooms
