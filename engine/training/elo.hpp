// A difference in strength, from the scores of independent trials.
#pragma once

#include <algorithm>
#include <cmath>

namespace daeguk::training {

// With its 95 % interval. A perfect score gives an infinite one.
struct Elo {
  double estimate;
  double low;
  double high;
};

// A trial, which may be a game or a pair of them, is won, tied or lost.
inline Elo elo_of(int won, int tied, int lost) {
  const double trials = won + tied + lost;
  const double share = (won + tied / 2.0) / trials;
  const double variance = (won + tied / 4.0) / trials - share * share;
  const double margin = 1.96 * std::sqrt(variance / trials);
  const auto at = [](double score) {
    score = std::clamp(score, 0.0, 1.0);
    return 400 * std::log10(score / (1 - score));
  };
  return {at(share), at(share - margin), at(share + margin)};
}

}  // namespace daeguk::training
