#include "server/gateway/gateway.hpp"

#include <utility>

#include "protocol/errors.hpp"
#include "protocol/parse.hpp"
#include "server/accounts/admin_commands.hpp"
#include "server/cluster/cluster_router.hpp"
#include "server/gateway/local_router.hpp"
#include "server/match/decide.hpp"

namespace daeguk::hub {

class Gateway::Dispatcher {
 public:
  Dispatcher(Ports given_ports, Defaults given_defaults)
      : ports(std::move(given_ports)), defaults(std::move(given_defaults)) {}

  void route(const RequestContext& context, protocol::Request request) {
    const Responder& responder = context.responder;
    if (responder.client->waiting) {
      // Only a server that may have to pass a request on needs its text.
      const std::string_view text = ports.cluster != nullptr ? context.text : std::string_view();
      responder.client->held.push_back(
          {responder.id, std::move(request), std::string(text), context.received});
      return;
    }
    const auto refusal =
        std::visit([&](auto& typed) { return this->serve(context, std::move(typed)); }, request);
    if (refusal) responder.refuse(*refusal);
  }

  Ports ports;
  Defaults defaults;
  Hall hall{ports, [this](Pairing pairing) { floor->pair(std::move(pairing)); },
            [this](match::PlayerId player, const Frame& notice) { floor->tell(player, notice); },
            [this](const Connection& client) { resume(client); }};
  std::unique_ptr<MatchRouter> floor = lay_floor();
  AccountService reception{hall, *floor};
  AdminCommands office{hall, *floor, reception};

 private:
  std::unique_ptr<MatchRouter> lay_floor() {
    if (ports.cluster == nullptr) return std::make_unique<LocalRouter>(hall, defaults);
    return std::make_unique<ClusterRouter>(
        hall, defaults, [this](const store::OutboxEvent& event) { reception.follow(event); });
  }

  void resume(const Connection& client) {
    while (client->peer != nullptr && !client->waiting && !client->held.empty()) {
      Client::Held held = std::move(client->held.front());
      client->held.pop_front();
      route({{client, std::move(held.id)}, held.text, held.received}, std::move(held.request));
    }
  }

  // Each of these returns a refusal, or else sees to the reply.
  using Refused = std::optional<Refusal>;

  static Refused acknowledged(const Responder& responder) {
    responder.ok();
    return std::nullopt;
  }
  static Refusal hello_first() { return {Code::hello_first, "send hello first"}; }

  static Refused serve(const RequestContext& context, protocol::Ping /*ping*/) {
    return acknowledged(context.responder);
  }

  Refused serve(const RequestContext& context, const protocol::Hello& hello) {
    return reception.serve(context.responder, hello);
  }

  template <class Own>
    requires std::same_as<Own, protocol::NewRecoveryCode> || std::same_as<Own, protocol::Rename> ||
             std::same_as<Own, protocol::DeleteNickname>
  Refused serve(const RequestContext& context, const Own& request) {
    return context.responder.client->player ? reception.serve(context.responder, request) : nickname_first();
  }

  Refused serve(const RequestContext& context, const protocol::Create& create) const {
    return context.responder.client->player ? floor->create(context, create) : nickname_first();
  }

  Refused serve(const RequestContext& context, const protocol::Seek& seek) {
    const Responder& responder = context.responder;
    if (!responder.client->player) return nickname_first();
    const auto terms = resolve_terms(seek.wish, defaults, context.received.utc);
    if (!terms) return terms.error();
    if (auto refusal = refuse_setup(*terms, seek.wish.setup)) return refusal;
    const match::Join seat{*responder.client->player, seek.wish.setup};
    const auto rated = [this, responder, seat, terms = *terms,
                        text = std::string(context.text)](const Expected<rating::Rating>& rating) {
      if (!rating || responder.client->player != seat.player) {
        responder.refuse(rating ? nickname_first() : rating.error());
        return;
      }
      responder.ok([&](JsonWriter& out) { protocol::write_rating(out.key("rating"), *rating); });
      floor->seek({{responder.client, seat}, terms, rating->value, text});
    };
    ports.store.pairing_rating(seat.player, *terms->game, hall.in_turn<rating::Rating>(responder, rated));
    return std::nullopt;
  }

  Refused serve(const RequestContext& context, protocol::Unseek /*unseek*/) const {
    if (!context.responder.client->player) return nickname_first();
    floor->cancel_seek(*context.responder.client);
    return acknowledged(context.responder);
  }

  Refused serve(const RequestContext& context, const protocol::EnterLobby& request) {
    if (!context.responder.client->greeted) return hello_first();
    const auto game = resolve_game(request.game);
    if (!game) return game.error();
    hall.lobby.enter(context.responder, **game);
    return std::nullopt;
  }

  Refused serve(const RequestContext& context, protocol::LeaveLobby /*leave*/) {
    if (!context.responder.client->greeted) return hello_first();
    hall.lobby.leave(*context.responder.client);
    return acknowledged(context.responder);
  }

  Refused serve(const RequestContext& context, protocol::MatchRequest request) const {
    return context.responder.client->greeted ? floor->attend(context, std::move(request)) : hello_first();
  }
};

TokenBucket request_rate(const Limits& limits) {
  return {limits.client.requests_per_second, std::chrono::seconds(1), limits.client.request_burst};
}

Refusal too_many_requests(const Limits& limits) {
  return {Code::rate_limited,
          "a connection may send " + std::to_string(limits.client.requests_per_second) +
              " requests a second, in bursts of " + std::to_string(limits.client.request_burst),
          "requests-per-second"};
}

Gateway::Gateway(Ports ports, Defaults defaults)
    : desk_(std::make_unique<Dispatcher>(std::move(ports), std::move(defaults))) {
  desk_->hall.agenda.rewind(desk_->ports.runtime.now().tick);
}

Gateway::~Gateway() = default;

void Gateway::prepare_to_stop() { desk_->hall.presence.stopping = true; }

bool Gateway::stranded() const { return desk_->floor->stranded(); }

Connection Gateway::connect(Peer& peer, std::string address) {
  const Ports& ports = desk_->ports;
  ports.metrics.connected(address);
  return std::make_shared<Client>(
      Client{&peer, ports.metrics, std::move(address), request_rate(ports.limits), desk_->floor.get()});
}

bool Gateway::receive(const Connection& client, std::string_view text) {
  const Limits& limits = desk_->ports.limits;
  const Now now = desk_->ports.runtime.now();
  protocol::Message message = protocol::parse_message(text, limits.max_nesting);
  const RequestContext context{{client, std::move(message.id)}, text, now};
  const Responder& responder = context.responder;
  const bool within_rate = client->requests.take(now.tick);
  ++client->unanswered;
  if (!within_rate) {
    responder.refuse(too_many_requests(limits));
  } else if (client->unanswered > limits.max_unanswered) {
    responder.refuse(
        {Code::busy,
         "a connection may have " + std::to_string(limits.max_unanswered) + " requests unanswered",
         "max-unanswered"});
  } else if (!message.request) {
    responder.refuse(message.request.error());
  } else {
    desk_->route(context, std::move(*message.request));
  }
  return within_rate;
}

void Gateway::refuse_unread(const Connection& client, const Refusal& refusal) {
  ++client->unanswered;
  Responder{client, std::string(protocol::no_id)}.refuse(refusal);
}

void Gateway::drained(const Connection& client) { client->floor->drained(*client); }

bool Gateway::owes_reply(const Connection& client) { return client->unanswered > 0; }

void Gateway::disconnect(const Connection& client) {
  client->metrics.disconnected(client->address);
  client->peer = nullptr;
  desk_->hall.lobby.leave(*client);
  desk_->floor->leave(*client);
  desk_->reception.sign_out(*client);
}

void Gateway::on_time() {
  const Tick floor = desk_->floor->on_time();
  const auto lobby = desk_->hall.lobby.on_time(desk_->hall.now().tick);
  desk_->hall.agenda.rewind(*earlier(floor, lobby));
}

void Gateway::administer(const std::vector<std::string>& words, const Done<std::string>& done) {
  desk_->office.execute(words, done);
}

SearchLimiter& Gateway::limiter() { return desk_->hall.limiter; }

const Defaults& Gateway::defaults() const { return desk_->defaults; }

std::size_t Gateway::matches_in_memory() const { return desk_->floor->matches_in_memory(); }

}  // namespace daeguk::hub
