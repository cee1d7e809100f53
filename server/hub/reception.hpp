// Who a connection is: `hello`, signing out, and what a player may do to their own nickname.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "protocol/requests.hpp"
#include "server/core/quota.hpp"
#include "server/hub/floor.hpp"

namespace daeguk::hub {

class Reception {
 public:
  Reception(Hall& hall, Floor& floor) : hall_(hall), floor_(floor) {}

  // Each returns a refusal, or else sees to the reply. All but `hello` need a caller with a nickname.
  using Refused = std::optional<Refusal>;
  Refused serve(const Caller& caller, const protocol::Hello& hello);
  Refused serve(const Caller& caller, protocol::NewRecoveryCode request);
  Refused serve(const Caller& caller, const protocol::Rename& rename);
  Refused serve(const Caller& caller, protocol::DeleteNickname request);

  // The connection is no longer its player's.
  void sign_out(Client& client);
  // Passes a stored change to a player on to their connections and rooms here.
  void follow(const store::Bulletin& bulletin);

 private:
  void sign_in(const Caller& caller, const store::Player& player, const std::string& token);
  // Checks a new nickname, and charges the address for it. `refund` gives that back.
  Or<identity::Nickname> ration(const std::string& text, const std::string& address);
  void refund(const std::string& address) { claims_of(address).give_back(); }
  Rate& claims_of(const std::string& address);

  Hall& hall_;
  Floor& floor_;
  std::unordered_map<std::string, Rate> claims_;
  std::size_t forget_at_ = 0;
};

}  // namespace daeguk::hub
