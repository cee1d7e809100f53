// The commands of `daeguk admin`. They go through the running server, so that connections and rooms follow
// them at once.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "server/accounts/account_service.hpp"
#include "server/accounts/admin_log.hpp"
#include "server/accounts/match_moderator.hpp"

namespace daeguk::accounts {

inline constexpr std::string_view admin_usage =
    "rename OLD NEW, ban NICKNAME, unban NICKNAME, reset-token NICKNAME, void MATCH, void --player NICKNAME, "
    "suspects [--days N], log [--last N], online [--json], matches [--json], levels [--json], player "
    "NICKNAME [--json]";

// How far back a `suspects` command asks to look.
Expected<std::chrono::days> suspects_window(const std::vector<std::string>& words);

// What only the admin commands need from outside.
struct AdminDependencies {
  store::AdminStore& store;
  AdminLog::LogInfo log_info = [](const std::string& /*line*/) {};
  // The file or the URL, which is the whole answer to `suspects`: that command's own process does the
  // reading.
  std::string database;
};

class AdminCommands {
 public:
  AdminCommands(const Runtime& runtime, store::Store& store, const identity::Random& random,
                AccountService& accounts, MatchModerator& matches, const AdminDependencies& admin)
      : runtime_(runtime),
        store_(store),
        random_(random),
        accounts_(accounts),
        matches_(matches),
        admin_(admin),
        log_(runtime, admin.store, admin.log_info) {}

  // `words` is a command as it is typed after `daeguk admin`. `done` gets what to tell the operator.
  void execute(const std::vector<std::string>& words, const Done<std::string>& done);

 private:
  void dispatch(const std::vector<std::string>& words, store::AdminLogId id, const Done<std::string>& done);
  // `then` follows up a stored change, and answers. `done` gets only a refusal.
  void update_player(const std::string& nickname, decltype(store::PlayerUpdate::change) change,
                     const Done<std::string>& done, const std::function<void(const store::Player&)>& then);
  void rename(const std::string& nickname, const std::string& to, const Done<std::string>& done);
  void ban(const std::string& nickname, const Done<std::string>& done);
  void resign_all(const store::Player& player, const Done<std::string>& done);
  void reset_token(const std::string& nickname, const Done<std::string>& done);
  void void_all(const std::string& nickname, const Done<std::string>& done);

  const Runtime& runtime_;
  store::Store& store_;
  const identity::Random& random_;
  AccountService& accounts_;
  MatchModerator& matches_;
  const AdminDependencies& admin_;
  AdminLog log_;
};

}  // namespace daeguk::accounts
