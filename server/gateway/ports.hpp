// What the hub needs from outside itself. Everything here is called on the I/O thread, and calls nothing back
// at once.
#pragma once

#include "server/analysis/searcher.hpp"
#include "server/core/limits.hpp"
#include "server/core/metrics_sink.hpp"
#include "server/core/runtime.hpp"
#include "server/identity/secrets.hpp"
#include "server/session/peer.hpp"
#include "server/store/cluster.hpp"
#include "server/store/store.hpp"

namespace daeguk::hub {

struct Ports {
  Runtime& runtime;
  store::Store& store;
  analysis::Searcher& searcher;
  identity::Random random;
  const Limits& limits;
  MetricsSink& metrics = no_metrics;
  store::Cluster* cluster = nullptr;  // If other servers may share the store.
};

}  // namespace daeguk::hub
