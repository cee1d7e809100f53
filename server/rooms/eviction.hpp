// When a match may leave memory. It is replayed from its journal when it is next needed.
#pragma once

#include <optional>
#include <string>

#include "server/core/quota.hpp"
#include "server/match/match.hpp"

namespace daeguk::rooms {

class Eviction {
 public:
  // `pins` counts, by address, the finished matches that stay in memory for a greeting or a rematch.
  explicit Eviction(Quota& pins) : pins_(pins) {}

  void touch(Tick now) { last_used_ = now; }
  // The copy in memory is out of date, and is to go as soon as it can.
  void mark_stale() { stale_ = true; }
  bool stale() const { return stale_; }
  void loaded(Tick now);
  void evicted();

  // Takes a pin for a finished match, unless the address has too many. `keep_until` says for how long.
  std::optional<Refusal> pin(const match::Match& match, const std::string& address);
  void keep_until(Tick when) { keep_until_ = when; }

  // Never, while a timer or the AI is at work in the match.
  std::optional<Tick> due(const match::Match& match) const;

 private:
  Quota& pins_;
  Quota::Ticket pin_;
  Tick last_used_;
  Tick keep_until_;
  bool stale_ = false;
};

}  // namespace daeguk::rooms
