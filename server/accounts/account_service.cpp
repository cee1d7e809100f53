#include "server/accounts/account_service.hpp"

#include <algorithm>
#include <utility>

#include "server/identity/reserved_names.hpp"

namespace daeguk::accounts {

using session::Client;
using session::Responder;
using Change = store::OutboxEvent::Change;

AccountService::Refused AccountService::serve(const Responder& responder, const protocol::Hello& hello) {
  Client& client = *responder.client;
  if (client.player) return Refusal{Code::bad_request, "this connection has already signed in"};
  const bool claims = !hello.token && !hello.recovery_code;
  if (claims && !hello.nickname) {
    client.said_hello = true;
    client.thin = hello.thin;
    listener_.anonymous_hello(client);
    responder.ok([](JsonWriter& out) {
      out.field("nickname", nullptr).field("token", nullptr).key("matches").raw("[]");
    });
    return std::nullopt;
  }
  const auto nickname = claims ? charge_for(*hello.nickname, client.address) : identity::Nickname{};
  if (!nickname) return nickname.error();

  const std::string token = hello.token ? *hello.token : identity::new_token(random_);
  auto done = responder.in_order<store::Player>(
      [this, responder, token, claims, thin = hello.thin](const auto& player) {
        if (!player && claims) refund(responder.client->address);
        if (player) responder.client->thin = thin;
        player ? sign_in(responder, *player, token) : responder.refuse(player.error());
      });
  if (claims) {
    store_.claim({*nickname, identity::digest(token), runtime_.now().utc}, std::move(done));
  } else if (hello.token) {
    store_.sign_in(identity::digest(token), runtime_.now().utc, std::move(done));
  } else {
    store_.recover(identity::recovery_digest(*hello.recovery_code), identity::digest(token), std::move(done));
  }
  return std::nullopt;
}

AccountService::Refused AccountService::serve(const Responder& responder,
                                              protocol::NewRecoveryCode /*request*/) {
  const std::string code = identity::new_recovery_code(random_);
  const auto done = [responder, code](const Expected<store::Player>& player) {
    player ? responder.ok([&](JsonWriter& out) { out.field("code", code); })
           : responder.refuse(player.error());
  };
  store_.update_player(
      {*responder.client->player, store::SetRecovery{identity::recovery_digest(code)}, runtime_.now().utc},
      responder.in_order<store::Player>(done));
  return std::nullopt;
}

AccountService::Refused AccountService::serve(const Responder& responder, const protocol::Rename& rename) {
  const auto nickname = charge_for(rename.nickname, responder.client->address);
  if (!nickname) return nickname.error();
  const auto done = [this, responder](const Expected<store::Player>& player) {
    if (!player) {
      refund(responder.client->address);
      responder.refuse(player.error());
      return;
    }
    responder.ok([&](JsonWriter& out) { out.field("nickname", player->nickname); });
    player_changed({player->id, Change::renamed, player->nickname});
  };
  store_.update_player({*responder.client->player, store::Rename{*nickname}, runtime_.now().utc},
                       responder.in_order<store::Player>(done));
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
    player_changed({player->id, Change::deleted});
  };
  store_.update_player({*responder.client->player, store::Erase{}, runtime_.now().utc},
                       responder.in_order<store::Player>(done));
  return std::nullopt;
}

AccountService::Refused AccountService::serve(const Responder& responder, protocol::SignOut request) {
  const Change change = request.others ? Change::revoked : Change::signed_out;
  const auto done = [this, responder, change](const Expected<store::Player>& player) {
    if (!player) {
      responder.refuse(player.error());
      return;
    }
    responder.ok();
    player_changed({.player = player->id, .change = change, .ended_tokens = player->ended_tokens});
  };
  const Client& client = *responder.client;
  store_.update_player(
      {*client.player, store::SignOut{client.token_hash, request.others}, runtime_.now().utc},
      responder.in_order<store::Player>(done));
  return std::nullopt;
}

void AccountService::sign_in(const Responder& responder, const store::Player& player,
                             const std::string& token) {
  if (!responder.connected()) return;
  Client& client = *responder.client;
  client.said_hello = true;
  client.player = player.id;
  client.token_hash = identity::digest(token);
  presence_.connections.add(player.id, client);
  responder.ok([&](JsonWriter& out) {
    out.field("nickname", player.nickname).field("token", token).key("matches").array_of(player.matches);
    out.field("has_recovery_code", player.has_recovery_code);
  });
  listener_.signed_in(client, player);
}

void AccountService::sign_out(Client& client) {
  if (!client.player) return;
  const match::PlayerId player = *std::exchange(client.player, std::nullopt);
  presence_.connections.remove(player, client);
  listener_.signed_out(client, player);
}

void AccountService::player_changed(const store::OutboxEvent& event) {
  const match::PlayerId player = event.player;
  const auto notice = [](std::string_view type, std::string_view key, std::string_view value) {
    return session::frame_of(protocol::notice(type, [&](JsonWriter& out) { out.field(key, value); }));
  };
  if (event.change == Change::renamed) {
    presence_.notify(player, notice("renamed", "nickname", event.nickname));
    listener_.renamed(player, event.nickname);
    return;
  }
  const session::Frame signed_out =
      notice("signed-out", "reason", store::OutboxEvent::change_names[event.change]);
  const bool by_token = event.change == Change::signed_out || event.change == Change::revoked;
  for (Client* client : presence_.connections.of(player)) {
    if (by_token && std::ranges::count(event.ended_tokens, client->token_hash) == 0) continue;
    client->send(signed_out);
    sign_out(*client);
  }
  if (event.change == Change::deleted) listener_.deleted(player);
}

Expected<identity::Nickname> AccountService::charge_for(const std::string& text, const std::string& address) {
  auto nickname = identity::parse_new_nickname(text);
  if (!nickname || claims_of(address).take(runtime_.now().tick)) return nickname;
  const std::string most = std::to_string(limits_.client.nicknames_per_hour);
  return Refusal{Code::rate_limited, "an address may claim " + most + " nicknames an hour",
                 "nicknames-per-hour"};
}

TokenBucket& AccountService::claims_of(const std::string& address) {
  // Forgetting each time the table has doubled keeps it as small as the last hour's visitors, at a constant
  // cost each.
  if (claims_.size() > forget_at_) {
    std::erase_if(claims_, [now = runtime_.now().tick](const auto& entry) { return entry.second.full(now); });
    forget_at_ = 2 * claims_.size();
  }
  const std::size_t allowed = limits_.client.nicknames_per_hour;
  return claims_.try_emplace(address, allowed, std::chrono::hours(1), allowed).first->second;
}

}  // namespace daeguk::accounts
