#include "server/gateway/local_router.hpp"

#include <utility>
#include <vector>

namespace daeguk::gateway {

using rooms::Room;

LocalRouter::LocalRouter(const RouterWiring& wiring, const Options& options)
    : dependencies_(wiring.dependencies),
      defaults_(wiring.defaults),
      limiter_(wiring.limiter),
      presence_(options.presence),
      local_presence_(wiring.presence),
      rooms_(
          {dependencies_.runtime, wiring.timers, dependencies_.store, dependencies_.limits,
           dependencies_.metrics,
           options.starts != nullptr ? *options.starts : static_cast<StartListener&>(*this)},
          [this, wiring, &presence = options.presence] {
            return Room::Parts{.ai{dependencies_.searcher, dependencies_.random},
                               .hints{wiring.limiter, dependencies_.random},
                               .presence{presence, wiring.lobby},
                               .clocks = rooms::ClockCompensation(presence),
                               .eviction = rooms::Eviction(pins_),
                               .greetings = rooms::Greetings(presence),
                               .rematch{presence, rooms_}};
          },
          dependencies_.random, options.sweep_retry),
      matchmaker_(wiring.timers, wiring.lobby,
                  options.seek_creator != nullptr ? *options.seek_creator : rooms_, dependencies_.store,
                  dependencies_.random) {}

MatchRouter::Refused LocalRouter::create(const RequestContext& context, const protocol::Create& create) {
  auto terms = protocol::resolve_terms(create, defaults_, context.received.utc);
  if (!terms) return terms.error();
  const auto side = protocol::resolve_side(create, *terms->game, dependencies_.random());
  if (!side) return side.error();
  std::uint64_t ai_setup = 0;
  const engine::Levels& levels = engine::levels_of(*terms->game);
  if (const engine::Level* level = levels.find(terms->level)) {
    if (auto refusal = limiter_.refuse_if_overloaded(*level)) return refusal;
    ai_setup = levels.setup_for(*level, dependencies_.random());
  }
  std::optional<identity::Nickname> to;
  if (create.to) {
    const auto nickname = identity::parse_any_nickname(*create.to);
    if (!nickname) return store::no_such_player(*create.to);
    to = *nickname;
  }
  auto match = match::Match::open(std::move(*terms), dependencies_.limits);
  if (!match) return match.error();
  const auto room = rooms_.open(std::move(*match));
  if (!room) return room.error();
  const match::Create command{*context.responder.client->player, *side, create.setup, ai_setup};
  (*room)->post(
      {.responder = context.responder, .received = context.received, .work = command, .to = std::move(to)});
  return std::nullopt;
}

MatchRouter::Refused LocalRouter::route(const RequestContext& context, protocol::MatchRequest request) {
  const auto player = context.responder.client->player;
  auto work = rooms::work_for(std::move(request.action), player, context.responder.client->round_trip.lag());
  if (!work) return work.error();
  const auto room = rooms_.find_or_add(request.match);
  if (!room) return room.error();
  (*room)->post({context.responder, context.received, std::move(*work), player});
  return std::nullopt;
}

void LocalRouter::create_unattended(store::Commit commit, Done<store::Committed> done) {
  auto stored = [this, id = commit.match,
                 done = std::move(done)](const Expected<store::Committed>& committed) {
    if (committed && !committed->same_as) {
      rooms_.find_or_add_uncapped(id).wake();
      for (const store::Start& start : committed->starts) started(start);
    }
    done(committed);
  };
  dependencies_.store.commit(std::move(commit), guard_.wrap(std::move(stored)));
}

void LocalRouter::seek(SeekRequest request) {
  matchmaker_.seek(std::move(request.candidate), std::move(request.terms), request.rating);
}

void LocalRouter::unseek(const session::Client& client, Done<Nothing> done) {
  matchmaker_.cancel_seek(client, client.player, std::move(done));
}

void LocalRouter::drained(session::Client& client) {
  if (!std::exchange(client.behind, false)) return;
  for (session::Topic* topic : std::vector(client.subscriptions)) topic->catch_up(client);
}

void LocalRouter::disconnected(session::Client& client) {
  while (!client.subscriptions.empty()) client.subscriptions.back()->unsubscribe(client);
  if (client.player && client.unanswered > 0) {
    // It may be waiting for a hint in a match that it does not watch.
    for (Room* room : rooms_.rooms_of(*client.player)) room->unsubscribe(client);
  }
}

void LocalRouter::signed_in(const session::Client& /*client*/, const store::Player& player) {
  presence_changed(player.id);
  // Their challenges are open again, and the lobby lists only what is in memory.
  for (const std::string& id : player.challenges) wake(id);
}

void LocalRouter::signed_out(const session::Client& client, match::PlayerId player) {
  matchmaker_.cancel_seek(client, player);
  if (!presence_.online(player)) presence_changed(player);
}

void LocalRouter::renamed(match::PlayerId player, const std::string& nickname) {
  rooms_.renamed(player, nickname);
}

void LocalRouter::deleted(match::PlayerId player) { rooms_.deleted(player); }

void LocalRouter::resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) {
  const auto then = [id, done](const Expected<Nothing>& result) {
    done(result || result.error().code == Code::match_over ? Expected<std::string>(id + " is over")
                                                           : result.error());
  };
  rooms_.find_or_add_uncapped(id).post(
      {.received = dependencies_.runtime.now(), .work = match::Resign{player}, .then = then});
}

// The match's room says whether it is still in play, so an ending at the same moment cannot slip between.
void LocalRouter::void_match(const std::string& id, const Done<std::string>& done) {
  const auto voided_in_store = [this, id, done](const Expected<Nothing>& result) {
    if (Room* room = rooms_.find(id)) room->invalidate();
    done(result ? Expected<std::string>(id + " is voided, and the ranking corrected") : result.error());
  };
  const auto then = [this, id, done, voided_in_store](const Expected<Nothing>& result) {
    if (!result && result.error().code == Code::match_over) {
      dependencies_.store.void_match(id, guard_.wrap(voided_in_store));
    } else {
      done(result ? Expected<std::string>(id + " was still in play, and is voided") : result.error());
    }
  };
  rooms_.find_or_add_uncapped(id).post(
      {.received = dependencies_.runtime.now(), .work = match::VoidMatch{}, .then = then});
}

void LocalRouter::wake(const std::string& id) {
  if (const auto room = rooms_.find_or_add(id)) (*room)->wake();
}

void LocalRouter::started(const store::Start& start) {
  const Room& room = *rooms_.find(start.match);
  for (const session::Client* client : local_presence_.connections.of(start.player)) {
    if (!room.has_subscriber(*client)) client->send(session::frame_of(lobby::started_notice(start)));
  }
  drop_outdated(start.player, start.count);
  for (const std::string& id : start.withdrawn) withdraw(id);
}

void LocalRouter::drop_outdated(match::PlayerId player, store::StartCount starts) {
  matchmaker_.drop_outdated_seek(player, starts);
  for (Room* room : rooms_.rooms_of(player)) room->drop_outdated_offer(player, starts);
}

void LocalRouter::withdraw(const std::string& id) {
  rooms_.find_or_add_uncapped(id).post({.received = dependencies_.runtime.now(), .work = rooms::Withdraw{}});
}

void LocalRouter::presence_changed(match::PlayerId player) {
  for (Room* room : rooms_.rooms_of(player)) room->presence_changed(player);
}

}  // namespace daeguk::gateway
