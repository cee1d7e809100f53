#include "server/rooms/acknowledge.hpp"

#include "server/core/overloaded.hpp"
#include "server/lobby/match_creator.hpp"

namespace daeguk::rooms {

void acknowledge(const Task& task, const match::Journal& entries, const protocol::View& view,
                 Subscribers& subscribers) {
  const session::Responder& responder = task.responder;
  const match::Match& match = view.match;
  const auto seat = [&](const std::shared_ptr<session::Client>& client, Side side) {
    if (!client) return;
    if (client == responder.client) {
      responder.ok([&](JsonWriter& out) { lobby::write_seat(out, view.id, match.game(), side); });
    } else {
      client->send(session::frame_of(lobby::paired_notice(view.id, match.game(), side)));
    }
    if (!subscribers.has(*client)) subscribers.add(*client, view, match.seq());
  };
  const auto joined_side = [&](match::PlayerId player) {
    return entries.empty() ? *match.side_of(player) : std::get<match::Seated>(entries.front().event).side;
  };
  std::visit(Overloaded{
                 [&](const match::Create& create) { seat(responder.client, create.side); },
                 [&](const match::Join& join) { seat(responder.client, joined_side(join.player)); },
                 [&](const match::Pair&) {
                   for (const Side side : both_sides) seat(task.paired[side], side);
                 },
                 [&](const match::Play&) {
                   // The flag waits for a player's slowest connection, but a move is credited for its own.
                   const bool late =
                       !entries.empty() && std::holds_alternative<match::Ended>(entries.front().event);
                   late ? responder.refuse({Code::match_over, "the clock ran out before this move"})
                        : responder.ok();
                 },
                 [&](const match::TakeHint&) {
                   responder.ok([&](JsonWriter& out) {
                     engine::write_explanation(out.field("move", task.hint->move), task.hint->explanation);
                   });
                 },
                 [&](const auto& /*any_other*/) { responder.ok(); },
             },
             std::get<match::Command>(task.work));
  if (task.then) task.then(Nothing{});
}

}  // namespace daeguk::rooms
