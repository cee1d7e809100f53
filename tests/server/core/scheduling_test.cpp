// How the I/O thread's time is shared and watched, and how many cores there are to share.
#include <thread>
#include <vector>

#include <sched.h>

#include "server/core/fair_scheduler.hpp"
#include "server/core/stall_detector.hpp"
#include "server/core/usable_cores.hpp"
#include "tests/server/support.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::test {
namespace {

struct Scheduling {
  void run(const std::string& client, const std::string& name, FairScheduler::Duration takes) {
    scheduler.run(client, [this, name, takes] {
      done += name;
      time += takes;
    });
  }

  // Gives what has been done since the last turn of the loop, and in this one.
  std::string next_turn() {
    done += '|';
    for (const FairScheduler::Work& work : std::exchange(posted, {})) work();
    return std::exchange(done, {});
  }

  FairScheduler::Duration time{};
  std::string done;
  std::vector<FairScheduler::Work> posted;
  FairScheduler scheduler{[this](FairScheduler::Work work) { posted.push_back(std::move(work)); },
                          [this] { return time; }};
};

// A process's view of /proc and /sys.
struct CgroupFiles {
  void put(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((root / name).parent_path());
    root.write(name, text);
  }
  std::optional<std::size_t> cores() const { return cgroup_cores(root / ""); }

  Scratch root;
};

}  // namespace

TEST_CASE_FIXTURE(Scheduling,
                  "work runs at once until a time slice is spent, and then round-robin by client") {
  for (const char* name : {"1", "2", "3", "4", "5", "6"}) run("greedy", name, 1ms);
  run("other", "x", 1ms);
  CHECK(next_turn() == "12|3x");
  CHECK(next_turn() == "|45");
  CHECK(next_turn() == "|6");
  run("other", "y", 1ms);
  CHECK(next_turn() == "y|");
}

TEST_CASE_FIXTURE(Scheduling, "work that is longer than a time slice has a turn of the loop to itself") {
  for (const char* name : {"1", "2", "3"}) run("greedy", name, 10ms);
  CHECK(next_turn() == "1|2");
  CHECK(next_turn() == "|3");
  CHECK(posted.empty());
}

TEST_CASE_FIXTURE(Scheduling, "a handler is told to yield once it has had its time slice") {
  scheduler.begin_handler();
  time += FairScheduler::time_slice - 1ns;
  CHECK(!scheduler.should_yield());
  time += 1ns;
  CHECK(scheduler.should_yield());
  scheduler.defer("any", [this] { done += scheduler.should_yield() ? "no time" : "time"; });
  CHECK(next_turn() == "|time");
}

TEST_CASE("a stall counts from the last tick, as soon as it is over, and once") {
  const Tick start(1h);
  StallDetector stalls(start);
  CHECK(stalls.tick(start + 99ms) == 49ms);
  CHECK(stalls.stalled_for(start + 99ms) == 0ms);
  CHECK(stalls.stalled_for(start + 3099ms) == 3s);
  CHECK(stalls.tick(start + 3099ms) == 2950ms);
  CHECK(stalls.tick(start + 3149ms) == 0ms);
  CHECK(stalls.stalled_for(start + 3150ms) == 3s);
}

TEST_CASE_FIXTURE(CgroupFiles, "the CPU limit is the tightest of a cgroup's and its ancestors', rounded up") {
  CHECK(!cores());
  put("proc/self/cgroup", "0::/system.slice/daeguk.service\n");
  put("sys/fs/cgroup/system.slice/daeguk.service/cpu.max", "max 100000\n");
  CHECK(!cores());
  put("sys/fs/cgroup/system.slice/cpu.max", "250000 100000\n");
  CHECK(cores() == 3);
  put("sys/fs/cgroup/system.slice/daeguk.service/cpu.max", "50000 100000\n");
  CHECK(cores() == 1);
}

TEST_CASE_FIXTURE(CgroupFiles, "a version 1 container has its limit at the root of the mount") {
  put("proc/self/cgroup", "5:cpuset:/docker/abc\n4:cpu,cpuacct:/docker/abc\n");
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  CHECK(!cores());
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
  CHECK(cores() == 2);
}

TEST_CASE("a thread that may run on one core has one to use") {
  std::size_t cores = 0;
  std::jthread([&] {
    cpu_set_t mask{};
    CPU_SET(sched_getcpu(), &mask);
    if (sched_setaffinity(0, sizeof mask, &mask) == 0) cores = usable_cores();
  }).join();
  CHECK(cores == 1);
}

}  // namespace daeguk::test
