// Deterministic simulation of one server, or of a cluster. A seed runs the workload under fault injection,
// with safety invariants checked at every step; then the faults stop, and liveness is checked.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "tests/sim/coverage.hpp"
#include "tests/sim/environment/sim_disk.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::sim {

// Only one may exist at a time, since its disk becomes SQLite's default VFS.
class Simulator {
 public:
  explicit Simulator(bool clustered);

  // Returns a digest of all that the clients were sent, and when. Throws InvariantViolation.
  std::uint64_t run(std::uint64_t seed, std::ostream* trace);

  bool clustered() const { return clustered_; }
  const Coverage& coverage() const { return coverage_; }

 private:
  bool clustered_;
  test::Scratch folder_;  // The store locks a real file, which stays empty.
  std::string database_ = folder_ / "daeguk.db";
  SimDisk disk_;
  Coverage coverage_;
};

}  // namespace daeguk::sim
