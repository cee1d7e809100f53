#include "engine/training/pair_results.hpp"

#include <iomanip>
#include <sstream>

#include "engine/training/elo.hpp"

namespace daeguk::training {

std::string PairResults::text() const {
  const int pairs = pairs_[0] + pairs_[1] + pairs_[2];
  const int wins = pairs_[1] + 2 * pairs_[2];
  const Elo elo = elo_of(pairs_[2], pairs_[1], pairs_[0]);
  std::ostringstream out;
  out << wins << " of " << 2 * pairs << ", " << std::showpos << std::fixed << std::setprecision(0)
      << elo.estimate << " Elo (" << elo.low << " to " << elo.high << ')';
  return out.str();
}

}  // namespace daeguk::training
