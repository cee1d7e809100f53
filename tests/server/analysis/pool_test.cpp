// The pool's groups, its order of work, and stopping.
#include <vector>

#include "tests/server/analysis/pool_fixture.hpp"

namespace daeguk::analysis {
namespace {

TEST_CASE_FIXTURE(PoolFixture, "a quick level is answered while the deep group is busy and full") {
  occupy_deep_worker();
  submit({.seed = 1});
  CHECK_FALSE(pool->overloaded({.level = &deep_level}));
  submit({.seed = 2});
  CHECK(pool->overloaded({.level = &deep_level}));
  CHECK_FALSE(pool->overloaded({.level = &quick_level}));

  submit({.level = &quick_level, .seed = 3});
  run_posted();
  CHECK(answered == "3");
  CHECK(pool->waiting() == 2);
}

TEST_CASE_FIXTURE(PoolFixture, "turns and advice alternate, and clients take turns") {
  occupy_deep_worker();
  for (const std::uint64_t seed : {1, 2}) submit({.seed = seed, .purpose = Purpose::advice, .client = "a"});
  for (const std::uint64_t seed : {3, 4}) submit({.seed = seed, .purpose = Purpose::turn, .client = "a"});
  submit({.seed = 5, .purpose = Purpose::turn, .client = "b"});
  finish(6);
  CHECK(answered == "031524");
}

TEST_CASE_FIXTURE(PoolFixture, "a hint starts while the deep group is busy and full") {
  occupy_deep_worker();
  for (int job = 0; job < 20; ++job) submit({.seed = 1, .purpose = Purpose::turn});
  CHECK_FALSE(pool->overloaded({.level = &deep_level, .purpose = Purpose::hint}));
  submit({.seed = 2, .time_cap = 1500ms, .purpose = Purpose::hint});
  const Started hint = *started.receive();
  CHECK(hint.id == 2);
  CHECK(hint.strength.time == 1500ms);
  pool.reset();
}

TEST_CASE_FIXTURE(PoolFixture,
                  "analysis fills no group but its own, and yields the processor to every search") {
  Channel<int> niceness;
  const auto endless = [&](const std::stop_token& stop) {
    niceness.send(getpriority(PRIO_PROCESS, 0));
    Channel<bool>().receive(stop);
  };
  submit({.purpose = Purpose::analysis, .analyse = endless});
  const int lowest = *niceness.receive();
  submit({.purpose = Purpose::analysis, .analyse = endless});
  CHECK_FALSE(pool->overloaded({.purpose = Purpose::analysis}));
  submit({.purpose = Purpose::analysis, .analyse = endless});
  CHECK(pool->overloaded({.purpose = Purpose::analysis}));
  CHECK_FALSE(pool->overloaded({.level = &deep_level}));

  submit({.seed = 7});
  CHECK(started.receive()->niceness <= lowest);
  finish(1);
  CHECK(answered == "7");
  pool.reset();
}

TEST_CASE_FIXTURE(PoolFixture, "a stopped job leaves the queue at once") {
  occupy_deep_worker();
  const std::stop_source stop;
  submit({.seed = 1, .stop = stop.get_token()});
  submit({.seed = 2});
  stop.request_stop();
  submit({.seed = 3, .stop = stop.get_token()});
  CHECK(pool->waiting() == 1);
  run_posted();
  run_posted();
  finish(2);
  CHECK(answered == "02");
}

TEST_CASE_FIXTURE(PoolFixture, "a stopped search frees its worker, and gives no answer") {
  const std::stop_source stop;
  occupy_deep_worker(stop.get_token());
  submit({.seed = 1});
  stop.request_stop();
  run_posted();
  finish(1);
  CHECK(answered == "1");
}

TEST_CASE_FIXTURE(PoolFixture, "an answer on its way is dropped if its job is stopped first") {
  const std::stop_source stop;
  submit({.level = &quick_level, .stop = stop.get_token()});
  const auto deliver = *posted.receive();
  stop.request_stop();
  deliver();
  CHECK(answered.empty());
}

TEST_CASE_FIXTURE(PoolFixture, "destroying the pool stops its searches, and nothing is answered afterwards") {
  const std::stop_source outlives_the_pool;
  occupy_deep_worker();
  submit({.seed = 1, .stop = outlives_the_pool.get_token()});
  pool.reset();
  outlives_the_pool.request_stop();
  run_posted();
  CHECK(answered.empty());
}

TEST_CASE_FIXTURE(PoolFixture, "a timed level thinks less while others wait, and never past a job's cap") {
  occupy_deep_worker();
  for (int job = 0; job < 40; ++job) submit({.purpose = Purpose::turn});
  submit({.time_cap = 20ms, .purpose = Purpose::turn});
  finish(42);
  std::vector<std::int64_t> times(41);
  for (std::int64_t& time : times) time = started.receive()->strength.time->count();
  CHECK(times[0] == 100);
  CHECK(times[38] == 1000);
  CHECK(times[39] == 1500);
  CHECK(times[40] == 20);
}

#ifdef __linux__
TEST_CASE_FIXTURE(PoolFixture, "workers yield the processor to the thread that made the pool") {
  constexpr int lowest = 19;
  const int own = getpriority(PRIO_PROCESS, 0);
  submit({.level = &quick_level});
  CHECK(started.receive()->niceness >= std::min(own + 1, lowest));
}
#endif

TEST_CASE_FIXTURE(PoolFixture,
                  "a real search is answered with a legal move, and a stop ends one with no limit") {
  pool.emplace(SearchPool::Settings{.threads = 1}, post());
  const rules::GameType* game = rules::games().front();
  const auto table = std::move(*game->open({}));
  const Level endless{.name = "endless", .deep = true};
  submit({.game = game, .table = table->clone(), .level = &endless});
  submit({.game = game, .table = table->clone(), .level = levels_of(*game).usual});
  run_posted();
  CHECK(table->check(answered));
  pool.reset();
}

}  // namespace
}  // namespace daeguk::analysis
