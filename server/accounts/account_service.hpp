// Who a connection is: `hello`, signing out, and what a player may do to their own nickname.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "protocol/requests.hpp"
#include "server/core/limits.hpp"
#include "server/core/runtime.hpp"
#include "server/identity/secrets.hpp"
#include "server/identity/signatures.hpp"
#include "server/session/presence.hpp"
#include "server/session/responder.hpp"
#include "server/store/outbox_event.hpp"
#include "server/store/store.hpp"

namespace daeguk::accounts {

// Hears of what the matches must follow.
class AccountListener {
 public:
  virtual ~AccountListener() = default;
  // The connection has said hello with no nickname.
  virtual void anonymous_hello(const session::Client& client) = 0;
  virtual void signed_in(const session::Client& client, const store::Player& player) = 0;
  // The connection was this player's.
  virtual void signed_out(const session::Client& client, match::PlayerId player) = 0;
  virtual void renamed(match::PlayerId player, const std::string& nickname) = 0;
  virtual void deleted(match::PlayerId player) = 0;
};

struct SignInSettings {
  std::string host_secret;  // Empty if no site signs its users in.
  bool anonymous_nicknames = true;
};

class AccountService {
 public:
  AccountService(const Runtime& runtime, store::Store& store, const identity::Random& random,
                 const Limits& limits, const SignInSettings& settings, session::LocalPresence& presence,
                 AccountListener& listener)
      : runtime_(runtime),
        store_(store),
        random_(random),
        limits_(limits),
        settings_(settings),
        presence_(presence),
        listener_(listener) {}

  // Each returns a refusal, or else sees to the reply. All but `hello` need a client with a nickname.
  using Refused = std::optional<Refusal>;
  Refused serve(const session::Responder& responder, const protocol::Hello& hello);
  Refused serve(const session::Responder& responder, protocol::NewRecoveryCode request);
  Refused serve(const session::Responder& responder, const protocol::Rename& rename);
  Refused serve(const session::Responder& responder, protocol::DeleteNickname request);
  Refused serve(const session::Responder& responder, protocol::SignOut request);
  Refused serve(const session::Responder& responder, const protocol::BecomeBot& request);

  // Finds or makes the player who is this user of the host site, under the site's name for them.
  void follow_host(const identity::HostUser& user, std::optional<std::string> token_hash,
                   const Done<store::Player>& done);

  // The connection is no longer its player's.
  void sign_out(session::Client& client);
  // Passes a stored change to a player on to their connections and rooms here.
  void player_changed(const store::OutboxEvent& event);

 private:
  Refused sign_in_by_jwt(const session::Responder& responder, const protocol::Hello& hello);
  void sign_in(const session::Responder& responder, const store::Player& player, const std::string& token);
  // Checks a new nickname, and charges the address for it. `refund` gives that back.
  Expected<identity::Nickname> charge_for(const std::string& text, const std::string& address);
  void refund(const std::string& address) { claims_of(address).give_back(); }
  TokenBucket& claims_of(const std::string& address) { return claims_.of(address, runtime_.now().tick); }

  const Runtime& runtime_;
  store::Store& store_;
  const identity::Random& random_;
  const Limits& limits_;
  const SignInSettings& settings_;
  session::LocalPresence& presence_;
  AccountListener& listener_;
  RateLimiter claims_{limits_.client.nicknames_per_hour, std::chrono::hours(1)};
};

}  // namespace daeguk::accounts
