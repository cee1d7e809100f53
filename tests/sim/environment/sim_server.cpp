#include "tests/sim/environment/sim_server.hpp"

#include <utility>

#include "server/hub/resolve.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/sim/generators.hpp"

namespace daeguk::sim {

Machine::Machine(Timeline& timeline, Disk& disk, Census& census, const Limits& limits, Onlooker& onlooker)
    : timeline_(timeline), disk_(disk), census_(census), limits_(limits), onlooker_(onlooker) {}

Machine::~Machine() { kill(); }

void Machine::start(const std::string& database) {
  const store::Hooks hooks{
      .post = [this](std::function<void()> answer) { running_->answers.push_back(std::move(answer)); },
      .report = [this](const std::string& fault) { store_faults_.push_back(fault); },
      .schedule =
          [this](store::Connection::Mode mode, std::function<void()> turn) {
            Thread& thread = mode == store::Connection::Mode::write ? writer_ : readers_;
            thread.turns.push_back(std::move(turn));
            start_turn(thread);
          }};
  store_ = std::make_unique<store::SqliteStore>(database, store::Calendar("Asia/Seoul"), limits_, now().utc,
                                                hooks);
  hub_.emplace(hub::Ports{*this, *store_, *this, [this] { return timeline_.luck.next(); }, limits_},
               hub::Defaults{});
}

void Machine::kill() {
  disk_.fail(Disk::Fault::dead);
  ++life_;
  searches_ = 0;
  writer_ = {};
  readers_ = {};
  store_faults_.clear();
  hub_.reset();
  store_.reset();
}

store::Queries& Machine::queries() { return *store_; }

Machine::Commit Machine::commit() const {
  if (!writer_.busy) return Commit::none;
  return writer_.answers.empty() ? Commit::waiting : Commit::unanswered;
}

void Machine::later(Millis delay, std::function<void()> step) {
  timeline_.after(delay, [this, life = life_, step = std::move(step)] {
    if (life == life_) step();
  });
}

void Machine::wake_at(Tick when) {
  later(when - timeline_.tick(), [this, alarm = ++alarm_] {
    if (alarm == alarm_) hub_->on_time();
  });
}

void Machine::report(const std::string& fault) { throw Violation{"the hub reports a fault: " + fault}; }

void Machine::submit(analysis::Job job, std::function<void(analysis::Answer)> done) {
  if (job.purpose == analysis::Purpose::pondering) return;
  const Millis wait = timeline_.up_to(pace.search);
  const analysis::Answer answer{any_move(*job.game, *job.table, timeline_.luck), timeline_.up_to(wait)};
  ++searches_;
  later(wait, [this, answer, stop = job.stop, done = std::move(done)] {
    --searches_;
    timeline_.note("a search finds ", answer.move, stop.stop_requested() ? ", too late" : "");
    stop.stop_requested() ? census_.count(Seen::late_search) : done(answer);
  });
}

void Machine::start_turn(Thread& thread) {
  if (thread.busy || thread.turns.empty()) return;
  thread.busy = true;
  later(timeline_.up_to(&thread == &writer_ ? pace.write : pace.read),
        [this, &thread] { take_turn(thread); });
}

void Machine::take_turn(Thread& thread) {
  const bool writes = &thread == &writer_;
  const std::int64_t failures = disk_.failures();
  running_ = &thread;
  thread.turns.front()();
  thread.turns.pop_front();
  if (disk_.dead()) return;
  thread.failed = disk_.failures() != failures;
  thread.commits_before = commits_answered_;
  timeline_.note("the store ", thread.failed ? "fails to " : "has its turn to ", writes ? "write" : "read");
  for (const std::string& fault : std::exchange(store_faults_, {}))
    require(thread.failed && fault.starts_with("the database failed"), "the store reports a fault: ", fault);
  if (thread.failed) {
    census_.count(writes ? Seen::failed_commit : Seen::failed_read);
    onlooker_.failed();
  }
  if (writes) onlooker_.written();
  // A commit's time goes before it shows, and a read's after it has taken its snapshot.
  later(timeline_.up_to(writes ? pace.write / 4 : pace.read), [this, &thread] { hand_over(thread); });
}

void Machine::hand_over(Thread& thread) {
  const bool writes = &thread == &writer_;
  if (!writes && thread.commits_before != commits_answered_) census_.count(Seen::read_overtaken);
  if (writes) onlooker_.answering();
  hearing_of_failure_ = thread.failed;
  for (const auto& answer : std::exchange(thread.answers, {})) answer();
  hearing_of_failure_ = false;
  if (writes) {
    ++commits_answered_;
    onlooker_.answered();
  }
  thread.busy = false;
  start_turn(thread);
}

}  // namespace daeguk::sim
