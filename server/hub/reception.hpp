// Who a connection is: `hello`, signing out, and what a player may do to their own nickname.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "protocol/requests.hpp"
#include "server/core/quota.hpp"
#include "server/hub/matchmaker.hpp"
#include "server/hub/rooms.hpp"

namespace daeguk::hub {

class Reception {
 public:
  Reception(Hall& hall, Rooms& rooms, Matchmaker& matchmaker)
      : hall_(hall), rooms_(rooms), matchmaker_(matchmaker) {}

  // Each returns a refusal, or else sees to the reply. All but `hello` need a caller with a nickname.
  using Refused = std::optional<Refusal>;
  Refused serve(const Caller& caller, const protocol::Hello& hello);
  Refused serve(const Caller& caller, protocol::NewRecoveryCode request);
  Refused serve(const Caller& caller, const protocol::Rename& rename);
  Refused serve(const Caller& caller, protocol::DeleteNickname request);

  // The connection is no longer its player's.
  void sign_out(Client& client);
  void sign_out_everywhere(match::PlayerId player, std::string_view reason);
  // Passes a stored change of name on to the player's connections and rooms.
  void renamed(const store::Player& player) const;

 private:
  void sign_in(const Caller& caller, const store::Player& player, const std::string& token);
  // Checks a new nickname, and charges the address for it. `refund` gives that back.
  Or<identity::Nickname> ration(const std::string& text, const std::string& address);
  void refund(const std::string& address) { claims_of(address).give_back(); }
  Rate& claims_of(const std::string& address);

  Hall& hall_;
  Rooms& rooms_;
  Matchmaker& matchmaker_;
  std::unordered_map<std::string, Rate> claims_;
  std::size_t forget_at_ = 0;
};

}  // namespace daeguk::hub
