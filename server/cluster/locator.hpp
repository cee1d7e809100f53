// Finds the owners of matches, many in one query.
#pragma once

#include <functional>
#include <set>
#include <string>

#include "server/cluster/match_directory.hpp"
#include "server/core/timer_queue.hpp"

namespace daeguk::cluster {

class Locator {
 public:
  // Gets one of the servers that this one knows of, or `any_server`, or why there is none.
  using Found = std::function<void(const std::string& match, const Expected<Epoch>& owner)>;

  Locator(MatchDirectory& directory, Access access, const MessageBus& bus, TimerQueue& timers, Found found)
      : directory_(directory), access_(access), bus_(bus), timers_(timers), found_(std::move(found)) {}

  void find(const std::string& match);
  void find_later(const std::string& match);
  // A server has gone, so an answer that is on its way may name it.
  void invalidate() { valid_ = false; }

 private:
  void query();
  void resolve(const std::string& match, const Expected<MatchDirectory::Owners>& owners);
  void retry();

  MatchDirectory& directory_;
  Access access_;
  const MessageBus& bus_;
  TimerQueue& timers_;
  Found found_;
  std::set<std::string> wanted_;
  std::set<std::string> postponed_;
  Timer retry_timer_{timers_, [this] { retry(); }};
  bool querying_ = false;
  bool valid_ = true;
};

}  // namespace daeguk::cluster
