#include "server/cli/metrics.hpp"

#include <prometheus/gauge.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace daeguk::cli {

std::string metrics_text(const Gauges& gauges) {
  prometheus::Registry registry;
  const auto add = [&](const std::string& name, std::size_t value, const std::string& help) {
    prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({}).Set(static_cast<double>(value));
  };
  add("daeguk_connections", gauges.connections, "Open HTTP and WebSocket connections");
  add("daeguk_matches_in_memory", gauges.matches_in_memory, "Matches held in memory");
  add("daeguk_searches_waiting", gauges.searches_waiting, "AI searches that no worker has taken yet");
  return prometheus::TextSerializer().Serialize(registry.Collect());
}

}  // namespace daeguk::cli
