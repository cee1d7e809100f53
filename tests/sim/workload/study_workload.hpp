// In some seeds any server may bring the explorer up to date or rate an attempt at a puzzle, at any moment.
#pragma once

#include "tests/sim/workload/workload.hpp"

namespace daeguk::sim {

class StudyWorkload {
 public:
  StudyWorkload(const SimContext& context, Workload& workload) : context_(context), workload_(workload) {}

  void start();
  void stop() { stopped_ = true; }
  // One batch.
  void index_matches(SimServer& server);

 private:
  void attempt_puzzle(SimServer& server);

  SimContext context_;
  Workload& workload_;
  bool stopped_ = false;
};

}  // namespace daeguk::sim
