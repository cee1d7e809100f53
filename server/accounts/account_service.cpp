#include "server/accounts/account_service.hpp"

#include <algorithm>
#include <utility>

#include "protocol/host_requests.hpp"
#include "protocol/resolve_terms.hpp"
#include "server/identity/reserved_names.hpp"

namespace daeguk::accounts {

using session::Client;
using session::Responder;
using Change = store::OutboxEvent::Change;

AccountService::Refused AccountService::serve(const Responder& responder, const protocol::Hello& hello) {
  Client& client = *responder.client;
  if (client.player) return Refusal{Code::bad_request, "this connection has already signed in"};
  if (hello.jwt) return sign_in_by_jwt(responder, hello);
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
  if (claims && !settings_.anonymous_nicknames)
    return Refusal{Code::not_allowed, "this server has only its site's users; sign in there",
                   "anonymous-nicknames"};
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

// One JWT always gives one token, so using it again neither writes nor pushes out another device's token.
AccountService::Refused AccountService::sign_in_by_jwt(const Responder& responder,
                                                       const protocol::Hello& hello) {
  if (settings_.host_secret.empty())
    return Refusal{Code::bad_token, "this server has no host-secret, and takes no JWT"};
  const auto user = identity::verify_jwt(*hello.jwt, settings_.host_secret, runtime_.now().utc);
  if (!user) return user.error();
  const std::string token = identity::token_for_jwt(*hello.jwt);
  const auto done =
      responder.in_order<store::Player>([this, responder, token, thin = hello.thin](const auto& player) {
        if (player) responder.client->thin = thin;
        player ? sign_in(responder, *player, token) : responder.refuse(player.error());
      });
  const std::string hash = identity::digest(token);
  store_.sign_in(
      hash, runtime_.now().utc, [this, user = *user, hash, done](const Expected<store::Player>& known) {
        known || known.error().code != Code::bad_token ? done(known) : follow_host(user, hash, done);
      });
  return std::nullopt;
}

void AccountService::follow_host(const identity::HostUser& user, std::optional<std::string> token_hash,
                                 const Done<store::Player>& done) {
  const auto unfit = protocol::refuse_host_id("sub", user.sub);
  const auto name = unfit ? *unfit : identity::parse_new_host_name(user.name);
  if (!name) {
    done(name.error());
    return;
  }
  store_.update_player(
      {store::HostSub{user.sub}, store::FollowHost{*name, std::move(token_hash)}, runtime_.now().utc},
      [this, done](const Expected<store::Player>& player) {
        if (player && player->renamed) player_changed({player->id, Change::renamed, player->nickname});
        done(player);
      });
}

AccountService::Refused AccountService::serve(const Responder& responder,
                                              const protocol::BecomeBot& request) {
  if (const auto game = request.game ? protocol::resolve_game(*request.game) : nullptr; !game)
    return game.error();
  const auto done = [responder](const Expected<store::Player>& player) {
    player ? responder.ok() : responder.refuse(player.error());
  };
  store_.update_player(
      {*responder.client->player, store::BecomeBot{request.game.value_or("")}, runtime_.now().utc},
      responder.in_order<store::Player>(done));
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
    out.field("has_recovery_code", player.has_recovery_code).field("player_id", player.id);
    if (player.is_bot) out.field("bot", true);
    if (player.is_hosted) out.field("hosted", true);
  });
  for (const auto& [match, game, from] : player.invitations)
    client.send(session::frame_of(protocol::invited_notice(match, game, from)));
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

}  // namespace daeguk::accounts
