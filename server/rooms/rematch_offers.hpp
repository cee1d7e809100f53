// The offer of a rematch after one match, and its answer. An offer is its player's, and outlives the
// connection that made it.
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
  std::optional<Refusal> offer(const NoticeRequest& from, const match::SetupChoice& setup,
                               store::StartCount starts);
  std::optional<Refusal> decline(const NoticeRequest& from);
  // Withdraws the player's offer if it is older than their latest start.
  void drop_outdated(const protocol::View& view, match::PlayerId player, store::StartCount starts);

  // The side whose offer stands.
  std::optional<Side> offered_by(Tick now) const;
  // If this is the offerer and the connection that offered has gone, it takes that one's place.
  void reconnected(const std::shared_ptr<session::Client>& client);

 private:
  struct Offer {
    Side side;
    lobby::Candidate candidate;
    Tick until;
  };

  bool has_connection() const;
  void drop(const NoticeRequest& from);
  void accept(const NoticeRequest& from, lobby::Candidate candidate);

  const session::Presence& presence_;
  lobby::MatchCreator& creator_;
  NoticeRateLimit rate_;
  std::unique_ptr<Offer> offer_;
  // Shared with the pairing, which may fail after this room has gone.
  std::shared_ptr<Tick> agreed_until_;
};

}  // namespace daeguk::rooms
