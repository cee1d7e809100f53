// Adds rated matches to the explorer a moment after they end.
#pragma once

#include "server/core/timer_queue.hpp"
#include "server/store/study/library_store.hpp"

namespace daeguk::study {

class MatchIndexer {
 public:
  MatchIndexer(store::LibraryStore& library, TimerQueue& timers);

 private:
  void index();

  store::LibraryStore& library_;
  TimerQueue& timers_;
  Timer timer_{timers_, [this] { index(); }};
};

}  // namespace daeguk::study
