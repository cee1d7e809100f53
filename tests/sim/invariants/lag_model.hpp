// The reference model of lag compensation: what the server has measured of each connection, and the quota as
// the manual states it.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "tests/sim/model/match_model.hpp"

namespace daeguk::sim {

Millis largest_credit(const MatchModel::TimeControl& control);
// What the quota of the side to move allows now. The match must be in play, on a clock.
Millis most_credit(const MatchModel& match);

class LagModel {
 public:
  struct Connection {
    std::optional<PlayerId> player;  // While it is signed in.
    Millis lag{};                    // Zero until its first pong, and the same from then on.
    Tick measured_at;

    Millis lag_before(Tick time) const { return measured_at < time ? lag : Millis{}; }
  };

  Connection& add_connection() { return connections_.emplace_back(); }
  void measured(Connection& connection, Millis lag, Tick now);

  // The longest lag of a connection that the player still has, and that was measured before this time.
  Millis connected_before(PlayerId player, Tick time) const;
  // The longest of any that they have had.
  Millis longest(PlayerId player) const { return longest_.contains(player) ? longest_.at(player) : Millis{}; }

 private:
  std::deque<Connection> connections_;
  std::map<PlayerId, Millis> longest_;
};

}  // namespace daeguk::sim
