#include "server/study/background_miner.hpp"

#include "engine/puzzles/miner.hpp"
#include "protocol/study_requests.hpp"
#include "server/core/limits.hpp"
#include "server/core/thread_priority.hpp"

namespace daeguk::study {
namespace {

using engine::puzzles::Puzzle;

constexpr Millis poll_interval = std::chrono::seconds(5);
constexpr int niceness = 19;
// So that it takes at most a quarter of one core, also where cores are shared or paid for by use.
constexpr int rest_per_work = 3;

std::vector<Puzzle> puzzles_in(const store::MiningBatch& batch, const std::stop_token& stop) {
  std::vector<Puzzle> found;
  for (const auto& game : batch.games) {
    const auto* json = std::get_if<std::string>(&game);
    const auto record = json != nullptr ? protocol::parse_record(*json, Limits{}.max_nesting, {})
                                        : std::get<records::Record>(game);
    if (!record || stop.stop_requested()) continue;
    const engine::GameLine line{rules::find_game(record->game), record->rules, record->position,
                                record->moves};
    std::ranges::move(engine::puzzles::mine(line, stop), std::back_inserter(found));
  }
  return found;
}

}  // namespace

BackgroundMiner::BackgroundMiner(store::PuzzleStore& puzzles, TimerQueue& timers, Post post)
    : puzzles_(puzzles), timers_(timers), post_(std::move(post)) {
  rest(poll_interval);
}

void BackgroundMiner::fetch_batch() {
  puzzles_.next_batch([this](Expected<std::optional<store::MiningBatch>> batch) {
    batch && *batch ? mine(std::move(**batch)) : rest(poll_interval);
  });
}

void BackgroundMiner::mine(store::MiningBatch batch) {
  thread_ =
      std::jthread([this, batch = std::move(batch), began = timers_.now().tick](const std::stop_token& stop) {
        lower_priority(niceness);
        std::vector<Puzzle> found = puzzles_in(batch, stop);
        if (stop.stop_requested()) return;
        post_([this, batch, began, found = std::move(found)] {
          puzzles_.finish_batch(batch, found, [this, began](const Expected<Nothing>& stored) {
            rest(stored ? (timers_.now().tick - began) * rest_per_work : poll_interval);
          });
        });
      });
}

}  // namespace daeguk::study
