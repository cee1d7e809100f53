#include "server/accounts/account_service.hpp"

#include <utility>

#include "server/rooms/room.hpp"

namespace daeguk::hub {

using Change = store::OutboxEvent::Change;

AccountService::Refused AccountService::serve(const Responder& responder, const protocol::Hello& hello) {
  Client& client = *responder.client;
  if (client.player) return Refusal{Code::bad_request, "this connection has already signed in"};
  const bool claims = !hello.token && !hello.recovery_code;
  if (claims && !hello.nickname) {
    client.greeted = true;
    client.thin = hello.thin;
    floor_.recognise(client, std::nullopt);
    responder.ok([](JsonWriter& out) {
      out.field("nickname", nullptr).field("token", nullptr).key("matches").raw("[]");
    });
    return std::nullopt;
  }
  const auto nickname = claims ? ration(*hello.nickname, client.address) : identity::Nickname{};
  if (!nickname) return nickname.error();

  const std::string token = hello.token ? *hello.token : identity::new_token(hall_.ports.random);
  auto done = hall_.in_turn<store::Player>(
      responder, [this, responder, token, claims, thin = hello.thin](const auto& player) {
        if (!player && claims) refund(responder.client->address);
        if (player) responder.client->thin = thin;
        player ? sign_in(responder, *player, token) : responder.refuse(player.error());
      });
  store::Store& store = hall_.ports.store;
  if (claims) {
    store.claim({*nickname, identity::digest(token), hall_.now().utc}, std::move(done));
  } else if (hello.token) {
    store.sign_in(identity::digest(token), hall_.now().utc, std::move(done));
  } else {
    store.recover(identity::recovery_digest(*hello.recovery_code), identity::digest(token), std::move(done));
  }
  return std::nullopt;
}

AccountService::Refused AccountService::serve(const Responder& responder,
                                              protocol::NewRecoveryCode /*request*/) {
  const std::string code = identity::new_recovery_code(hall_.ports.random);
  const auto done = [responder, code](const Expected<store::Player>& player) {
    player ? responder.ok([&](JsonWriter& out) { out.field("code", code); })
           : responder.refuse(player.error());
  };
  hall_.ports.store.update_player(
      {*responder.client->player, store::SetRecovery{identity::recovery_digest(code)}, hall_.now().utc},
      hall_.in_turn<store::Player>(responder, done));
  return std::nullopt;
}

AccountService::Refused AccountService::serve(const Responder& responder, const protocol::Rename& rename) {
  const auto nickname = ration(rename.nickname, responder.client->address);
  if (!nickname) return nickname.error();
  const auto done = [this, responder](const Expected<store::Player>& player) {
    if (!player) {
      refund(responder.client->address);
      responder.refuse(player.error());
      return;
    }
    responder.ok([&](JsonWriter& out) { out.field("nickname", player->nickname); });
    follow({player->id, Change::renamed, player->nickname});
  };
  hall_.ports.store.update_player({*responder.client->player, store::Rename{*nickname}, hall_.now().utc},
                                  hall_.in_turn<store::Player>(responder, done));
  return std::nullopt;
}

AccountService::Refused AccountService::serve(const Responder& responder,
                                              protocol::DeleteNickname /*request*/) {
  const auto done = [this, responder](const Expected<store::Player>& player) {
    if (!player) {
      responder.refuse(player.error());
      return;
    }
    responder.ok();
    follow({player->id, Change::deleted});
  };
  hall_.ports.store.update_player({*responder.client->player, store::Erase{}, hall_.now().utc},
                                  hall_.in_turn<store::Player>(responder, done));
  return std::nullopt;
}

void AccountService::sign_in(const Responder& responder, const store::Player& player,
                             const std::string& token) {
  if (!responder.present()) return;
  Client& client = *responder.client;
  client.greeted = true;
  client.player = player.id;
  hall_.presence.connections.add(player.id, client);
  floor_.recognise(client, player.id);
  responder.ok([&](JsonWriter& out) {
    out.field("nickname", player.nickname).field("token", token).key("matches").array_of(player.matches);
  });
  for (Room* room : hall_.presence.seats.of(player.id)) room->follow(player.id);
  // Their challenges are open again, and the lobby lists only what is in memory.
  for (const std::string& id : player.challenges) floor_.wake(id);
}

void AccountService::sign_out(Client& client) {
  if (!client.player) return;
  floor_.cancel_seek(client);
  const match::PlayerId player = *std::exchange(client.player, std::nullopt);
  hall_.presence.connections.remove(player, client);
  floor_.recognise(client, player);
  if (hall_.presence.connections.any(player)) return;
  for (Room* room : hall_.presence.seats.of(player)) room->follow(player);
}

void AccountService::follow(const store::OutboxEvent& event) {
  const Presence& presence = hall_.presence;
  const match::PlayerId player = event.player;
  const auto tell = [&](std::string_view type, std::string_view key, std::string_view value) {
    presence.tell(player, frame_of(protocol::notice(type, [&](JsonWriter& out) { out.field(key, value); })));
  };
  if (event.change == Change::renamed) {
    tell("renamed", "nickname", event.nickname);
    for (Room* room : presence.seats.of(player)) room->rename(player, event.nickname);
    return;
  }
  tell("signed-out", "reason", store::OutboxEvent::change_names[event.change]);
  for (Client* client : presence.connections.of(player)) sign_out(*client);
  if (event.change != Change::deleted) return;
  for (Room* room : presence.seats.of(player)) room->refresh();
}

Expected<identity::Nickname> AccountService::ration(const std::string& text, const std::string& address) {
  auto nickname = identity::parse_nickname(text);
  if (!nickname || claims_of(address).take(hall_.now().tick)) return nickname;
  const std::string most = std::to_string(hall_.ports.limits.client.nicknames_per_hour);
  return Refusal{Code::rate_limited, "an address may claim " + most + " nicknames an hour",
                 "nicknames-per-hour"};
}

TokenBucket& AccountService::claims_of(const std::string& address) {
  // Forgetting each time the table has doubled keeps it as small as the last hour's visitors, at a constant
  // cost each.
  if (claims_.size() > forget_at_) {
    std::erase_if(claims_, [now = hall_.now().tick](const auto& entry) { return entry.second.full(now); });
    forget_at_ = 2 * claims_.size();
  }
  const std::size_t allowed = hall_.ports.limits.client.nicknames_per_hour;
  return claims_.try_emplace(address, allowed, std::chrono::hours(1), allowed).first->second;
}

}  // namespace daeguk::hub
