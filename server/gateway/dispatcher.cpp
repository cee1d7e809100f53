#include "server/gateway/dispatcher.hpp"

#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::gateway {
namespace {

Refusal hello_first() { return {Code::hello_first, "send hello first"}; }

std::optional<Refusal> acknowledged(const session::Responder& responder) {
  responder.ok();
  return std::nullopt;
}

}  // namespace

void Dispatcher::dispatch(const RequestContext& context, protocol::Request request) {
  if (context.responder.client->paused) {
    defer(context, std::move(request));
    return;
  }
  const Refused refusal =
      std::visit([&](auto& typed) { return this->serve(context, std::move(typed)); }, request);
  if (refusal) context.responder.refuse(*refusal);
}

// It holds no responder, or a client would own itself.
void Dispatcher::defer(const RequestContext& context, protocol::Request request) {
  context.responder.client->deferred.emplace_back(
      [this, id = context.responder.id, text = std::string(router_.needs_request_text() ? context.text : ""),
       received = context.received, request = std::move(request)](const auto& client) {
        dispatch({{client, id}, text, received}, request);
      });
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, protocol::Ping /*ping*/) {
  context.responder.ok([&](JsonWriter& out) {
    if (const auto rtt = context.responder.client->round_trip.rtt()) out.field("rtt_ms", rtt->count());
  });
  return std::nullopt;
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, const protocol::Hello& hello) {
  return accounts_.serve(context.responder, hello);
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, const protocol::Create& create) {
  return context.responder.client->player ? router_.create(context, create) : session::nickname_first();
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, const protocol::Seek& seek) {
  const session::Responder& responder = context.responder;
  if (!responder.client->player) return session::nickname_first();
  const auto terms = protocol::resolve_terms(seek.create, defaults_, context.received.utc);
  if (!terms) return terms.error();
  if (auto refusal = refuse_setup(*terms, seek.create.setup)) return refusal;
  const match::Join seat{*responder.client->player, seek.create.setup};
  const auto admitted = [this, responder, seat, terms = *terms,
                         text = std::string(context.text)](const Expected<store::Seeker>& seeker) {
    if (!seeker || responder.client->player != seat.player) {
      responder.refuse(seeker ? session::nickname_first() : seeker.error());
      return;
    }
    responder.ok([&](JsonWriter& out) { protocol::write_rating(out.key("rating"), seeker->rating); });
    router_.seek({{responder.client, seat, seeker->starts}, terms, seeker->rating.value, text});
  };
  store_.admit_seek(seat.player, *terms, context.received.utc, responder.in_order<store::Seeker>(admitted));
  return std::nullopt;
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, protocol::Unseek /*unseek*/) {
  if (!context.responder.client->player) return session::nickname_first();
  router_.unseek(*context.responder.client, [responder = context.responder](const Expected<Nothing>& ended) {
    ended ? responder.ok() : responder.refuse(ended.error());
  });
  return std::nullopt;
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, const protocol::EnterLobby& request) {
  if (!context.responder.client->said_hello) return hello_first();
  const auto game = protocol::resolve_game(request.game);
  if (!game) return game.error();
  lobby_.subscribe(context.responder, **game, request.changes);
  return std::nullopt;
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, protocol::LeaveLobby /*request*/) {
  if (!context.responder.client->said_hello) return hello_first();
  lobby_.unsubscribe(*context.responder.client);
  return acknowledged(context.responder);
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, protocol::MatchRequest request) {
  if (!context.responder.client->said_hello) return hello_first();
  auto responder = counted(context.responder);
  if (!responder) return responder.error();
  return router_.route({std::move(*responder), context.text, context.received}, std::move(request));
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context,
                                      const protocol::CreateTournament& create) {
  const auto responder =
      context.responder.client->player ? counted(context.responder) : session::nickname_first();
  return responder ? tournaments_.serve(*responder, create) : responder.error();
}

Dispatcher::Refused Dispatcher::serve(const RequestContext& context, protocol::TournamentRequest request) {
  const auto responder =
      context.responder.client->player ? counted(context.responder) : session::nickname_first();
  return responder ? tournaments_.serve(*responder, std::move(request)) : responder.error();
}

Expected<session::Responder> Dispatcher::counted(session::Responder responder) {
  responder.ticket = unanswered_.take(responder.client->address);
  if (responder.ticket) return responder;
  return Refusal{Code::rate_limited,
                 "an address may have " + std::to_string(limits_.client.unanswered_per_address) +
                     " requests about matches unanswered",
                 "unanswered-per-address"};
}

}  // namespace daeguk::gateway
