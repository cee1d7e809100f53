// What every alkkagi level is made of: aims, aiming error, and the evaluation of what a shot leaves.
#pragma once

#include <span>
#include <vector>

#include "shared-rules/alkkagi/game.hpp"

namespace daeguk::engine::alkkagi {

using namespace daeguk::alkkagi;

// A shot as a player thinks of it.
struct Aim {
  int stone = 0;
  double angle = 0;  // Radians, anticlockwise from the x axis.
  double power = 1;  // A share of the longest pull.

  // The aim that is off by this angle, and by this share of the power.
  Aim with_error(double angle_error, double power_error) const {
    return {stone, angle + angle_error, power * (1 + power_error)};
  }
};

// The nearest legal shot.
Shot shot_of(Aim aim);

// The powers and angles to try, from each stone at each enemy stone.
struct ShotGrid {
  std::span<const double> powers;
  std::span<const double> offsets;  // From the line of centres, in radians.
};

std::vector<Aim> aims_of(const Position& position, const ShotGrid& grid);

// The static evaluation for `side`. The difference that a shot makes is that shot's score.
double evaluate(const Board& board, Side side);

inline double angle_of(Vec direction) { return std::atan2(direction.y, direction.x); }

// Uniform from -1 to 1.
inline double uniform_noise(Random& random) { return random.between(-1'000'000, 1'000'000) / 1e6; }

}  // namespace daeguk::engine::alkkagi
