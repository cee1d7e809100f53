// Work on several threads whose results do not depend on their number.
#pragma once

#include <functional>

namespace daeguk::training {

// Runs `job(0)` to `job(count - 1)` on several threads. Each returns what is to be done with its result, and
// those are run one at a time, in order.
void run_in_order(int count, int threads, const std::function<std::function<void()>(int)>& job);

}  // namespace daeguk::training
