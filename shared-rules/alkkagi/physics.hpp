// What a shot does to the stones.
//
// Stored matches replay through this code and browsers run it too, so its results are a format, to the last
// bit. It uses doubles with + - * / and sqrt alone, and must be compiled with -ffp-contract=off. Even a
// change in the order of its arithmetic is a change of that format, which the recorded shots in the tests
// will show.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "shared-rules/alkkagi/board.hpp"

namespace daeguk::alkkagi {

// Lengths are in the board's units, and times in seconds.
namespace physics {
inline constexpr double speed_per_pull = 6.2;
inline constexpr double friction = 560;  // A stone decelerates by friction + drag * speed.
inline constexpr double drag = 1.2;
inline constexpr double slowest = 14;  // Any slower, and it stops.
inline constexpr double restitution = 0.94;
inline constexpr int steps_per_second = 90;
inline constexpr int most_steps = 700;
}  // namespace physics

struct Body {
  Side side = black;
  int number = 0;
  Vec at;
  Vec velocity;
  bool fallen = false;  // It keeps the place and velocity that it left the board with, and hits nothing.

  bool moving() const { return !fallen && velocity != Vec{}; }
};

// One shot, from the flick until every stone rests.
class Simulation {
 public:
  // The shot's stone is on the board.
  Simulation(const Board& board, Side side, Shot shot);

  bool at_rest() const { return moving_ == 0 || steps_ == physics::most_steps; }
  void step();

  int steps() const { return steps_; }
  // The stones that were on the board at the flick, always in the same order.
  std::span<const Body> bodies() const { return {bodies_.data(), count_}; }
  // The closing speed of the last step's hardest contact; 0 if it had none.
  double impact() const { return impact_; }
  // Where the stones are now.
  Board board() const;

 private:
  struct Contact {
    double after;  // Seconds from now.
    Body* a = nullptr;
    Body* b = nullptr;
  };

  void slow_down();
  void slide();
  Contact first_contact(double within);
  void advance(double seconds);
  void bounce(Body& a, Body& b);
  std::uint32_t bit_of(const Body& body) const { return 1U << (&body - bodies_.data()); }

  RuleSet rules_;
  std::array<Body, std::size_t{2} * most_stones> bodies_;
  std::size_t count_ = 0;
  std::uint32_t moving_ = 0;  // A bit for each body that moves. Most never do, and no loop need visit them.
  int steps_ = 0;
  double impact_ = 0;
};

// The board once a shot has come to rest.
Board after_shot(const Board& board, Side side, Shot shot);

}  // namespace daeguk::alkkagi
