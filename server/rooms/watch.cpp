#include "server/rooms/watch.hpp"

#include <algorithm>

#include "server/rooms/clock_compensation.hpp"

namespace daeguk::rooms {

std::optional<Refusal> watch(const session::Responder& responder, const protocol::Watch& request,
                             const protocol::View& view, Subscribers& subscribers, RoomPresence& presence,
                             RematchOffers& rematch) {
  session::Client& client = *responder.client;
  const match::Match& match = view.match;
  const std::size_t most = match.limits().client.watches_per_connection;
  if (request.since > match.seq()) {
    return Refusal{Code::bad_request,
                   "\"since\" is past the match's latest event, which is " + std::to_string(match.seq())};
  }
  if (client.subscriptions.size() >= most && !subscribers.has(client)) {
    return Refusal{Code::rate_limited, "a connection may watch " + std::to_string(most) + " matches at once",
                   "watches-per-connection"};
  }
  subscribers.add(client, view, request.since.value_or(match.seq()));
  presence.mark_dirty(view.now);
  rematch.reconnected(responder.client);
  const auto side = client.player ? match.side_of(*client.player) : std::nullopt;
  responder.ok([&](JsonWriter& out) {
    out.field("seq", match.seq());
    protocol::write_side(out, "side", match.game(), side);
    protocol::write_record(out, view);
    protocol::write_state(out, view, client.thin);
    out.key("presence").object([&] { presence.write(out, subscribers, view.now); });
    if (const auto offerer = rematch.offered_by(view.now); offerer && side)
      out.key("rematch").object([&] { protocol::write_side(out, "side", match.game(), offerer); });
  });
  subscribers.catch_up(client, view);
  return std::nullopt;
}

// The turn began afresh in this room, and who is present may have changed unannounced.
void resume_watching(session::Client& client, std::int64_t since, const protocol::View& view,
                     Subscribers& subscribers, RoomPresence& presence) {
  if (subscribers.has(client)) return;
  subscribers.add(client, view, std::min(since, view.match.seq()));
  presence.mark_dirty(view.now);
  subscribers.catch_up(client, view);
  if (!subscribers.has(client)) return;
  if (timed_mover(view.match)) client.send(session::frame_of(protocol::clock_notice(view)));
  client.send(presence.notice(subscribers, view.now));
}

}  // namespace daeguk::rooms
