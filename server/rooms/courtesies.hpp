// What two people say to each other outside a match's history: greetings, and the offer of a rematch.
#pragma once

#include <memory>
#include <optional>

#include "protocol/requests.hpp"
#include "server/hub/hall.hpp"
#include "server/rooms/subscribers.hpp"

namespace daeguk::hub {

class Courtesies {
 public:
  // A request from one who may or may not be seated.
  struct Approach {
    const Responder& responder;
    match::PlayerId player;
    const protocol::View& view;
    Hall& hall;
  };

  // Each returns a refusal, or else replies.
  std::optional<Refusal> greet(const Approach& from, protocol::Greeting greeting,
                               const Subscribers& subscribers);
  std::optional<Refusal> rematch(const Approach& from, const match::SetupChoice& setup);
  std::optional<Refusal> decline_rematch(const Approach& from);

  // Until when the match should stay in memory for their sake, even if it is over.
  Tick needed_until() const { return needed_until_; }

 private:
  struct Proposal {
    Side side;
    Candidate candidate;
    Tick until;
  };

  const Proposal* standing(Tick now) const;

  static TokenBucket greeting_rate() { return {1, std::chrono::seconds(10), 3}; }
  BySide<TokenBucket> greetings_{{greeting_rate(), greeting_rate()}};
  BySide<TokenBucket> proposals_{{greeting_rate(), greeting_rate()}};
  std::optional<Proposal> proposal_;
  // Shared with the pairing, which may fail after this room has gone.
  std::shared_ptr<Tick> rematched_until_;
  Tick needed_until_;
};

}  // namespace daeguk::hub
