// Three stages, each dearer than the last: many aims simulated once; hill climbing from the best of them,
// under aiming error; and successive halving of those against the opponent's best reply.
#include "engine/alkkagi/search.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numbers>

namespace daeguk::engine::alkkagi {
namespace {

// A cut is how far off centre a stone is hit: 0 is full, and 1 a bare graze.
constexpr std::array cuts{0.0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6, -0.8, 0.8};
constexpr std::array attack_powers{1.0, 0.85, 0.7, 0.55, 0.4};
constexpr std::array quiet_powers{0.05, 0.2, 0.35};
constexpr int quiet_directions = 8;
constexpr std::array reply_powers{1.0, 0.7};
constexpr std::array reply_offsets{0.0};

constexpr std::size_t attacks_kept = 40;
constexpr std::size_t quiet_aims_kept = 8;
constexpr int refinements = 12;
constexpr int refining_errors = 6;
constexpr int first_round_errors = 3;  // It doubles each round, as the candidates halve.
constexpr double win_value = 1000;

// The nth of a low-discrepancy sequence of errors: every prefix covers the range evenly.
Aim with_nth_error(Aim aim, int n, double aim_error) {
  const auto spread = [&](double stride) { return aim_error * (2 * std::fmod(0.5 + stride * n, 1.0) - 1); };
  return aim.with_error(spread(std::numbers::phi), spread(std::numbers::sqrt2));
}

// Unlike `evaluate`, it is the same for both sides but for its sign. A lead counts for more as stones get
// fewer, so the side that is ahead trades.
double zero_sum_value(const Position& position, Side side) {
  if (const auto outcome = outcome_of(position)) {
    if (!outcome->winner) return 0;
    return *outcome->winner == side ? win_value : -win_value;
  }
  const double lead = (evaluate(position.board, side) - evaluate(position.board, other(side))) / 2;
  return lead * std::sqrt(10.0 / (position.board.count(black) + position.board.count(white)));
}

void sort_best_first(std::vector<ScoredAim>& candidates) {
  std::ranges::stable_sort(candidates, std::greater{}, &ScoredAim::score);
}

// The best `count`, leaving out any that is much like a better one.
std::vector<ScoredAim> best_distinct(std::vector<ScoredAim> candidates, std::size_t count) {
  sort_best_first(candidates);
  std::vector<ScoredAim> kept;
  for (const ScoredAim& candidate : candidates) {
    const auto alike = [&](const ScoredAim& better) {
      return better.aim.stone == candidate.aim.stone &&
             std::abs(better.aim.angle - candidate.aim.angle) < 0.03 &&
             std::abs(better.aim.power - candidate.aim.power) < 0.2;
    };
    if (kept.size() < count && std::ranges::none_of(kept, alike)) kept.push_back(candidate);
  }
  return kept;
}

class ShotSearch {
 public:
  ShotSearch(const Position& position, double aim_error, SearchLimits& limits, Random& random)
      : root_(position), side_(position.to_move), aim_error_(aim_error), limits_(limits), random_(random) {}

  ScoredAim run() {
    std::vector<ScoredAim> candidates = best_distinct(simulate_each(attacks()), attacks_kept);
    for (ScoredAim& candidate : candidates) {
      if (!limits_.reached()) candidate = hill_climb(candidate.aim);
    }
    for (const ScoredAim& candidate : best_distinct(simulate_each(quiet_aims()), quiet_aims_kept))
      candidates.push_back(candidate);
    sort_best_first(candidates);
    return successive_halving(std::move(candidates));
  }

 private:
  std::vector<Aim> attacks() const {
    std::vector<Aim> aims;
    for (int stone = 0; stone < most_stones; ++stone) {
      const auto& from = root_.board.stones[side_][stone];
      for (const auto& target : root_.board.stones[other(side_)]) {
        if (!from || !target) continue;
        const Vec line = *target - *from;
        const double graze = std::min(2 * root_.board.rules.radius / length(line), 1.0);
        for (const double cut : cuts) {
          const double angle = angle_of(line) + std::asin(cut * graze);
          for (const double power : attack_powers) aims.push_back({stone, angle, power});
        }
      }
    }
    return aims;
  }

  // Short shots that hit nothing on purpose: to leave an edge, or to wait.
  std::vector<Aim> quiet_aims() const {
    std::vector<Aim> aims;
    for (int stone = 0; stone < most_stones; ++stone) {
      if (!root_.board.stones[side_][stone]) continue;
      for (int direction = 0; direction < quiet_directions; ++direction) {
        const double angle = 2 * std::numbers::pi * direction / quiet_directions;
        for (const double power : quiet_powers) aims.push_back({stone, angle, power});
      }
    }
    return aims;
  }

  Position play(const Position& position, Aim aim) {
    limits_.count_node();
    return after_shot(position, shot_of(aim));
  }

  std::vector<ScoredAim> simulate_each(std::vector<Aim> aims) {
    random_.shuffle(aims);  // Many score the same, and the limits may not allow them all.
    std::vector<ScoredAim> candidates;
    for (const Aim aim : aims) {
      if (limits_.reached()) break;
      candidates.push_back({aim, zero_sum_value(play(root_, aim), side_)});
    }
    return candidates;
  }

  // The mean value to the side to move in `position`, over its aiming error.
  double expected_value(const Position& position, Aim aim) {
    double sum = 0;
    for (int n = 0; n < refining_errors; ++n) {
      sum += zero_sum_value(play(position, with_nth_error(aim, n, aim_error_)), position.to_move);
    }
    return sum / refining_errors;
  }

  // Takes random steps that grow finer.
  ScoredAim hill_climb(Aim aim) {
    ScoredAim best{aim, expected_value(root_, aim)};
    for (int left = refinements; left > 0 && !limits_.reached(); --left) {
      const double reach = static_cast<double>(left) / refinements;
      const double power_step = 0.12 * reach * uniform_noise(random_);
      const double angle_step = 0.03 * reach * uniform_noise(random_);
      Aim near = best.aim.with_error(angle_step, power_step);
      near.power = std::min(near.power, 1.0);
      const double score = expected_value(root_, near);
      if (score > best.score) best = {near, score};
    }
    return best;
  }

  // The opponent picks the reply that looks best, and has the same aiming error.
  double after_reply(const Position& position) {
    if (outcome_of(position)) return zero_sum_value(position, side_);
    ScoredAim best{.score = -2 * win_value};
    for (const Aim aim : aims_of(position, {reply_powers, reply_offsets})) {
      if (limits_.reached()) return 0;
      const double score = zero_sum_value(play(position, aim), position.to_move);
      if (score > best.score) best = {aim, score};
    }
    return std::min(-expected_value(position, best.aim),
                    zero_sum_value(position, side_));  // They can always wait.
  }

  // Each candidate's score becomes the mean over the errors tried, which are the same for all.
  ScoredAim successive_halving(std::vector<ScoredAim> candidates) {
    for (int tried = 0, errors = first_round_errors; candidates.size() > 1; tried = errors, errors *= 2) {
      const ScoredAim leader = candidates.front();
      for (ScoredAim& candidate : candidates) {
        double sum = candidate.score * tried;
        for (int n = tried; n < errors; ++n) {
          sum += after_reply(play(root_, with_nth_error(candidate.aim, n, aim_error_)));
          if (limits_.reached()) return leader;
        }
        candidate.score = sum / errors;
      }
      sort_best_first(candidates);
      candidates.resize(candidates.size() / 2);
    }
    return candidates.front();
  }

  const Position& root_;
  Side side_;
  double aim_error_;
  SearchLimits& limits_;
  Random& random_;
};

}  // namespace

ScoredAim search_shot(const Position& position, double aim_error, SearchLimits& limits, Random& random) {
  return ShotSearch(position, aim_error, limits, random).run();
}

}  // namespace daeguk::engine::alkkagi
