#include "server/rating/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace daeguk::rating {
namespace {

// The names are the paper's: mu and phi are a rating and its deviation on Glicko-2's own scale.
constexpr double scale = 173.7178;
constexpr double tau = 0.5;
constexpr double tolerance = 1e-6;
constexpr Rating newcomer;

double squared(double x) { return x * x; }

// The paper's step 5: the root of f, by the Illinois method.
double new_volatility(double sigma, double phi, double variance, double delta) {
  const double start = std::log(squared(sigma));
  const double surprise = squared(delta) - squared(phi) - variance;
  const auto f = [&](double x) {
    const double ex = std::exp(x);
    return (ex * (surprise - ex) / (2 * squared(squared(phi) + variance + ex))) -
           ((x - start) / squared(tau));
  };
  double a = start;
  double b = surprise > 0 ? std::log(surprise) : start - tau;
  while (surprise <= 0 && f(b) < 0) b -= tau;
  for (double fa = f(a), fb = f(b); std::abs(b - a) > tolerance;) {
    const double c = a + ((a - b) * fa / (fb - fa));
    const double fc = f(c);
    if (fc * fb <= 0) {
      a = b;
      fa = fb;
    } else {
      fa /= 2;
    }
    b = c;
    fb = fc;
  }
  return std::exp(a / 2);
}

// What some games say of a rating: the paper's 1 / v, and the sum in its step 4.
struct Evidence {
  double information = 0;
  double gain = 0;
};

Evidence evidence_for(double value, std::span<const Encounter> games) {
  // A certain result carries no information, and the variance would be infinite.
  constexpr double least_doubt = 1e-9;
  Evidence evidence;
  for (const Encounter& game : games) {
    const double g = 1 / std::sqrt(1 + (3 * squared(game.opponent.deviation / scale / std::numbers::pi)));
    const double odds_against = std::exp(-g * (value - game.opponent.value) / scale);
    const double expected = std::clamp(1 / (1 + odds_against), least_doubt, 1 - least_doubt);
    evidence.information += squared(g) * expected * (1 - expected);
    evidence.gain += g * (game.score - expected);
  }
  return evidence;
}

}  // namespace

Rating after_playing(const Rating& rating, std::span<const Encounter> games) {
  const auto [information, gain] = evidence_for(rating.value, games);
  const double phi = rating.deviation / scale;
  const double sigma = new_volatility(rating.volatility, phi, 1 / information, gain / information);
  const double new_phi = 1 / std::sqrt((1 / (squared(phi) + squared(sigma))) + information);
  return {.value = rating.value + (scale * squared(new_phi) * gain),
          .deviation = std::min(scale * new_phi, newcomer.deviation),
          .volatility = sigma,
          .games = rating.games + std::ssize(games)};
}

Rating after_resting(Rating rating, double periods) {
  const double growth = squared(scale * rating.volatility) * std::max(periods, 0.0);
  rating.deviation = std::min(std::sqrt(squared(rating.deviation) + growth), newcomer.deviation);
  return rating;
}

// By bisection, for where the games and the prior pull equally hard.
Rating performance(std::span<const Encounter> games) {
  const double prior = 1 / squared(newcomer.deviation / scale);
  double low = -5000;
  double high = 8000;
  while (high - low > tolerance) {
    const double value = (low + high) / 2;
    (evidence_for(value, games).gain > prior * (value - newcomer.value) / scale ? low : high) = value;
  }
  return {.value = low,
          .deviation = scale / std::sqrt(prior + evidence_for(low, games).information),
          .games = std::ssize(games)};
}

std::string grade(const Rating& rating) {
  constexpr long first_dan = 1900;
  const long value = std::lround(rating.value);
  if (value >= first_dan) return std::to_string(std::min(9L, 1 + ((value - first_dan) / 100))) + "단";
  return std::to_string(std::min(18L, 1 + ((first_dan - 1 - value) / 50))) + "급";
}

}  // namespace daeguk::rating
