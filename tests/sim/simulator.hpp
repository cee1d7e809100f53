// One seed from start to end: a spell of play under faults, and then a calm in which everything must finish.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "tests/sim/coverage.hpp"
#include "tests/sim/environment/sim_disk.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::sim {

// There can be one at a time, since its disk takes the place of SQLite's.
class Simulator {
 public:
  Simulator();

  // Returns a digest of all that the clients were sent, and when. Throws a Violation.
  std::uint64_t run(std::uint64_t seed, std::ostream* trace);

  const Census& census() const { return census_; }

 private:
  test::Scratch folder_;  // The store locks a real file, which stays empty.
  std::string database_ = folder_ / "daeguk.db";
  Disk disk_;
  Census census_;
};

}  // namespace daeguk::sim
