#include "server/hub/hub.hpp"

#include <utility>

#include "protocol/parse.hpp"
#include "server/core/overloaded.hpp"
#include "server/hub/reception.hpp"
#include "server/hub/rooms.hpp"

namespace daeguk::hub {
namespace {

using Stage = Client::Stage;
using Work = decltype(Task::work);

Refusal nickname_first() { return {Code::hello_first, "send hello with a nickname or a token first"}; }

Or<Work> work_for(protocol::Action action, std::optional<match::PlayerId> who) {
  if (const auto* watch = std::get_if<protocol::Watch>(&action)) return *watch;
  if (std::holds_alternative<protocol::Unwatch>(action)) return protocol::Unwatch{};
  if (!who && std::holds_alternative<protocol::Join>(action)) return nickname_first();
  if (!who) return Refusal{Code::not_a_player, "a connection with no nickname can only watch"};
  return std::visit(
      Overloaded{
          [&](protocol::Join& a) -> Work { return match::Join{*who, std::move(a.setup)}; },
          [&](protocol::Setup& a) -> Work { return match::Choose{*who, std::move(a.setup)}; },
          [&](protocol::Move& a) -> Work { return match::Play{*who, a.turn, std::move(a.move)}; },
          [&](protocol::Takeback& a) -> Work { return match::TakeBack{*who, a.turn}; },
          [&](protocol::Resign&) -> Work { return match::Resign{*who}; },
          [](auto& no_command) -> Work { return no_command; },
      },
      action);
}

}  // namespace

class Hub::Desk {
 public:
  Desk(Ports given_ports, Defaults given_defaults)
      : ports(std::move(given_ports)), defaults(std::move(given_defaults)) {}

  void route(const Caller& caller, protocol::Request request, Now received) {
    Client& client = *caller.client;
    if (client.stage == Stage::greeting) {
      client.held.push_back({caller.id, std::move(request), received});
      return;
    }
    const auto refusal =
        std::visit([&](auto& typed) { return serve(caller, std::move(typed), received); }, request);
    if (refusal) caller.refuse(*refusal);
  }

  Ports ports;
  Defaults defaults;
  Hall hall{ports};
  Rooms rooms{hall};

 private:
  // Each of these returns a refusal, or else sees to the reply.
  using Served = std::optional<Refusal>;

  static Served serve(const Caller& caller, protocol::Ping /*ping*/, Now /*received*/) {
    caller.ok();
    return std::nullopt;
  }

  Served serve(const Caller& caller, const protocol::Hello& hello, Now /*received*/) {
    Client& client = *caller.client;
    if (client.player)
      return Refusal{Code::bad_request, "this connection is already " + in_quotes(client.nickname)};
    if (!hello.token && !hello.nickname) {
      greet(caller, hello.thin, nullptr);
      return std::nullopt;
    }
    const auto identified = [this, caller, thin = hello.thin,
                             before = client.stage](const Or<Visitor>& visitor) {
      if (!caller.present()) return;
      caller.client->stage = before;
      visitor ? greet(caller, thin, &*visitor) : caller.refuse(visitor.error());
      for (Client::Held& held : std::exchange(caller.client->held, {})) {
        route({caller.client, std::move(held.id)}, std::move(held.request), held.received);
      }
    };
    auto refusal = reception_.identify(hello, client.address, identified);
    if (!refusal) client.stage = Stage::greeting;
    return refusal;
  }

  void greet(const Caller& caller, bool thin, const Visitor* visitor) {
    Client& client = *caller.client;
    client.stage = Stage::greeted;
    client.thin = thin;
    if (visitor == nullptr) {
      caller.ok([](JsonWriter& out) {
        out.field("nickname", nullptr).field("token", nullptr).key("matches").raw("[]");
      });
      return;
    }
    const store::Player& player = visitor->player;
    client.player = player.id;
    client.nickname = player.nickname;
    hall.online.insert(player.id);
    caller.ok([&](JsonWriter& out) {
      out.field("nickname", player.nickname)
          .field("token", visitor->token)
          .key("matches")
          .array_of(player.matches);
    });
    for (const std::string& id : player.matches) {
      if (Room* room = rooms.in_memory(id)) room->welcome_back(player.id);
    }
  }

  Served serve(const Caller& caller, const protocol::Create& create, Now received) {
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

  Served serve(const Caller& caller, protocol::AtMatch request, Now received) {
    if (caller.client->stage == Stage::stranger) return Refusal{Code::hello_first, "send hello first"};
    auto work = work_for(std::move(request.action), caller.client->player);
    if (!work) return work.error();
    const auto room = rooms.reach(request.match);
    if (!room) return room.error();
    (*room)->post({caller, received, std::move(*work)});
    return std::nullopt;
  }

  Reception reception_{ports};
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
  return std::make_shared<Client>(
      Client{.peer = &peer, .address = std::move(address), .requests = request_rate(desk_->ports.limits)});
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

void Hub::drained(const Connection& client) {
  if (!client->behind) return;
  client->behind = false;
  for (Room* room : std::vector(client->rooms)) room->catch_up(*client);
}

void Hub::disconnect(const Connection& client) {
  client->peer = nullptr;
  if (client->player) desk_->hall.online.erase(desk_->hall.online.find(*client->player));
  while (!client->rooms.empty()) client->rooms.back()->leave(*client);
}

void Hub::on_time() { desk_->rooms.on_time(); }

Advisor& Hub::advisor() { return desk_->hall.advisor; }

const Defaults& Hub::defaults() const { return desk_->defaults; }

std::size_t Hub::matches_in_memory() const { return desk_->rooms.matches_in_memory(); }

}  // namespace daeguk::hub
