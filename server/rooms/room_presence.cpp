#include "server/rooms/room_presence.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::hub {
namespace {

// Without it, each of a crowd arriving would be announced to all the others.
constexpr Millis between_reports = std::chrono::seconds(1);

}  // namespace

RoomPresence::~RoomPresence() {
  for (const auto& player : players_.values) {
    if (player) hall_.presence.seats.remove(*player, room_);
  }
}

void RoomPresence::learn(const match::Match& match) {
  game_ = &match.game();
  for (const Side side : both_sides) {
    const auto player = match.seat(side).player;
    if (players_[side] || !player || player == match::the_ai) continue;
    if (!side_of(*player)) hall_.presence.seats.add(*player, room_);
    players_[side] = player;
  }
  mark_dirty();
}

void RoomPresence::mark_dirty() {
  const Tick now = hall_.now().tick;
  for (const Side side : both_sides) {
    const bool gone = players_[side] && !hall_.presence.connected(*players_[side]);
    gone_since_[side] = gone ? std::optional(gone_since_[side].value_or(now)) : std::nullopt;
  }
  if (game_ != nullptr && !due_) due_ = std::max(now, quiet_until_);
}

std::optional<Side> RoomPresence::side_of(match::PlayerId player) const {
  for (const Side side : both_sides) {
    if (players_[side] == player) return side;
  }
  return std::nullopt;
}

bool RoomPresence::challenges(const match::Match& match) const {
  const bool host_gone = gone_since_[Side::first] || gone_since_[Side::second];
  return match.terms().is_public && match.phase() == match::Phase::waiting && !match.journal().empty() &&
         !host_gone;
}

RoomPresence::Count RoomPresence::count() const {
  return {.gone = {{gone_since_[Side::first].has_value(), gone_since_[Side::second].has_value()}},
          .watchers = subscribers_.count(
              [&](const Client& client) { return !client.player || !side_of(*client.player); })};
}

void RoomPresence::write(JsonWriter& out) const {
  const Count now = count();
  protocol::write_by_side(out, "connected", *game_, [&](Side side) { out.value(!now.gone[side]); });
  out.field("watchers", now.watchers);
  const auto& [first, second] = players_.values;
  if (!first || !second || first == second) return;
  out.key("claim_in_ms").object([&] {
    for (const Side side : both_sides) {
      if (!gone_since_[side]) continue;
      const Millis left = *gone_since_[side] + hall_.ports.limits.gone_after - hall_.now().tick;
      out.field(game_->sides[side], std::max(Millis{}, left).count());
    }
  });
}

Frame RoomPresence::notice() const {
  return frame_of(protocol::notice("presence", [&](JsonWriter& out) { write(out.field("match", id_)); }));
}

void RoomPresence::report(const protocol::View* view, Tick now) {
  if (!due_ || now < *due_) return;
  due_.reset();
  const Count present = count();
  // A player who was back between two reports looks unchanged, but the time to claim has begun again.
  const bool left_again =
      std::ranges::any_of(gone_since_.values, [&](auto since) { return since > reported_at_; });
  if (std::exchange(reported_, present) != present || left_again) {
    quiet_until_ = now + between_reports;
    subscribers_.notify(notice());
  }
  reported_at_ = now;

  if (view == nullptr || !view->match.terms().is_public) return;
  const match::Match& match = view->match;
  if (!challenges(match) && match.phase() != match::Phase::setup && match.phase() != match::Phase::playing) {
    unlist();
    return;
  }
  std::string json = protocol::object_of([&](JsonWriter& out) {
    protocol::write_summary(out.field("watchers", present.watchers), view->heading(), nullptr);
  });
  const Section section = challenges(match) ? Section::challenges : Section::matches;
  hall_.lobby.list(*game_, id_,
                   Listing{section, present.watchers, match.terms().created_at, std::move(json)});
}

void RoomPresence::unlist() {
  if (game_ != nullptr) hall_.lobby.list(*game_, id_, std::nullopt);
}

}  // namespace daeguk::hub
