#include "server/app/uci/search_thread.hpp"

#include <algorithm>
#include <utility>

#include "engine/janggi/nnue/psqt.hpp"

namespace daeguk::app::uci {
namespace {

using engine::janggi::Progress;
using std::to_string;

int moves_to_end(engine::Score score) { return (engine::plies_to_end(score) + 1) / 2; }

// A soldier is the protocol's pawn. A win on points is a mate, as it is in Fairy-Stockfish.
std::string score_text(engine::Score score) {
  if (engine::is_decided(score))
    return "mate " + to_string(score > 0 ? moves_to_end(score) : -moves_to_end(score));
  return "cp " + to_string(score * 100 / engine::janggi::value_of(janggi::Kind::soldier));
}

std::string info_line(const Progress& progress, std::size_t rank, milliseconds elapsed) {
  const engine::janggi::Variation& line = progress.lines[rank];
  const std::uint64_t speed = progress.nodes * 1000 / std::max<std::uint64_t>(elapsed.count(), 1);
  std::string text = "info depth " + to_string(line.depth) + " multipv " + to_string(rank + 1) + " score " +
                     score_text(line.score) + " nodes " + to_string(progress.nodes) + " nps " +
                     to_string(speed) + " time " + to_string(elapsed.count()) + " pv";
  for (const janggi::Move move : line.moves) text += ' ' + to_text(move);
  return text;
}

std::string best_move_line(const std::vector<janggi::Move>& line) {
  if (line.empty()) return "bestmove (none)";
  return "bestmove " + to_text(line[0]) + (line.size() > 1 ? " ponder " + to_text(line[1]) : "");
}

}  // namespace

Thinking::Thinking(engine::janggi::Assignment assignment, const Go& go, std::optional<TimePlan> plan,
                   engine::janggi::Memory& memory, Say say)
    : assignment_(std::move(assignment)),
      go_(go),
      plan_(plan),
      say_(std::move(say)),
      on_the_clock_since_(go.ponder ? std::nullopt : std::optional(start_)),
      timer_([this] { keep_time(); }),
      searcher_([this, &memory] { think(memory); }) {}

Thinking::~Thinking() {
  stop_.request_stop();
  const std::scoped_lock lock(mutex_);
  dismissed_ = true;
  changed_.notify_all();
}

void Thinking::ponder_hit() {
  const std::scoped_lock lock(mutex_);
  if (!on_the_clock_since_) on_the_clock_since_ = Clock::now();
  changed_.notify_all();
}

void Thinking::finish_if_limited() {
  std::unique_lock lock(mutex_);
  const bool limited = plan_ || go_.depth || go_.mate || assignment_.strength.nodes;
  if (limited && !go_.infinite && on_the_clock_since_) changed_.wait(lock, [this] { return answered_; });
}

void Thinking::think(engine::janggi::Memory& memory) {
  std::vector<janggi::Move> line;
  if (assignment_.moves.empty()) {
    say_("info depth 0 score mate 0");
  } else {
    line = search_in_parallel(assignment_, memory, stop_.get_token(),
                              [this](const Progress& progress) { report(progress); });
  }
  // Under `infinite` and `ponder`, the protocol forbids a move until it is asked for, even if it mates.
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return dismissed_ || (on_the_clock_since_ && !go_.infinite); });
  say_(best_move_line(line));
  answered_ = true;
  changed_.notify_all();
}

void Thinking::report(const Progress& progress) {
  const auto elapsed = std::chrono::floor<milliseconds>(Clock::now() - start_);
  for (std::size_t rank = 0; rank < progress.lines.size(); ++rank) say_(info_line(progress, rank, elapsed));
  if (has_enough(progress, elapsed)) stop_.request_stop();
}

// Time spent pondering counts towards what is enough, and so is saved on the clock.
bool Thinking::has_enough(const Progress& progress, milliseconds elapsed) {
  if (go_.mate && !progress.lines.empty()) {
    const engine::Score best = progress.lines.front().score;
    if (best > engine::max_estimate && moves_to_end(best) <= *go_.mate) return true;
  }
  const std::scoped_lock lock(mutex_);
  return plan_ && on_the_clock_since_ && elapsed >= plan_->enough;
}

void Thinking::keep_time() {
  if (!plan_) return;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return dismissed_ || on_the_clock_since_; });
  if (dismissed_) return;
  changed_.wait_until(lock, *on_the_clock_since_ + plan_->most, [this] { return dismissed_; });
  stop_.request_stop();
}

}  // namespace daeguk::app::uci
