// What greetings and rematch offers share: each is a notice from one player to the other, outside the
// journal.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "protocol/write.hpp"
#include "server/session/presence.hpp"
#include "server/session/responder.hpp"

namespace daeguk::rooms {

// The request for one, from someone who may or may not be seated.
struct NoticeRequest {
  const session::Responder& responder;
  match::PlayerId player;
  const protocol::View& view;

  std::optional<Refusal> refuse_unless_between_opponents() const;

  // The rest are for one that is not refused.
  Side side() const { return *view.match.side_of(player); }
  session::Frame frame(std::string_view type, std::string_view key, std::string_view value) const;
  // A finished match has no subscribers any more, so its players are found wherever they are.
  void send_to_players(const session::Presence& presence, const session::Frame& notice) const;
};

// How often each side may send one.
class NoticeRateLimit {
 public:
  std::optional<Refusal> take(Side side, Tick now);

 private:
  std::unique_ptr<BySide<TokenBucket>> buckets_;  // Most matches never need them.
};

}  // namespace daeguk::rooms
