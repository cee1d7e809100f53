// What the gateway and all below it need from outside. Everything here is called on the I/O thread, and calls
// nothing back at once, so tests drive the whole server with no socket and no thread.
#pragma once

#include "server/analysis/searcher.hpp"
#include "server/core/limits.hpp"
#include "server/core/metrics_sink.hpp"
#include "server/core/runtime.hpp"
#include "server/identity/secrets.hpp"
#include "server/store/store.hpp"

namespace daeguk::gateway {

struct Ports {
  Runtime& runtime;
  store::Store& store;
  analysis::Searcher& searcher;
  identity::Random random;
  const Limits& limits;
  MetricsSink& metrics = no_metrics;
};

}  // namespace daeguk::gateway
