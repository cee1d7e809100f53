#include "shared-rules/alkkagi/physics.hpp"

#include <fstream>
#include <numbers>
#include <ostream>
#include <vector>

#include <doctest/doctest.h>

#include "shared-rules/alkkagi/game.hpp"

namespace daeguk::alkkagi {
namespace {

constexpr RuleSet sevens = rule_sets[0];

Board board_of(const Stones& blacks, const Stones& whites = {}) { return {sevens, {{blacks, whites}}}; }

// The plain version, as the oracle: Euler steps so short that contact at a step's end is near enough.
std::array<Vec, 2> rest_by_tiny_steps(std::array<Vec, 2> at, Shot shot) {
  constexpr double tick = 1e-5;
  std::array<Vec, 2> velocity{Vec{shot.dx * 0.062, shot.dy * 0.062}, Vec{}};
  while (velocity[0] != Vec{} || velocity[1] != Vec{}) {
    for (const int i : {0, 1}) {
      const double speed = length(velocity[i]);
      at[i] = at[i] + velocity[i] * tick;
      velocity[i] = speed < 14 ? Vec{} : velocity[i] * (1 - (560 / speed + 1.2) * tick);
    }
    const double distance = length(at[1] - at[0]);
    const Vec normal = (at[1] - at[0]) * (1 / distance);
    const double closing = dot(velocity[0] - velocity[1], normal);
    if (distance > 2 * sevens.radius || closing <= 0) continue;
    velocity = {velocity[0] - normal * (0.97 * closing), velocity[1] + normal * (0.97 * closing)};
  }
  return at;
}

double energy_of(std::span<const Body> bodies) {
  double energy = 0;
  for (const Body& body : bodies) energy += body.fallen ? 0 : dot(body.velocity, body.velocity);
  return energy;
}

// The least distance between two stones over a step. Where one bounced, only its end is known.
double nearest_in_step(Vec apart_before, Vec apart_after, bool bounced) {
  const Vec change = apart_after - apart_before;
  if (bounced || change == Vec{}) return length(apart_after);
  return length(apart_before +
                change * std::clamp(-dot(apart_before, change) / dot(change, change), 0.0, 1.0));
}

struct ShotInvariants {
  double least_gap = board_size;
  int energy_rises = 0;
  int contacts = 0;
  int most_steps = 0;

  void observe(const Board& board, Side side, Shot shot) {
    Simulation simulation(board, side, shot);
    while (!simulation.at_rest()) {
      const Simulation before = simulation;
      simulation.step();
      energy_rises += energy_of(simulation.bodies()) >= energy_of(before.bodies()) ? 1 : 0;
      contacts += simulation.impact() > 0 ? 1 : 0;
      observe_gaps(before.bodies(), simulation, board.rules.radius);
    }
    most_steps = std::max(most_steps, simulation.steps());
  }

  void observe_gaps(std::span<const Body> before, const Simulation& after, int radius) {
    const auto now = after.bodies();
    for (std::size_t a = 0; a < now.size(); ++a) {
      if (now[a].fallen || now[a].at == before[a].at) continue;
      for (std::size_t b = 0; b < now.size(); ++b) {
        if (a == b || now[b].fallen) continue;
        const double nearest =
            nearest_in_step(before[b].at - before[a].at, now[b].at - now[a].at, after.impact() > 0);
        least_gap = std::min(least_gap, nearest - 2 * radius);
      }
    }
  }

  void check(int least_contacts) const {
    CHECK(least_gap > -1e-7);
    CHECK(energy_rises == 0);
    CHECK(contacts > least_contacts);
    CHECK(most_steps < physics::most_steps / 4);
  }
};

TEST_CASE("a lone stone goes the distance of the table, in any direction") {
  for (const auto& [percent, distance] : {std::pair{100, 763}, {85, 609}, {70, 462}, {55, 325}, {40, 200}}) {
    for (const Vec way : {Vec{1, 0}, Vec{0, 1}, Vec{0.6, 0.8}}) {
      const Vec pull = way * (260.0 * percent);
      const Shot shot{0, static_cast<int>(pull.x), static_cast<int>(pull.y)};
      const Vec end = *after_shot(board_of({Vec{100, 100}}), black, shot).stones[black][0];
      CHECK(length(end - (Vec{100, 100} + way * distance)) <= 2);
    }
  }
}

TEST_CASE("a shot too soft to start leaves its stone where it was") {
  const Board board = starting_board(sevens);
  CHECK(after_shot(board, black, {1, 0, 200}) == board);
  CHECK(after_shot(board, black, {1, 0, 400}) != board);
}

TEST_CASE("a full hit hands on 97 % of the speed") {
  Simulation simulation(board_of({Vec{500, 300}}, {Vec{500, 400}}), black, {0, 0, 26'000});
  while (simulation.impact() == 0) simulation.step();
  constexpr double half_a_steps_loss = 14;
  CHECK(std::abs(simulation.bodies()[1].velocity.y - 0.97 * simulation.impact()) < half_a_steps_loss);
  CHECK(std::abs(simulation.bodies()[0].velocity.y - 0.03 * simulation.impact()) < half_a_steps_loss);
}

TEST_CASE("a cut shot leaves along the line of centres at contact, wherever in a step that falls") {
  for (int offset = -66; offset <= 66; offset += 11) {
    for (int y = 200; y < 218; ++y) {
      const Vec target{500.0 + offset, static_cast<double>(y)};
      const Board end = after_shot(board_of({Vec{500, 20}}, {target}), black, {0, 0, 20'000});
      const Vec moved = *end.stones[white][0] - target;
      CHECK(std::abs(std::atan2(moved.x, moved.y) - std::asin(offset / 68.0)) < 1e-6);
    }
  }
}

TEST_CASE("two stones come to rest where far finer steps put them") {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const std::array<Vec, 2> start{Vec{500, 100}, Vec{500.0 + random.between(-60, 60), 250}};
    const Shot shot{0, random.between(-500, 500), random.between(11'000, 21'000)};
    const Board end = after_shot(board_of({start[0]}, {start[1]}), black, shot);
    const auto expected = rest_by_tiny_steps(start, shot);
    CHECK(length(*end.stones[black][0] - expected[0]) < 2);
    CHECK(length(*end.stones[white][0] - expected[1]) < 2);
  }
}

TEST_CASE("a stone falls when its centre leaves the board, and then hits nothing") {
  CHECK(after_shot(board_of({Vec{0, 500}}), black, {0, 0, 5000}).count(black) == 1);
  CHECK(after_shot(board_of({Vec{0, 500}}), black, {0, -1, 5000}).count(black) == 0);

  // It would touch the other within the first step, but only after crossing the edge.
  const Board grazed = board_of({Vec{1, 500}}, {Vec{0, 578}});
  CHECK(after_shot(grazed, black, {0, -5000, 25'000}) == board_of({}, {Vec{0, 578}}));
}

TEST_CASE("in random play no stone passes through or rests inside another, and energy only falls") {
  ShotInvariants invariants;
  Random random(1);
  for (const std::string_view rule_set : rule_set_names) {
    for (int round = 0; round < 20; ++round) {
      for (Game game = *Game::open({.rules = rule_set}); !game.outcome();) {
        const Shot shot = game.random_move(random);
        invariants.observe(game.position().board, game.to_move(), shot);
        game.play(shot);
      }
    }
  }
  invariants.check(300);
}

TEST_CASE("the same holds in a crowd of stones that all touch") {
  ShotInvariants invariants;
  Random random(2);
  for (const double row_shift : {0.0, 0.5}) {  // Packed in squares, and in triangles.
    Board crowd{.rules = rule_sets[2]};
    const double width = 2 * crowd.rules.radius;
    const double row_height = row_shift == 0 ? width : width * std::numbers::sqrt3 / 2;
    for (int i = 0; i < 2 * most_stones; ++i) {
      const int row = i / 5;
      crowd.stones[both_sides[i % 2]][i / 2] =
          on_grid({350 + width * (i % 5 + row_shift * (row % 2)), 400 + row_height * row});
    }
    for (int stone = 0; stone < most_stones; ++stone) {
      invariants.observe(crowd, black, {stone, longest_pull, 0});
      for (int round = 0; round < 16; ++round) {
        invariants.observe(crowd, white,
                           {stone, random.between(-18'000, 18'000), random.between(-18'000, 18'000)});
      }
    }
  }
  invariants.check(300);
}

// A failure here means that stored matches no longer replay. The file is not to be recorded again.
TEST_CASE("the recorded shots end where they always have, to the last digit") {
  std::ifstream file(DAEGUK_SOURCE_DIR "/tests/shared-rules/alkkagi/shots.tsv");
  int shots = 0;
  for (std::string rule_set, before, shot, after; std::getline(file, rule_set, '\t'); ++shots) {
    std::getline(std::getline(std::getline(file, before, '\t'), shot, '\t'), after);
    Game game = *Game::open({.rules = rule_set, .position = before});
    game.play(*game.read_move(shot));
    CHECK(game.position_text() == after);
  }
  CHECK(shots == 48);
}

}  // namespace
}  // namespace daeguk::alkkagi
