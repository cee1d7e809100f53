// What a process that holds many connections must ask of the system.
#pragma once

#include <csignal>

#include <sys/resource.h>

namespace daeguk {

inline void prepare_process() {
  // A closed pipe and a file past its size limit are then errors to handle, not the end of the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The usual soft limit of 1,024 descriptors would be the limit on connections.
  if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }
}

}  // namespace daeguk
