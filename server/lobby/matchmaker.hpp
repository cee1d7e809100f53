// Matchmaking: players who seek the same kind of match are paired as their ranges of rating widen.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "server/core/callback_guard.hpp"
#include "server/identity/secrets.hpp"
#include "server/lobby/lobby.hpp"
#include "server/lobby/match_creator.hpp"
#include "server/store/store.hpp"

namespace daeguk::lobby {

class Matchmaker {
 public:
  Matchmaker(TimerQueue& timers, Lobby& lobby, MatchCreator& creator, store::Store& store,
             const identity::Random& random)
      : timers_(timers), lobby_(lobby), creator_(creator), store_(store), random_(random) {}

  // Replaces any seek of the same player, so nobody can meet themselves or be paired twice at once.
  void seek(Candidate candidate, match::Terms terms, double rating);
  // Ends the seek that this connection made as this player, if it has one. `done` waits for any match that is
  // being stored for it, and is refused if one was.
  void cancel_seek(const session::Client& client, std::optional<match::PlayerId> player,
                   Done<Nothing> done = nullptr);
  // Ends the player's seek if it is older than their latest start.
  void drop_outdated_seek(match::PlayerId player, store::StartCount starts);

 private:
  struct Seek {
    Candidate candidate;
    double rating;
    Tick since;
    std::uint64_t pairing = 0;
  };

  // Those who stay in a pool are out of each other's range, so a pool holds a few dozen at most.
  struct Pool {
    match::Terms terms;
    std::vector<Seek> seeks;  // Oldest first.
  };

  // One connection's seeks that are out of their pool, and not yet in a stored match.
  struct Seating {
    std::uint64_t pairing = 0;  // Of the one that still stands; 0 once it is cancelled.
    std::size_t unsettled = 0;
    bool paired = false;
    std::vector<Done<Nothing>> cancellations;
  };

  // The game, the rules, the clock, and whether it is casual.
  using PoolKey = std::tuple<std::string_view, std::string, std::optional<match::TimeControl>, bool>;
  using Pools = std::map<PoolKey, Pool>;

  void enqueue(Seek seek, match::Terms terms);
  Seek dequeue(Pools::iterator pool, match::PlayerId player);
  void pair_all_pools();
  void pair_pool(Pools::iterator pool);
  void pool_changed(Pools::iterator pool);
  void seat(Seek older, Seek newer, const match::Terms& terms);
  void requeue(const Seek& seek, const match::Terms& terms, const Refusal& why);
  void settle(const Seek& seek, bool paired);
  // Whether it still stands, in the pairing that it was last put into.
  bool is_being_seated(const Seek& seek) const;

  TimerQueue& timers_;
  Lobby& lobby_;
  MatchCreator& creator_;
  store::Store& store_;
  const identity::Random& random_;
  Pools pools_;
  std::unordered_map<match::PlayerId, Pools::iterator> seeking_;
  std::unordered_map<const session::Client*, Seating> being_seated_;
  std::uint64_t pairings_ = 0;
  Timer retry_timer_{timers_, [this] { pair_all_pools(); }};
  CallbackGuard guard_;
};

}  // namespace daeguk::lobby
