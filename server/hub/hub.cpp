#include "server/hub/hub.hpp"

#include <utility>

#include "protocol/errors.hpp"
#include "protocol/parse.hpp"
#include "server/hub/office.hpp"
#include "server/match/decide.hpp"

namespace daeguk::hub {

class Hub::Desk {
 public:
  Desk(Ports given_ports, Defaults given_defaults)
      : ports(std::move(given_ports)), defaults(std::move(given_defaults)) {}

  void route(const Caller& caller, protocol::Request request, Now received) {
    if (caller.client->waiting) {
      caller.client->held.push_back({caller.id, std::move(request), received});
      return;
    }
    const auto refusal =
        std::visit([&](auto& typed) { return this->serve(caller, std::move(typed), received); }, request);
    if (refusal) caller.refuse(*refusal);
  }

  Ports ports;
  Defaults defaults;
  Hall hall{ports, [this](Pairing pairing) { rooms.pair(std::move(pairing)); },
            [this](const Connection& client) { resume(client); }};
  Rooms rooms{hall};
  Matchmaker matchmaker{hall};
  Reception reception{hall, rooms, matchmaker};
  Office office{hall, rooms, reception};

 private:
  void resume(const Connection& client) {
    while (client->peer != nullptr && !client->waiting && !client->held.empty()) {
      Client::Held held = std::move(client->held.front());
      client->held.pop_front();
      route({client, std::move(held.id)}, std::move(held.request), held.received);
    }
  }

  // Each of these returns a refusal, or else sees to the reply.
  using Refused = std::optional<Refusal>;

  static Refused acknowledged(const Caller& caller) {
    caller.ok();
    return std::nullopt;
  }
  static Refusal hello_first() { return {Code::hello_first, "send hello first"}; }

  static Refused serve(const Caller& caller, protocol::Ping /*ping*/, Now /*received*/) {
    return acknowledged(caller);
  }

  Refused serve(const Caller& caller, const protocol::Hello& hello, Now /*received*/) {
    return reception.serve(caller, hello);
  }

  template <class Own>
    requires std::same_as<Own, protocol::NewRecoveryCode> || std::same_as<Own, protocol::Rename> ||
             std::same_as<Own, protocol::DeleteNickname>
  Refused serve(const Caller& caller, const Own& request, Now /*received*/) {
    return caller.client->player ? reception.serve(caller, request) : nickname_first();
  }

  Refused serve(const Caller& caller, const protocol::Create& create, Now received) {
    if (!caller.client->player) return nickname_first();
    auto terms = pick_terms(create, defaults, received.utc);
    if (!terms) return terms.error();
    const auto side = pick_side(create, *terms->game, ports.random());
    if (!side) return side.error();
    if (const ai::Level* level = ai::roster(*terms->game).find(terms->level)) {
      if (auto refusal = hall.advisor.refuse_if_overloaded(*level)) return refusal;
    }
    auto match = match::Match::open(std::move(*terms), ports.limits);
    if (!match) return match.error();
    const auto room = rooms.open(std::move(*match));
    if (!room) return room.error();
    (*room)->post(
        {caller, received, match::Host{*caller.client->player, *side, create.setup, ports.random()}});
    return std::nullopt;
  }

  Refused serve(const Caller& caller, const protocol::Seek& seek, Now received) {
    if (!caller.client->player) return nickname_first();
    const auto terms = pick_terms(seek.wish, defaults, received.utc);
    if (!terms) return terms.error();
    if (auto refusal = refuse_setup(*terms, seek.wish.setup)) return refusal;
    const match::Join seat{*caller.client->player, seek.wish.setup};
    const auto rated = [this, caller, seat, terms = *terms](const Or<rating::Rating>& rating) {
      if (!rating || caller.client->player != seat.player) {
        caller.refuse(rating ? nickname_first() : rating.error());
        return;
      }
      caller.ok([&](JsonWriter& out) { protocol::write_rating(out.key("rating"), *rating); });
      matchmaker.seek({caller.client, seat}, terms, rating->value);
    };
    ports.store.qualify(seat.player, *terms->game, hall.in_turn<rating::Rating>(caller, rated));
    return std::nullopt;
  }

  Refused serve(const Caller& caller, protocol::Unseek /*unseek*/, Now /*received*/) {
    if (!caller.client->player) return nickname_first();
    matchmaker.withdraw(*caller.client);
    return acknowledged(caller);
  }

  Refused serve(const Caller& caller, const protocol::EnterLobby& request, Now /*received*/) {
    if (!caller.client->greeted) return hello_first();
    const auto game = pick_game(request.game);
    if (!game) return game.error();
    hall.lobby.enter(caller, **game);
    return std::nullopt;
  }

  Refused serve(const Caller& caller, protocol::LeaveLobby /*leave*/, Now /*received*/) {
    if (!caller.client->greeted) return hello_first();
    hall.lobby.leave(*caller.client);
    return acknowledged(caller);
  }

  Refused serve(const Caller& caller, protocol::AtMatch request, Now received) {
    if (!caller.client->greeted) return hello_first();
    auto work = work_for(std::move(request.action), caller.client->player);
    if (!work) return work.error();
    const auto room = rooms.reach(request.match);
    if (!room) return room.error();
    (*room)->post({caller, received, std::move(*work), caller.client->player});
    return std::nullopt;
  }
};

Rate request_rate(const Limits& limits) {
  return {limits.client.requests_per_second, std::chrono::seconds(1), limits.client.request_burst};
}

Refusal too_many_requests(const Limits& limits) {
  return {Code::rate_limited,
          "a connection may send " + std::to_string(limits.client.requests_per_second) +
              " requests a second, in bursts of " + std::to_string(limits.client.request_burst),
          "requests-per-second"};
}

Hub::Hub(Ports ports, Defaults defaults)
    : desk_(std::make_unique<Desk>(std::move(ports), std::move(defaults))) {
  desk_->hall.agenda.rewind(desk_->ports.world.now().tick);
}

Hub::~Hub() = default;

Connection Hub::connect(Peer& peer, std::string address) {
  const Ports& ports = desk_->ports;
  ports.monitor.connected(address);
  return std::make_shared<Client>(
      Client{&peer, ports.monitor, std::move(address), request_rate(ports.limits)});
}

bool Hub::receive(const Connection& client, std::string_view text) {
  const Limits& limits = desk_->ports.limits;
  const Now now = desk_->ports.world.now();
  protocol::Message message = protocol::parse_message(text, limits.max_nesting);
  const Caller caller{client, std::move(message.id)};
  const bool within_rate = client->requests.take(now.tick);
  ++client->unanswered;
  if (!within_rate) {
    caller.refuse(too_many_requests(limits));
  } else if (client->unanswered > limits.max_unanswered) {
    caller.refuse({Code::busy,
                   "a connection may have " + std::to_string(limits.max_unanswered) + " requests unanswered",
                   "max-unanswered"});
  } else if (!message.request) {
    caller.refuse(message.request.error());
  } else {
    desk_->route(caller, std::move(*message.request), now);
  }
  return within_rate;
}

void Hub::refuse_unread(const Connection& client, const Refusal& refusal) {
  ++client->unanswered;
  Caller{client, std::string(protocol::no_id)}.refuse(refusal);
}

void Hub::drained(const Connection& client) {
  if (!client->behind) return;
  client->behind = false;
  for (Room* room : std::vector(client->rooms)) room->catch_up(*client);
}

bool Hub::owes_reply(const Connection& client) { return client->unanswered > 0; }

void Hub::disconnect(const Connection& client) {
  client->monitor.disconnected(client->address);
  client->peer = nullptr;
  desk_->hall.lobby.leave(*client);
  while (!client->rooms.empty()) client->rooms.back()->leave(*client);
  if (client->player && client->unanswered > 0) {
    // It may be waiting for a hint in a match that it does not watch.
    for (Room* room : desk_->hall.presence.seats.of(*client->player)) room->leave(*client);
  }
  desk_->reception.sign_out(*client);
}

void Hub::on_time() {
  const Tick sweep = desk_->rooms.on_time();
  const auto pairing = desk_->matchmaker.on_time(desk_->hall.now().tick);
  const auto lobby = desk_->hall.lobby.on_time(desk_->hall.now().tick);
  desk_->hall.agenda.rewind(*earlier(sweep, earlier(pairing, lobby)));
}

void Hub::administer(const std::vector<std::string>& words, const Done<std::string>& done) {
  desk_->office.carry_out(words, done);
}

Advisor& Hub::advisor() { return desk_->hall.advisor; }

const Defaults& Hub::defaults() const { return desk_->defaults; }

std::size_t Hub::matches_in_memory() const { return desk_->rooms.matches_in_memory(); }

}  // namespace daeguk::hub
