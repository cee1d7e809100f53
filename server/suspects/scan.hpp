// Looks through the latest wins for farming and for help from an engine. It only reads, and holds no
// transaction while it searches, so a server on the same database never waits for it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "server/store/sql/connection.hpp"
#include "server/suspects/engine_agreement.hpp"
#include "server/suspects/evidence.hpp"

namespace daeguk::suspects {

struct ComparedWin {
  std::string match;
  Agreement agreement;
};

// Each list is empty unless it is enough to flag the player.
struct Suspect {
  std::string nickname;
  std::int64_t wins = 0;
  std::int64_t counted_wins = 0;
  std::vector<OneSidedOpponent> one_sided;
  MatchIds overlapping;
  MatchIds fast;
  std::vector<ComparedWin> like_the_engine;
};

struct Summary {
  std::int64_t winners = 0;
  std::int64_t examined = 0;
  std::int64_t not_compared = 0;  // Players whose long games came after the engine's work was spent.
  std::int64_t suspects = 0;
};

// Those with the most counted wins since then come first. Throws if it cannot look.
Summary scan(store::Connection& db, Utc since, const std::function<void(const Suspect&)>& report,
             const std::function<void(const Summary&)>& progress);

}  // namespace daeguk::suspects
