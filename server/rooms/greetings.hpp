// The few fixed phrases that the players of one match can send each other.
#pragma once

#include <optional>

#include "protocol/requests.hpp"
#include "server/rooms/notice_request.hpp"
#include "server/rooms/subscribers.hpp"

namespace daeguk::rooms {

class Greetings {
 public:
  explicit Greetings(const session::Presence& presence) : presence_(presence) {}

  // Returns a refusal, or else replies.
  std::optional<Refusal> send(const NoticeRequest& from, protocol::Greeting greeting,
                              const Subscribers& subscribers);

 private:
  const session::Presence& presence_;
  NoticeRateLimit rate_;
};

}  // namespace daeguk::rooms
