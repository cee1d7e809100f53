#include "shared-rules/alkkagi/physics.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <limits>

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD != 0
#error "Alkkagi's stored shots replay only under strict double arithmetic."
#endif

namespace daeguk::alkkagi {
namespace {

static_assert(std::numeric_limits<double>::is_iec559);

constexpr double step_seconds = 1.0 / physics::steps_per_second;

// Half a step's deceleration by the trapezoid rule: the speed becomes speed * kept_share - lost_speed.
constexpr double half_step = step_seconds / 2;
constexpr double half_drag = physics::drag * half_step / 2;
constexpr double kept_share = (1 - half_drag) / (1 + half_drag);
constexpr double lost_speed = physics::friction * half_step / (1 + half_drag);

// Two stones that close more slowly than this (times their distance) do not collide. Their bounce would be
// lost in rounding, and they would collide again for ever.
constexpr double least_approach = 1e-9;
// Bounds the work in a crowd of touching stones. The step then ends early, which lets none overlap.
constexpr int most_contacts_a_step = 256;

// When two stones, each keeping its velocity, come to be `reach` apart; `never`, if no sooner than that.
double time_to_touch(const Body& a, const Body& b, double reach, double never) {
  const Vec apart = b.at - a.at;
  const Vec closing = a.velocity - b.velocity;
  const double approach = dot(apart, closing);
  if (approach <= least_approach) return never;
  const double slack = dot(apart, apart) - reach * reach;
  if (slack <= 0) return 0;
  if (slack >= 2 * approach * never) return never;  // Too far, even at the present rate, which only falls.
  const double discriminant = approach * approach - dot(closing, closing) * slack;
  if (discriminant <= 0) return never;
  return slack / (approach + std::sqrt(discriminant));  // The earlier root, in the form that does not cancel.
}

}  // namespace

Simulation::Simulation(const Board& board, Side side, Shot shot) : rules_(board.rules) {
  for (const Side owner : both_sides) {
    for (int number = 0; number < rules_.stones; ++number) {
      const auto& stone = board.stones[owner][number];
      if (!stone) continue;
      Body& body = bodies_[count_++] = {.side = owner, .number = number, .at = *stone};
      if (owner != side || number != shot.stone) continue;
      body.velocity = Vec{shot.dx / 100.0, shot.dy / 100.0} * physics::speed_per_pull;
      moving_ = bit_of(body);
    }
  }
}

// Slowing by halves on either side of the slide makes it run at the step's mean speed.
void Simulation::step() {
  impact_ = 0;
  slow_down();
  slide();
  slow_down();
  ++steps_;
}

void Simulation::slow_down() {
  for (std::uint32_t left = moving_; left != 0; left &= left - 1) {
    Body& body = bodies_[std::countr_zero(left)];
    const double speed = length(body.velocity);
    const double slower = speed * kept_share - lost_speed;
    if (slower >= physics::slowest) {
      body.velocity = body.velocity * (slower / speed);
    } else {
      body.velocity = {};
      moving_ &= ~bit_of(body);
    }
  }
}

// Moves on by a step, from one contact to the next.
void Simulation::slide() {
  double left = step_seconds;
  for (int contacts = 0; contacts < most_contacts_a_step; ++contacts) {
    const Contact contact = first_contact(left);
    advance(contact.after);
    if (contact.a == nullptr) return;
    left -= contact.after;
    if (!contact.a->fallen && !contact.b->fallen) bounce(*contact.a, *contact.b);
  }
}

Simulation::Contact Simulation::first_contact(double within) {
  const double reach = 2.0 * rules_.radius;
  Contact first{within};
  for (std::uint32_t left = moving_; left != 0; left &= left - 1) {
    Body& mover = bodies_[std::countr_zero(left)];
    for (Body& target : std::span(bodies_.data(), count_)) {
      if (target.fallen) continue;
      const double after = time_to_touch(mover, target, reach, first.after);
      if (after < first.after) first = {after, &mover, &target};
    }
  }
  return first;
}

void Simulation::advance(double seconds) {
  for (std::uint32_t left = moving_; left != 0; left &= left - 1) {
    Body& body = bodies_[std::countr_zero(left)];
    body.at = body.at + body.velocity * seconds;
    if (on_board(body.at)) continue;
    body.fallen = true;
    moving_ &= ~bit_of(body);
  }
}

// The masses are equal, so each takes the same share of the closing speed along the line of centres.
void Simulation::bounce(Body& a, Body& b) {
  const Vec apart = b.at - a.at;
  const Vec normal = apart * (1 / length(apart));
  const double closing = dot(a.velocity - b.velocity, normal);
  const Vec push = normal * (closing * (1 + physics::restitution) / 2);
  a.velocity = a.velocity - push;
  b.velocity = b.velocity + push;
  moving_ |= bit_of(a) | bit_of(b);
  impact_ = std::max(impact_, closing);
}

Board Simulation::board() const {
  Board board{.rules = rules_};
  for (const Body& body : bodies()) {
    if (!body.fallen) board.stones[body.side][body.number] = on_grid(body.at);
  }
  return board;
}

Board after_shot(const Board& board, Side side, Shot shot) {
  Simulation simulation(board, side, shot);
  while (!simulation.at_rest()) simulation.step();
  return simulation.board();
}

}  // namespace daeguk::alkkagi
