// The commands of `daeguk admin`. They go through the running server, so that connections and rooms follow
// them at once.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/accounts/account_service.hpp"

namespace daeguk::accounts {

// What the operator can do to a match. `done` gets what to tell them.
class MatchModerator {
 public:
  virtual ~MatchModerator() = default;
  // A match that is already over counts as resigned.
  virtual void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) = 0;
  virtual void void_match(const std::string& id, const Done<std::string>& done) = 0;
};

class AdminCommands {
 public:
  AdminCommands(const Runtime& runtime, store::Store& store, const identity::Random& random,
                AccountService& accounts, MatchModerator& matches)
      : runtime_(runtime), store_(store), random_(random), accounts_(accounts), matches_(matches) {}

  // `words` is a command as it is typed after `daeguk admin`. `done` gets what to tell the operator.
  void execute(const std::vector<std::string>& words, const Done<std::string>& done);

 private:
  // `then` follows up a stored change, and answers. `done` gets only a refusal.
  void update_player(const std::string& nickname, decltype(store::PlayerUpdate::change) change,
                     const Done<std::string>& done, const std::function<void(const store::Player&)>& then);
  void rename(const std::string& nickname, const std::string& to, const Done<std::string>& done);
  void ban(const std::string& nickname, const Done<std::string>& done);
  void resign_all(const store::Player& player, const Done<std::string>& done);
  void reset_token(const std::string& nickname, const Done<std::string>& done);

  const Runtime& runtime_;
  store::Store& store_;
  const identity::Random& random_;
  AccountService& accounts_;
  MatchModerator& matches_;
};

}  // namespace daeguk::accounts
