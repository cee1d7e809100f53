#include "server/rooms/notice_request.hpp"

#include "server/match/decide.hpp"

namespace daeguk::rooms {

std::optional<Refusal> NoticeRequest::refuse_unless_between_opponents() const {
  const match::Match& match = view.match;
  if (!match.side_of(player)) return match::not_a_player();
  if (match.terms().opponent != match::Opponent::person)
    return Refusal{Code::not_allowed, "that is for a match between two people"};
  if (!match.seat(Side::first).player || !match.seat(Side::second).player)
    return Refusal{Code::not_started, "no opponent has joined"};
  return std::nullopt;
}

session::Frame NoticeRequest::frame(std::string_view type, std::string_view key,
                                    std::string_view value) const {
  return session::frame_of(protocol::notice(type, [&](JsonWriter& out) {
    out.field("match", view.id).field("side", view.match.game().sides[side()]).field(key, value);
  }));
}

void NoticeRequest::send_to_players(const session::Presence& presence, const session::Frame& notice) const {
  for (const Side each : both_sides) presence.notify(*view.match.seat(each).player, notice);
}

std::optional<Refusal> NoticeRateLimit::take(Side side, Tick now) {
  if (!buckets_) {
    const TokenBucket bucket(1, std::chrono::seconds(10), 3);
    buckets_ = std::make_unique<BySide<TokenBucket>>(BySide<TokenBucket>{{bucket, bucket}});
  }
  if ((*buckets_)[side].take(now)) return std::nullopt;
  return Refusal{Code::rate_limited,
                 "a side may send three of these at once, and then one every ten seconds"};
}

}  // namespace daeguk::rooms
