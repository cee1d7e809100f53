// Pondering in the pool: when it starts, when it gives way, and its hand-over to the next turn. CI also runs
// these under ThreadSanitizer.
#include <algorithm>
#include <list>
#include <ostream>

#include "engine/reverse_chess/engine.hpp"
#include "shared-rules/random.hpp"
#include "tests/server/analysis/pool_fixture.hpp"

namespace daeguk::analysis {
namespace {

const Level pondering_level{.name = "pondering", .deep = true, .strength = {.time = 3s}, .ponders_for = 30s};

Job ponder_job(std::uint64_t id, const std::stop_token& stop = {}) {
  return {.level = &pondering_level, .seed = id, .purpose = Purpose::pondering, .stop = stop};
}

TEST_CASE_FIXTURE(PoolFixture, "pondering has a time of its own, and gives its worker up to a turn") {
  submit(ponder_job(1));
  CHECK(started.receive()->strength.time == 30s);
  CHECK(pool->waiting() == 0);
  submit({.seed = 2, .purpose = Purpose::turn});
  CHECK(started.receive()->id == 2);
}

TEST_CASE_FIXTURE(PoolFixture, "pondering gives its core up to work in the other groups too") {
  submit(ponder_job(1));
  started.receive();
  SUBCASE("a quick search") { submit({.level = &quick_level, .seed = 2}); }
  SUBCASE("an analysis") {
    submit({.purpose = Purpose::analysis, .analyse = [](const std::stop_token&) {}});
  }
  run_posted();
  run_posted();
  CHECK(answered.find('1') != std::string::npos);
}

TEST_CASE_FIXTURE(PoolFixture,
                  "pondering is dropped while no worker is idle, and starts as soon as one has answered") {
  occupy_deep_worker();
  submit(ponder_job(1));
  finish(1);
  submit(ponder_job(2));
  submit(ponder_job(3));
  finish(1);
  submit(ponder_job(4));
  finish(1);
  CHECK(answered == "024");
}

TEST_CASE_FIXTURE(PoolFixture, "a turn that ends its own seat's pondering leaves another seat's alone") {
  pool.emplace(SearchPool::Settings{.threads = 2}, post(), std::bind_front(&PoolFixture::search, this));
  const std::stop_source own;
  submit(ponder_job(1));
  const std::stop_token other = started.receive()->stop;
  submit(ponder_job(2, own.get_token()));
  started.receive();

  own.request_stop();
  submit({.seed = 3, .purpose = Purpose::turn});
  CHECK_FALSE(other.stop_requested());
  submit({.seed = 4, .purpose = Purpose::turn});
  CHECK(other.stop_requested());
}

// The nodes that a seat's turn takes at the start, to a fixed depth.
std::uint64_t nodes_searched(EngineSessions& sessions, std::optional<std::uint64_t> session_key) {
  const rules::GameType* game = reverse_chess::engine.game;
  const Job job{.game = game,
                .table = std::move(*game->open({})),
                .purpose = Purpose::turn,
                .session_key = session_key};
  return sessions.run(job, {.depth = 5}, {}).nodes;
}

TEST_CASE("a seat builds on its own earlier searches, until more recent seats evict it") {
  EngineSessions sessions(2);
  const std::uint64_t afresh = nodes_searched(sessions, std::nullopt);
  const std::uint64_t first = nodes_searched(sessions, 1);
  CHECK(nodes_searched(sessions, std::nullopt) == afresh);
  CHECK(nodes_searched(sessions, 2) == first);
  CHECK(nodes_searched(sessions, 1) < first);
  CHECK(nodes_searched(sessions, 3) == first);
  CHECK(nodes_searched(sessions, 1) < first);
  CHECK(nodes_searched(sessions, 2) == first);
}

// The AI against random moves, with the jobs that AiPlayer would send. Pondering never ends by itself.
class PonderingMatch {
 public:
  PonderingMatch(SearchPool& pool, std::uint64_t session_key)
      : pool_(pool), session_key_(session_key), random_(session_key) {
    next();
  }

  bool over() const { return table_->outcome().has_value(); }
  void let_opponent_move() {
    if (!over() && table_->to_move() == Side::second) play(random_.pick(*table_->legal_moves()));
  }
  bool thinking() const { return !over() && table_->to_move() == Side::first; }

 private:
  void play(const std::string& move) {
    REQUIRE(table_->check(move));
    REQUIRE(table_->play(move));
    next();
  }

  void next() {
    static const Level turn{.deep = true, .strength = {.nodes = 4000}};
    static const Level endless{.deep = true, .ponders_for = 24h};
    std::exchange(stop_, {}).request_stop();
    if (over()) return;
    const bool ours = thinking();
    pool_.submit({.game = reverse_chess::engine.game,
                  .table = table_->clone(),
                  .level = ours ? &turn : &endless,
                  .purpose = ours ? Purpose::turn : Purpose::pondering,
                  .stop = stop_.get_token(),
                  .session_key = session_key_},
                 [this, ours](const Answer& answer) {
                   if (ours) play(answer.move);
                 });
  }

  SearchPool& pool_;
  std::uint64_t session_key_;
  Random random_;
  std::unique_ptr<rules::Table> table_ = std::move(*reverse_chess::engine.game->open({}));
  std::stop_source stop_;
};

TEST_CASE_FIXTURE(PoolFixture,
                  "real matches ponder side by side, and every turn is answered with a legal move") {
  pool.emplace(SearchPool::Settings{.threads = 3}, post());
  std::list<PonderingMatch> matches;
  for (std::uint64_t session_key = 1; session_key <= 4; ++session_key)
    matches.emplace_back(*pool, session_key);
  // Opponents move now and then, so some seats ponder while others think.
  for (Random random(1); !std::ranges::all_of(matches, &PonderingMatch::over);) {
    if (std::ranges::any_of(matches, &PonderingMatch::thinking)) run_posted();
    for (PonderingMatch& match : matches) {
      if (random.chance(25)) match.let_opponent_move();
    }
  }
  pool.reset();
}

}  // namespace
}  // namespace daeguk::analysis
