#include "shared-rules/alkkagi/motion.hpp"

#include <algorithm>
#include <vector>

#include "shared-rules/alkkagi/physics.hpp"

namespace daeguk::alkkagi {
namespace {

using std::chrono::milliseconds;

milliseconds time_of(int steps) {
  return milliseconds((steps * 1000 + physics::steps_per_second - 1) / physics::steps_per_second);
}

// `path` has the stone's place before the first step and after each one.
void write_track(const Body& body, std::span<const Vec> path, JsonWriter& out) {
  std::size_t from = 0;
  while (path.size() > 1 && path.back() == path[path.size() - 2]) path = path.first(path.size() - 1);
  if (path.size() == 1) return;
  while (path[from] == path[from + 1]) ++from;
  out.object([&] {
    out.field("side", side_names[body.side]).field("number", body.number).field("from", from);
    out.key("path").array([&] {
      for (const Vec at : path.subspan(from)) {
        out.array([&] {
          out.decimal(std::llround(at.x * 100), 2);
          out.decimal(std::llround(at.y * 100), 2);
        });
      }
    });
    out.field("falls", body.fallen);
  });
}

}  // namespace

Settled settle(const Board& board, Side side, Shot shot) {
  Simulation simulation(board, side, shot);
  milliseconds last_fall_ends{};
  std::ptrdiff_t fallen = 0;
  while (!simulation.at_rest()) {
    simulation.step();
    const std::ptrdiff_t now = std::ranges::count(simulation.bodies(), true, &Body::fallen);
    if (now > fallen) last_fall_ends = time_of(simulation.steps()) + fall_time;
    fallen = now;
  }
  return {simulation.board(), std::max(time_of(simulation.steps()), last_fall_ends)};
}

milliseconds time_to_settle(const Board& board, Side side, Shot shot) {
  return settle(board, side, shot).time;
}

void write_motion(const Board& board, Side side, Shot shot, JsonWriter& out) {
  Simulation simulation(board, side, shot);
  const std::span<const Body> bodies = simulation.bodies();
  std::vector<std::vector<Vec>> paths(bodies.size());
  const auto record = [&] {
    for (std::size_t i = 0; i < bodies.size(); ++i) paths[i].push_back(bodies[i].at);
  };
  out.object([&] {
    out.field("steps_per_second", physics::steps_per_second).field("fall_ms", fall_time.count());
    out.key("impacts").array([&] {
      for (record(); !simulation.at_rest(); record()) {
        simulation.step();
        if (simulation.impact() == 0) continue;
        out.object(
            [&] { out.field("step", simulation.steps()).field("speed", std::llround(simulation.impact())); });
      }
    });
    out.key("tracks").array([&] {
      for (std::size_t i = 0; i < bodies.size(); ++i) write_track(bodies[i], paths[i], out);
    });
  });
}

}  // namespace daeguk::alkkagi
