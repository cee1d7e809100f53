#include "server/gateway/local_router.hpp"

#include <utility>

namespace daeguk::hub {

MatchRouter::Refused LocalRouter::create(const RequestContext& context, const protocol::Create& create) {
  const Ports& ports = hall_.ports;
  auto terms = resolve_terms(create, defaults_, context.received.utc);
  if (!terms) return terms.error();
  const auto side = resolve_side(create, *terms->game, ports.random());
  if (!side) return side.error();
  if (const engine::Level* level = engine::levels_of(*terms->game).find(terms->level)) {
    if (auto refusal = hall_.limiter.refuse_if_overloaded(*level)) return refusal;
  }
  auto match = match::Match::open(std::move(*terms), ports.limits);
  if (!match) return match.error();
  const auto room = rooms_.open(std::move(*match));
  if (!room) return room.error();
  const match::Host host{*context.responder.client->player, *side, create.setup, ports.random()};
  (*room)->post({context.responder, context.received, host});
  return std::nullopt;
}

MatchRouter::Refused LocalRouter::attend(const RequestContext& context, protocol::MatchRequest request) {
  const auto player = context.responder.client->player;
  auto work = work_for(std::move(request.action), player);
  if (!work) return work.error();
  const auto room = rooms_.reach(request.match);
  if (!room) return room.error();
  (*room)->post({context.responder, context.received, std::move(*work), player});
  return std::nullopt;
}

void LocalRouter::seek(SeekRequest wish) {
  matchmaker_.seek(std::move(wish.candidate), std::move(wish.terms), wish.rating);
}

void LocalRouter::drained(Client& client) {
  if (!std::exchange(client.behind, false)) return;
  for (Room* room : std::vector(client.rooms)) room->catch_up(client);
}

void LocalRouter::leave(Client& client) {
  while (!client.rooms.empty()) client.rooms.back()->leave(client);
  if (client.player && client.unanswered > 0) {
    // It may be waiting for a hint in a match that it does not watch.
    for (Room* room : hall_.presence.seats.of(*client.player)) room->leave(client);
  }
}

void LocalRouter::wake(const std::string& id) {
  if (const auto room = rooms_.reach(id)) (*room)->wake();
}

void LocalRouter::resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) {
  const auto then = [id, done](const Expected<Nothing>& result) {
    done(result || result.error().code == Code::match_over ? Expected<std::string>(id + " is over")
                                                           : result.error());
  };
  rooms_.reach_anyway(id).post({.received = hall_.now(), .work = match::Resign{player}, .then = then});
}

// The match's room says whether it is still in play, so an ending at the same moment cannot slip between.
void LocalRouter::void_match(const std::string& id, const Done<std::string>& done) {
  const auto struck_out = [this, id, done](const Expected<Nothing>& result) {
    if (Room* room = rooms_.in_memory(id)) room->refresh();
    done(result ? Expected<std::string>(id + " is voided, and the ranking corrected") : result.error());
  };
  const auto asked = [this, id, done, struck_out](const Expected<Nothing>& result) {
    if (!result && result.error().code == Code::match_over) {
      hall_.ports.store.void_match(id, hall_.in_this_era(struck_out));
    } else {
      done(result ? Expected<std::string>(id + " was still in play, and is voided") : result.error());
    }
  };
  rooms_.reach_anyway(id).post({.received = hall_.now(), .work = match::VoidMatch{}, .then = asked});
}

Tick LocalRouter::on_time() {
  const Tick sweep = rooms_.on_time();
  return *earlier(sweep, matchmaker_.on_time(hall_.now().tick));
}

}  // namespace daeguk::hub
