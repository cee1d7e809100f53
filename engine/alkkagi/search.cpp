// Three sieves, each dearer than the last: many aims tried once; the best of them refined for a hand that
// errs; and those raced against the opponent's best reply, the worse half dropping out each round.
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
constexpr int first_round_errors = 3;  // It doubles each round, as the field halves.
constexpr double won = 1000;

// The nth of a sequence of errors whose every prefix covers the hand's range evenly.
Aim with_nth_error(Aim aim, int n, double hand_error) {
  const auto spread = [&](double stride) { return hand_error * (2 * std::fmod(0.5 + stride * n, 1.0) - 1); };
  return aim.missed_by(spread(std::numbers::phi), spread(std::numbers::sqrt2));
}

// Unlike `standing`, it is the same for both sides but for its sign. A lead counts for more as stones get
// fewer, so the side that is ahead trades.
double value_of(const Position& position, Side side) {
  if (const auto outcome = outcome_of(position)) {
    if (!outcome->winner) return 0;
    return *outcome->winner == side ? won : -won;
  }
  const double lead = (standing(position.board, side) - standing(position.board, other(side))) / 2;
  return lead * std::sqrt(10.0 / (position.board.count(black) + position.board.count(white)));
}

void sort_best_first(std::vector<Plan>& plans) {
  std::ranges::stable_sort(plans, std::greater{}, &Plan::score);
}

// The best `count`, leaving out any that is much like a better one.
std::vector<Plan> best_unlike(std::vector<Plan> plans, std::size_t count) {
  sort_best_first(plans);
  std::vector<Plan> kept;
  for (const Plan& plan : plans) {
    const auto alike = [&](const Plan& better) {
      return better.aim.stone == plan.aim.stone && std::abs(better.aim.angle - plan.aim.angle) < 0.03 &&
             std::abs(better.aim.power - plan.aim.power) < 0.2;
    };
    if (kept.size() < count && std::ranges::none_of(kept, alike)) kept.push_back(plan);
  }
  return kept;
}

class Planner {
 public:
  Planner(const Position& position, double hand_error, Budget& budget, Random& random)
      : root_(position), side_(position.to_move), hand_error_(hand_error), budget_(budget), random_(random) {}

  Plan run() {
    std::vector<Plan> field = best_unlike(tried_once(attacks()), attacks_kept);
    for (Plan& plan : field) {
      if (!budget_.spent()) plan = refined(plan.aim);
    }
    for (const Plan& plan : best_unlike(tried_once(quiet_aims()), quiet_aims_kept)) field.push_back(plan);
    sort_best_first(field);
    return race(std::move(field));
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
    budget_.count_node();
    return after_shot(position, shot_of(aim));
  }

  std::vector<Plan> tried_once(std::vector<Aim> aims) {
    random_.shuffle(aims);  // Many score the same, and the budget may not reach them all.
    std::vector<Plan> plans;
    for (const Aim aim : aims) {
      if (budget_.spent()) break;
      plans.push_back({aim, value_of(play(root_, aim), side_)});
    }
    return plans;
  }

  // The mean value to the side to move in `position`, over its hand's error.
  double expected(const Position& position, Aim aim) {
    double sum = 0;
    for (int n = 0; n < refining_errors; ++n) {
      sum += value_of(play(position, with_nth_error(aim, n, hand_error_)), position.to_move);
    }
    return sum / refining_errors;
  }

  // Climbs by random nudges that grow finer.
  Plan refined(Aim aim) {
    Plan best{aim, expected(root_, aim)};
    for (int left = refinements; left > 0 && !budget_.spent(); --left) {
      const double reach = static_cast<double>(left) / refinements;
      Aim near = best.aim.missed_by(0.03 * reach * wobble(random_), 0.12 * reach * wobble(random_));
      near.power = std::min(near.power, 1.0);
      const double score = expected(root_, near);
      if (score > best.score) best = {near, score};
    }
    return best;
  }

  // The opponent picks the reply that looks best, and then their hand errs too.
  double after_reply(const Position& position) {
    if (outcome_of(position)) return value_of(position, side_);
    Plan best{.score = -2 * won};
    for (const Aim aim : aims_of(position, {reply_powers, reply_offsets})) {
      if (budget_.spent()) return 0;
      const double score = value_of(play(position, aim), position.to_move);
      if (score > best.score) best = {aim, score};
    }
    return std::min(-expected(position, best.aim), value_of(position, side_));  // They can always wait.
  }

  // Each plan's score becomes the mean over the errors tried, which are the same for all.
  Plan race(std::vector<Plan> field) {
    for (int tried = 0, errors = first_round_errors; field.size() > 1; tried = errors, errors *= 2) {
      const Plan leader = field.front();
      for (Plan& plan : field) {
        double sum = plan.score * tried;
        for (int n = tried; n < errors; ++n) {
          sum += after_reply(play(root_, with_nth_error(plan.aim, n, hand_error_)));
          if (budget_.spent()) return leader;
        }
        plan.score = sum / errors;
      }
      sort_best_first(field);
      field.resize(field.size() / 2);
    }
    return field.front();
  }

  const Position& root_;
  Side side_;
  double hand_error_;
  Budget& budget_;
  Random& random_;
};

}  // namespace

Plan plan_shot(const Position& position, double hand_error, Budget& budget, Random& random) {
  return Planner(position, hand_error, budget, random).run();
}

}  // namespace daeguk::engine::alkkagi
