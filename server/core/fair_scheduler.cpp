#include "server/core/fair_scheduler.hpp"

namespace daeguk {

void FairScheduler::defer(const std::string& client, Work work) {
  waiting_.push(client, std::move(work));
  post_turn();
}

void FairScheduler::post_turn() {
  if (!std::exchange(posted_, true)) post_([this] { take_turn(); });
}

void FairScheduler::take_turn() {
  begin_handler();
  for (bool first = true; !waiting_.empty() && (first || !should_yield()); first = false) waiting_.pop()();
  spent_ = {};
  posted_ = false;
  if (!waiting_.empty()) post_turn();
}

}  // namespace daeguk
