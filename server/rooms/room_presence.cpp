#include "server/rooms/room_presence.hpp"

#include <algorithm>
#include <utility>

#include "server/match/claims.hpp"

namespace daeguk::rooms {
namespace {

// Without it, each of a crowd arriving would be announced to all the others.
constexpr Millis between_notices = std::chrono::seconds(1);

}  // namespace

std::vector<match::PlayerId> RoomPresence::add_players(const match::Match& match, Tick now) {
  game_ = &match.game();
  claim_after_ = match.limits().gone_after;
  std::vector<match::PlayerId> added;
  for (const Side side : both_sides) {
    const auto player = match.seat(side).player;
    if (players_[side] || !player || player == match::the_ai) continue;
    if (!is_seated(*player)) added.push_back(*player);
    players_[side] = player;
  }
  mark_dirty(now);
  return added;
}

void RoomPresence::mark_dirty(Tick now) {
  for (const Side side : both_sides) {
    const bool gone = players_[side] && !presence_.online(*players_[side]);
    seen_[side] = seen_[side] || (players_[side] && !gone);
    gone_since_[side] = gone ? std::optional(gone_since_[side].value_or(now)) : std::nullopt;
  }
  if (game_ != nullptr && !due_) due_ = std::max(now, throttled_until_);
}

void RoomPresence::follow_turn(const match::Match& match, Tick now) {
  const auto before = std::exchange(claimable_, match::claimable_side(match));
  if (before != claimable_ && (gone_since_[Side::first] || gone_since_[Side::second])) mark_dirty(now);
}

void RoomPresence::follow_invitation(const protocol::View& view, match::PlayerId before) const {
  const match::People& people = view.people;
  if (people.invited == before) return;
  if (before != 0) {
    const auto write_match = [&](JsonWriter& out) { out.field("match", view.id); };
    presence_.notify(before, session::frame_of(protocol::notice("invitation-ended", write_match)));
    return;
  }
  const std::string from = people.nicknames[other(*people.invited_side)].value_or("");
  presence_.notify(people.invited, session::frame_of(protocol::invited_notice(view.id, game_->name, from)));
}

bool RoomPresence::is_open_challenge(const match::Match& match) const {
  const bool host_gone = gone_since_[Side::first] || gone_since_[Side::second];
  return match.terms().is_public && match.phase() == match::Phase::waiting && !match.journal().empty() &&
         !host_gone;
}

void RoomPresence::write(JsonWriter& out, const Subscribers& subscribers, Tick now) const {
  const Snapshot current = snapshot(subscribers);
  protocol::write_by_side(out, "connected", *game_, [&](Side side) { out.value(!current.gone[side]); });
  out.field("watchers", current.spectators);
  const auto& [first, second] = players_.values;
  if (!first || !second || first == second) return;
  out.key("claim_in_ms").object([&] {
    if (const auto side = current.claimable)
      out.field(game_->sides[*side], std::max(Millis{}, *gone_since_[*side] + claim_after_ - now).count());
  });
}

session::Frame RoomPresence::notice(const Subscribers& subscribers, Tick now) const {
  return session::frame_of(protocol::notice("presence", [&](JsonWriter& out) {
    write(out.field("match", subscribers.match_id()), subscribers, now);
  }));
}

void RoomPresence::publish(const Subscribers& subscribers, const protocol::View* view, Tick now) {
  if (!due_ || now < *due_) return;
  due_.reset();
  const Snapshot current = snapshot(subscribers);
  // A player who was back between two notices looks unchanged, but the time to claim has begun again.
  const bool left_again =
      std::ranges::any_of(gone_since_.values, [&](auto since) { return since > published_at_; });
  if (std::exchange(published_, current) != current || left_again) {
    throttled_until_ = now + between_notices;
    subscribers.notify(notice(subscribers, now));
  }
  published_at_ = now;
  if (view != nullptr && view->match.terms().is_public) list(*view, current.spectators);
}

void RoomPresence::unlist(const std::string& id) {
  if (game_ != nullptr) lobby_.list(*game_, id, std::nullopt);
}

bool RoomPresence::is_seated(match::PlayerId player) const {
  return players_[Side::first] == player || players_[Side::second] == player;
}

RoomPresence::Snapshot RoomPresence::snapshot(const Subscribers& subscribers) const {
  return {.gone = {{gone_since_[Side::first].has_value(), gone_since_[Side::second].has_value()}},
          .spectators = subscribers.count(
              [&](const session::Client& client) { return !client.player || !is_seated(*client.player); }),
          .claimable = claimable_ && gone_since_[*claimable_] ? claimable_ : std::nullopt};
}

void RoomPresence::list(const protocol::View& view, std::size_t spectators) {
  const match::Match& match = view.match;
  const std::string id(view.id);
  const bool challenge = is_open_challenge(match);
  if (!challenge && match.phase() != match::Phase::setup && match.phase() != match::Phase::playing) {
    unlist(id);
    return;
  }
  std::string json = protocol::object_of([&](JsonWriter& out) {
    protocol::write_summary(out.field("watchers", spectators), view.heading(), nullptr);
  });
  lobby_.list(*game_, id,
              lobby::Listing{challenge ? lobby::Section::challenges : lobby::Section::matches, spectators,
                             match.terms().created_at, std::move(json)});
}

}  // namespace daeguk::rooms
