#include "server/study/match_indexer.hpp"

namespace daeguk::study {
namespace {

constexpr Millis idle_interval = std::chrono::seconds(1);
constexpr Millis backlog_interval{100};  // Leaves the writer to the moves for most of the time.

}  // namespace

MatchIndexer::MatchIndexer(store::LibraryStore& library, TimerQueue& timers)
    : library_(library), timers_(timers) {
  timer_.set(timers_.now().tick + idle_interval);
}

void MatchIndexer::index() {
  library_.index_matches([this](const Expected<bool>& found_any) {
    timer_.set(timers_.now().tick + (found_any && *found_any ? backlog_interval : idle_interval));
  });
}

}  // namespace daeguk::study
