// Starting a subscription to a match, a player's or a spectator's, and resuming one.
#pragma once

#include <cstdint>
#include <optional>

#include "protocol/requests.hpp"
#include "server/rooms/rematch_offers.hpp"
#include "server/rooms/room_presence.hpp"
#include "server/session/responder.hpp"

namespace daeguk::rooms {

// Returns a refusal, or else replies with the match as it stands.
std::optional<Refusal> watch(const session::Responder& responder, const protocol::Watch& request,
                             const protocol::View& view, Subscribers& subscribers, RoomPresence& presence,
                             RematchOffers& rematch);

// See `Resume`.
void resume_watching(session::Client& client, std::int64_t since, const protocol::View& view,
                     Subscribers& subscribers, RoomPresence& presence);

}  // namespace daeguk::rooms
