#include "server/app/metrics.hpp"

#include <ctime>
#include <fstream>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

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
  prometheus::Gauge& players = gauge("daeguk_players_online", "Players who are signed in on this server");
  prometheus::Family<prometheus::Gauge>& in_play = prometheus::BuildGauge()
                                                       .Name("daeguk_matches_in_play")
                                                       .Help("Matches in memory that are being played")
                                                       .Register(registry);
  prometheus::Counter& cpu = counters("process_cpu_seconds_total", "User and system CPU time").Add({});
  prometheus::Gauge& memory = gauge("process_resident_memory_bytes", "Resident memory");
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
  meters_->players.Set(static_cast<double>(gauges.players_online));
  for (const rules::GameType* game : rules::games())
    meters_->in_play.Add({{"game", std::string(game->name)}})
        .Set(static_cast<double>(gauges.matches_in_play(*game)));
  meters_->cpu.Increment((static_cast<double>(std::clock()) / CLOCKS_PER_SEC) - meters_->cpu.Value());
  double mapped_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  meters_->memory.Set(resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)));
  return prometheus::TextSerializer().Serialize(meters_->registry.Collect());
}

}  // namespace daeguk::app
