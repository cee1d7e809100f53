// How a room keeps its players from losing time that they could not use.
#include <utility>

#include "server/rooms/room.hpp"

namespace daeguk::hub {
namespace {

constexpr Millis longest_unnoticed_loss = std::chrono::seconds(6);  // A lease's term, and a renewal.

}  // namespace

std::optional<match::PlayerId> Room::timed_mover() const {
  const bool timed = match_ && match_->terms().clock && match_->running();
  return timed ? match_->seat(match_->to_move()).player : std::nullopt;
}

// The mover's server may have died unnoticed, and then they will be excused. So a flag waits for its word.
void Room::expire(Task task) {
  const auto mover = timed_mover();
  if (mover && hall_.presence.stopping) {
    hold_clock();  // Their move may have gone unread.
  } else if (mover && hall_.presence.elsewhere.contains(*mover)) {
    busy_ = true;
    hall_.call_roll({*mover}, [this, task = std::move(task)] {
      busy_ = false;
      execute(task);
      run();
    });
  } else {
    execute(std::move(task));
  }
}

void Room::follow(match::PlayerId player) {
  presence_.mark_dirty();
  if (match_ && hall_.presence.connected(player) && match_->release(player, now().tick)) tell_clocks();
  run();
}

void Room::excuse(match::PlayerId player) {
  if (timed_mover() == player) {
    hall_.presence.connected(player) ? match_->refund(longest_unnoticed_loss, now().tick)
                                     : match_->hold(now().tick);
    tell_clocks();
  }
  follow(player);
}

void Room::hold_clock() {
  match_->hold(now().tick);
  tell_clocks();
}

void Room::tell_clocks() const {
  if (timed_mover()) subscribers_.notify(frame_of(protocol::clock_notice(view())));
}

}  // namespace daeguk::hub
