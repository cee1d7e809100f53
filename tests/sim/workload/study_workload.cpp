#include "tests/sim/workload/study_workload.hpp"

#include "server/identity/secrets.hpp"
#include "server/store/study/library_store.hpp"
#include "server/store/study/puzzle_rows.hpp"

namespace daeguk::sim {
namespace {

// A few, so that players often meet one twice.
const std::vector<engine::puzzles::Puzzle>& few_puzzles() {
  static const auto puzzles = [] {
    auto all = engine::puzzles::parse_rows(engine::puzzles::shipped_rows()).value();
    all.resize(3);
    return all;
  }();
  return puzzles;
}

}  // namespace

void StudyWorkload::start() {
  context_.scheduler.after(context_.scheduler.random_delay(2s), [this] {
    if (stopped_) return;
    if (SimServer* server = context_.servers.random_open())
      context_.scheduler.random.chance(50) ? index_matches(*server) : attempt_puzzle(*server);
    start();
  });
}

void StudyWorkload::index_matches(SimServer& server) {
  store::LibraryStore(server.workers(), store::Calendar("Asia/Seoul"))
      .index_matches([this](const Expected<bool>& any) {
        if (any && *any) context_.coverage.hit(Probe::indexed_matches);
      });
}

void StudyWorkload::attempt_puzzle(SimServer& server) {
  Random& random = context_.scheduler.random;
  const SimUser& user = workload_.users()[random.next() % workload_.users().size()];
  const store::PuzzleAttempt attempt{identity::digest(user.token()),
                                     store::puzzle_rows::id_of(random.pick(few_puzzles())), random.chance(50),
                                     server.now().utc};
  const auto work = [attempt](store::Connection& db) {
    store::puzzle_rows::add(db, few_puzzles());
    return store::puzzle_rows::rate(db, attempt);
  };
  server.workers().writer.submit<store::RatedAttempt>(work,
                                                      [this](const Expected<store::RatedAttempt>& rated) {
                                                        if (rated && rated->is_first)
                                                          context_.coverage.hit(Probe::rated_puzzle);
                                                      });
}

}  // namespace daeguk::sim
