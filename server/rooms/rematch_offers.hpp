// The offer of a rematch after one match, and its answer.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "server/lobby/match_creator.hpp"
#include "server/rooms/notice_request.hpp"

namespace daeguk::rooms {

class RematchOffers {
 public:
  static constexpr Millis lifetime = std::chrono::minutes(2);

  RematchOffers(const session::Presence& presence, lobby::MatchCreator& creator)
      : presence_(presence), creator_(creator) {}

  // Each returns a refusal, or else sees to the reply. An offer accepts the opponent's, if that stands.
  std::optional<Refusal> offer(const NoticeRequest& from, const match::SetupChoice& setup);
  std::optional<Refusal> decline(const NoticeRequest& from);

 private:
  struct Offer {
    Side side;
    lobby::Candidate candidate;
    Tick until;
  };

  bool has_standing_offer(Tick now) const;
  void accept(const NoticeRequest& from, lobby::Candidate candidate);

  const session::Presence& presence_;
  lobby::MatchCreator& creator_;
  NoticeRateLimit rate_;
  std::unique_ptr<Offer> offer_;
  // Shared with the pairing, which may fail after this room has gone.
  std::shared_ptr<Tick> agreed_until_;
};

}  // namespace daeguk::rooms
