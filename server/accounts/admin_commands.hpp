// The operator's orders. They go through the running hub, so that connections and rooms follow them at once.
#pragma once

#include <string>
#include <vector>

#include "server/accounts/account_service.hpp"

namespace daeguk::hub {

class AdminCommands {
 public:
  AdminCommands(Hall& hall, MatchRouter& floor, AccountService& reception)
      : hall_(hall), floor_(floor), reception_(reception) {}

  // `words` is an order as it is typed after `daeguk admin`. `done` gets what to tell the operator.
  void execute(const std::vector<std::string>& words, const Done<std::string>& done);

 private:
  // `then` follows up a stored change, and answers. `done` gets only a refusal.
  void update_player(const std::string& nickname, decltype(store::PlayerUpdate::change) change,
                     const Done<std::string>& done, const std::function<void(const store::Player&)>& then);
  void rename(const std::string& nickname, const std::string& to, const Done<std::string>& done);
  void ban(const std::string& nickname, const Done<std::string>& done);
  void resign_all(const store::Player& player, const Done<std::string>& done);
  void reset_token(const std::string& nickname, const Done<std::string>& done);

  Hall& hall_;
  MatchRouter& floor_;
  AccountService& reception_;
};

}  // namespace daeguk::hub
