// Counts what the server does, for /metrics, and logs it at the debug level.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "server/core/metrics_sink.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::app {

// What is read off the server when the metrics are asked for.
struct Gauges {
  std::size_t connections;
  std::size_t matches_in_memory;
  std::size_t searches_waiting;
  std::size_t players_online;
  std::function<std::size_t(const rules::GameType&)> matches_in_play;
};

class Metrics final : public MetricsSink {
 public:
  Metrics();
  ~Metrics() override;

  void connected(std::string_view address) override;
  void disconnected(std::string_view address) override;
  void refused(std::string_view address, Code code) override;
  void match_started(std::string_view id) override;
  void match_ended(std::string_view id, std::string_view reason) override;
  void move_acknowledged(Millis since_it_arrived) override;
  void event_loop_lagged(Millis lag);
  // From any thread.
  void committed(std::chrono::duration<double> took);

  // In Prometheus's text format.
  std::string text(const Gauges& gauges);

 private:
  struct Meters;
  std::unique_ptr<Meters> meters_;
};

}  // namespace daeguk::app
