// Lets a worker thread give way to the I/O thread.
#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace daeguk {

// Adds to the calling thread's nice value. Only Linux keeps one for each thread. A refusal costs some latency
// and nothing else.
inline void lower_priority([[maybe_unused]] int niceness) {
#ifdef __linux__
  const auto thread = static_cast<id_t>(gettid());
  setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + niceness);
#endif
}

}  // namespace daeguk
