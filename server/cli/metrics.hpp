// The server's figures in Prometheus's text format.
#pragma once

#include <cstddef>
#include <string>

namespace daeguk::cli {

struct Gauges {
  std::size_t connections;
  std::size_t matches_in_memory;
  std::size_t searches_waiting;
};

std::string metrics_text(const Gauges& gauges);

}  // namespace daeguk::cli
