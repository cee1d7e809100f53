// What the operator's metrics and debug log hear of. This base hears it and does nothing.
#pragma once

#include <string_view>

#include "server/core/refusal.hpp"
#include "server/core/time.hpp"

namespace daeguk {

class MetricsSink {
 public:
  virtual ~MetricsSink() = default;
  virtual void connected(std::string_view /*address*/) {}
  virtual void disconnected(std::string_view /*address*/) {}
  // Only the code: a message may quote whatever the client sent, even a token in the wrong field.
  virtual void refused(std::string_view /*address*/, Code /*code*/) {}
  virtual void match_started(std::string_view /*id*/) {}
  virtual void match_ended(std::string_view /*id*/, std::string_view /*reason*/) {}
  virtual void move_acknowledged(Millis /*since_it_arrived*/) {}
};

inline MetricsSink no_metrics;

}  // namespace daeguk
