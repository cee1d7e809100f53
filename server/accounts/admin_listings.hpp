// What `daeguk admin` can look at: who is online, the live matches, the AI levels' ratings, and one player.
// It changes nothing.
#pragma once

#include <string>
#include <vector>

#include "server/session/presence.hpp"
#include "server/store/admin_store.hpp"

namespace daeguk::accounts {

// Each answers with a table, or with JSON.
struct AdminListings {
  store::AdminStore& store;
  const session::Presence& presence;
  bool as_json;
  const Done<std::string>& done;

  void online() const;
  void matches() const;
  void levels() const;
  void player(const std::string& nickname, Utc now) const;
};

}  // namespace daeguk::accounts
