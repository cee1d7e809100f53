#include "server/rooms/greetings.hpp"

namespace daeguk::rooms {

std::optional<Refusal> Greetings::send(const NoticeRequest& from, protocol::Greeting greeting,
                                       const Subscribers& subscribers) {
  if (auto refusal = from.refuse_unless_between_opponents()) return refusal;
  if (auto refusal = rate_.take(from.side(), from.view.now)) return refusal;
  from.responder.ok();
  const session::Frame notice = from.frame("greeting", "greeting", protocol::greeting_names[greeting]);
  from.view.match.result() != nullptr ? from.send_to_players(presence_, notice) : subscribers.notify(notice);
  return std::nullopt;
}

}  // namespace daeguk::rooms
