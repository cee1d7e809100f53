// Quick pairing: players who want the same kind of match meet as their ranges of rating widen.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "server/hub/hall.hpp"

namespace daeguk::hub {

class Matchmaker {
 public:
  explicit Matchmaker(Hall& hall) : hall_(hall) {}

  // Replaces any seek of the same player, so nobody can meet themselves or be paired twice at once.
  void seek(Candidate candidate, match::Terms terms, double rating);
  // Ends the seek that this connection made, if it has one.
  void cancel_seek(const Client& client);

  // Pairs those whose ranges have come to meet. Returns when to look again.
  std::optional<Tick> on_time(Tick now);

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

  using Kind = std::tuple<std::string_view, std::string, std::optional<match::TimeControl>>;
  using Pools = std::map<Kind, Pool>;

  void enqueue(Seek seek, match::Terms terms);
  void seat(Seek older, Seek newer, const match::Terms& terms);
  void recover(const Seek& seek, const match::Terms& terms, const Refusal& why);
  // Whether it still stands, in the pairing that it was last put into.
  bool is_being_seated(const Seek& seek) const;
  Seek take(Pools::iterator pool, match::PlayerId player);
  void pair_up(Pools::iterator pool, Tick now);
  void refresh(Pools::iterator pool, Tick now);

  Hall& hall_;
  Pools pools_;
  std::unordered_map<match::PlayerId, Pools::iterator> seeking_;
  // Out of their pool, and not yet in a stored match; with the number of that pairing.
  std::unordered_map<const Client*, std::uint64_t> being_seated_;
  std::uint64_t pairings_ = 0;
  std::optional<Tick> due_;
};

}  // namespace daeguk::hub
