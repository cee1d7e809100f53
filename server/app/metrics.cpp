#include "server/app/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "server/app/log.hpp"

namespace daeguk::app {

struct Metrics::Meters {
  prometheus::Registry registry;

  prometheus::Family<prometheus::Counter>& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  prometheus::Gauge& gauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }
  prometheus::Histogram& latency(const char* name, const char* help) {
    const prometheus::Histogram::BucketBoundaries seconds{0.001, 0.002, 0.005, 0.01, 0.02, 0.05,
                                                          0.1,   0.2,   0.5,   1,    5};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, seconds);
  }

  prometheus::Gauge& connections = gauge("daeguk_connections", "Open HTTP and WebSocket connections");
  prometheus::Gauge& matches = gauge("daeguk_matches_in_memory", "Matches held in memory");
  prometheus::Gauge& searches = gauge("daeguk_searches_waiting", "AI searches that no worker has taken yet");
  prometheus::Counter& started =
      counters("daeguk_matches_started_total", "Matches that have started").Add({});
  prometheus::Counter& ended = counters("daeguk_matches_ended_total", "Matches that have ended").Add({});
  prometheus::Family<prometheus::Counter>& refusals =
      counters("daeguk_refusals_total", "Requests that were refused");
  prometheus::Histogram& moves =
      latency("daeguk_move_seconds", "From a move's arrival to its acknowledgement");
  prometheus::Histogram& commits =
      latency("daeguk_commit_seconds", "A write transaction, until it is on disk");
  prometheus::Histogram& lag =
      latency("daeguk_event_loop_lag_seconds", "How late a timer of the I/O thread comes");
};

Metrics::Metrics() : meters_(std::make_unique<Meters>()) {}
Metrics::~Metrics() = default;

void Metrics::connected(std::string_view address) {
  log_debug({"a WebSocket connection from ", address, " opened"});
}

void Metrics::disconnected(std::string_view address) {
  log_debug({"a WebSocket connection from ", address, " closed"});
}

void Metrics::refused(std::string_view address, Code code) {
  meters_->refusals.Add({{"code", std::string(name(code))}}).Increment();
  log_debug({"refused a request from ", address, ": ", name(code)});
}

void Metrics::match_started(std::string_view id) {
  meters_->started.Increment();
  log_debug({"match ", id, " started"});
}

void Metrics::match_ended(std::string_view id, std::string_view reason) {
  meters_->ended.Increment();
  log_debug({"match ", id, " ended: ", reason});
}

void Metrics::move_acknowledged(Millis since_it_arrived) {
  meters_->moves.Observe(std::chrono::duration<double>(since_it_arrived).count());
}

void Metrics::event_loop_lagged(Millis lag) {
  meters_->lag.Observe(std::chrono::duration<double>(lag).count());
}

void Metrics::committed(std::chrono::duration<double> took) { meters_->commits.Observe(took.count()); }

std::string Metrics::text(const Gauges& gauges) {
  meters_->connections.Set(static_cast<double>(gauges.connections));
  meters_->matches.Set(static_cast<double>(gauges.matches_in_memory));
  meters_->searches.Set(static_cast<double>(gauges.searches_waiting));
  return prometheus::TextSerializer().Serialize(meters_->registry.Collect());
}

}  // namespace daeguk::app
