// Who a connection is: `hello`, signing out, and what a player may do to their own nickname.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "protocol/requests.hpp"
#include "server/core/quota.hpp"
#include "server/gateway/match_router.hpp"

namespace daeguk::hub {

class AccountService {
 public:
  AccountService(Hall& hall, MatchRouter& floor) : hall_(hall), floor_(floor) {}

  // Each returns a refusal, or else sees to the reply. All but `hello` need a caller with a nickname.
  using Refused = std::optional<Refusal>;
  Refused serve(const Responder& responder, const protocol::Hello& hello);
  Refused serve(const Responder& responder, protocol::NewRecoveryCode request);
  Refused serve(const Responder& responder, const protocol::Rename& rename);
  Refused serve(const Responder& responder, protocol::DeleteNickname request);

  // The connection is no longer its player's.
  void sign_out(Client& client);
  // Passes a stored change to a player on to their connections and rooms here.
  void follow(const store::OutboxEvent& event);

 private:
  void sign_in(const Responder& responder, const store::Player& player, const std::string& token);
  // Checks a new nickname, and charges the address for it. `refund` gives that back.
  Expected<identity::Nickname> ration(const std::string& text, const std::string& address);
  void refund(const std::string& address) { claims_of(address).give_back(); }
  TokenBucket& claims_of(const std::string& address);

  Hall& hall_;
  MatchRouter& floor_;
  std::unordered_map<std::string, TokenBucket> claims_;
  std::size_t forget_at_ = 0;
};

}  // namespace daeguk::hub
