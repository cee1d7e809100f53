// A record of how long things took, and its percentiles and histogram.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <ostream>
#include <string>
#include <vector>

namespace daeguk::app {

class Latencies {
 public:
  void add(std::chrono::duration<double, std::milli> time) {
    milliseconds_.push_back(static_cast<float>(time.count()));
  }
  std::size_t count() const { return milliseconds_.size(); }

  // The least time, in milliseconds, that this share of them did not exceed; 0 if there are none.
  double percentile(double share) {
    if (milliseconds_.empty()) return 0;
    const auto rank = static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(count())));
    const auto found = milliseconds_.begin() + std::max<std::ptrdiff_t>(rank - 1, 0);
    std::ranges::nth_element(milliseconds_, found);
    return *found;
  }

  // A row for each doubling, from the fastest to the slowest.
  void print_histogram(std::ostream& out) const {
    constexpr double finest = 0.25;
    constexpr std::size_t widest_bar = 50;
    std::vector<std::size_t> rows;
    for (const float time : milliseconds_) {
      const auto row = static_cast<std::size_t>(std::ceil(std::log2(std::max(time / finest, 1.0))));
      rows.resize(std::max(rows.size(), row + 1));
      ++rows[row];
    }
    const auto first = std::ranges::find_if(rows, [](std::size_t each) { return each > 0; }) - rows.begin();
    for (auto row = static_cast<int>(first); row < std::ssize(rows); ++row) {
      out << "  up to " << std::setw(6) << std::ldexp(finest, row) << " ms " << std::setw(9) << rows[row]
          << ' ' << std::string((rows[row] * widest_bar + count() - 1) / count(), '#') << '\n';
    }
  }

 private:
  std::vector<float> milliseconds_;
};

}  // namespace daeguk::app
