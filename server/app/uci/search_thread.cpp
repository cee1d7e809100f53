#include "server/app/uci/search_thread.hpp"

#include <algorithm>
#include <utility>

#include "engine/janggi/nnue/psqt.hpp"

namespace daeguk::app::uci {
namespace {

using engine::janggi::SearchInfo;
using std::to_string;

int moves_to_end(engine::Score score) { return (engine::plies_to_end(score) + 1) / 2; }

// A soldier is the protocol's pawn. A win on points is a mate, as it is in Fairy-Stockfish.
std::string score_text(engine::Score score) {
  if (engine::is_decisive(score))
    return "mate " + to_string(score > 0 ? moves_to_end(score) : -moves_to_end(score));
  return "cp " + to_string(score * 100 / engine::janggi::value_of(janggi::Kind::soldier));
}

std::string info_line(const SearchInfo& info, std::size_t rank, milliseconds elapsed) {
  const engine::janggi::PvLine& line = info.lines[rank];
  const std::uint64_t speed = info.nodes * 1000 / std::max<std::uint64_t>(elapsed.count(), 1);
  std::string text = "info depth " + to_string(line.depth) + " multipv " + to_string(rank + 1) + " score " +
                     score_text(line.score) + " nodes " + to_string(info.nodes) + " nps " + to_string(speed) +
                     " time " + to_string(elapsed.count()) + " pv";
  for (const janggi::Move move : line.moves) text += ' ' + to_text(move);
  return text;
}

std::string best_move_line(const std::vector<janggi::Move>& line) {
  if (line.empty()) return "bestmove (none)";
  return "bestmove " + to_text(line[0]) + (line.size() > 1 ? " ponder " + to_text(line[1]) : "");
}

}  // namespace

SearchThread::SearchThread(engine::janggi::SearchRequest request, const Go& go,
                           std::optional<TimeLimits> time_limits, engine::janggi::SearchMemory& memory,
                           Send send)
    : request_(std::move(request)),
      go_(go),
      time_limits_(time_limits),
      send_(std::move(send)),
      clock_start_(go.ponder ? std::nullopt : std::optional(start_)),
      timer_(time_limits_ ? std::jthread([this] { run_timer(); }) : std::jthread()),
      thread_([this, &memory] { think(memory); }) {}

SearchThread::~SearchThread() {
  stop_.request_stop();
  const std::scoped_lock lock(mutex_);
  stop_received_ = true;
  changed_.notify_all();
}

void SearchThread::ponder_hit() {
  const std::scoped_lock lock(mutex_);
  if (!clock_start_) clock_start_ = Clock::now();
  changed_.notify_all();
}

void SearchThread::finish_if_limited() {
  std::unique_lock lock(mutex_);
  const bool limited = time_limits_ || go_.depth || go_.mate || request_.strength.nodes;
  if (limited && !go_.infinite && clock_start_) changed_.wait(lock, [this] { return best_move_sent_; });
}

void SearchThread::think(engine::janggi::SearchMemory& memory) {
  std::vector<janggi::Move> line;
  if (request_.moves.empty()) {
    send_("info depth 0 score mate 0");
  } else {
    line = lazy_smp_search(request_, memory, stop_.get_token(),
                           [this](const SearchInfo& info) { report(info); });
  }
  // Under `infinite` and `ponder`, the protocol forbids a move until it is asked for, even if it mates.
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stop_received_ || (clock_start_ && !go_.infinite); });
  send_(best_move_line(line));
  best_move_sent_ = true;
  changed_.notify_all();
}

void SearchThread::report(const SearchInfo& info) {
  const auto elapsed = std::chrono::floor<milliseconds>(Clock::now() - start_);
  for (std::size_t rank = 0; rank < info.lines.size(); ++rank) send_(info_line(info, rank, elapsed));
  if (should_stop(info, elapsed)) stop_.request_stop();
}

// Time spent pondering counts towards the optimum, and so is saved on the clock.
bool SearchThread::should_stop(const SearchInfo& info, milliseconds elapsed) {
  if (go_.mate && !info.lines.empty()) {
    const engine::Score best = info.lines.front().score;
    if (best > engine::max_eval && moves_to_end(best) <= *go_.mate) return true;
  }
  const std::scoped_lock lock(mutex_);
  return time_limits_ && clock_start_ && elapsed >= time_limits_->optimum;
}

void SearchThread::run_timer() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stop_received_ || clock_start_; });
  if (stop_received_) return;
  changed_.wait_until(lock, *clock_start_ + time_limits_->maximum, [this] { return stop_received_; });
  stop_.request_stop();
}

}  // namespace daeguk::app::uci
