#include "engine/review.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <tuple>
#include <utility>

namespace daeguk::engine {
namespace {

using Table = std::unique_ptr<rules::Table>;

Table after(const rules::Table& table, const std::string& move) {
  Table next = table.clone();
  std::ignore = next->play(move);
  return next;
}

int chances_of(Side side, const Assessment& assessment) {
  return side == Side::first ? assessment.chances : 100 - assessment.chances;
}

class Reviewer {
 public:
  Reviewer(const Engine& engine, const GameLine& line, StopSignal stop)
      : engine_(engine), scale_(*engine.analysis.review), line_(line), stop_(stop) {
    const Table table = start();
    plays_past_an_ending_ = std::ranges::any_of(
        line.moves, [&](const std::string& move) { return table->outcome() || !table->play(move); });
  }

  Table start() const { return std::move(*line_.game->open({line_.rules, line_.position})); }

  Assessment assess(const rules::Table& table) const { return search(*as_judged(table)); }

  std::optional<Explanation> explain(const std::string& move, const rules::Table& table,
                                     const std::string& best) const {
    const auto explain_move = engine_.analysis.explain;
    return explain_move != nullptr ? explain_move(*as_judged(table), move, best) : std::nullopt;
  }

  // A move is blamed only for what the best move would have kept. When trouble was just beyond the search's
  // horizon, every move loses ground, so the best move is searched one ply deeper too, as the one played was.
  int loss_by(const std::string& move, const rules::Table& table, const Assessment& before,
              const Assessment& next) const {
    if (!before.best || before.best == move) return 0;
    const Side mover = table.to_move();
    const int loss = std::max(chances_of(mover, before) - chances_of(mover, next), 0);
    if (!mark_for(loss)) return loss;
    const int kept = chances_of(mover, assess(*after(table, *before.best)));
    return std::clamp(kept - chances_of(mover, next), 0, loss);
  }

 private:
  // Where the players went on past an ending, our rules on repetition and length were not theirs, so each
  // position is judged with no history.
  Table as_judged(const rules::Table& table) const {
    if (!plays_past_an_ending_) return table.clone();
    auto alone = line_.game->open({line_.rules, table.position()});
    return alone ? std::move(*alone) : table.clone();
  }

  Assessment search(const rules::Table& table) const {
    if (const auto ending = table.outcome()) {
      Assessment over = scored(ending->winner ? mate_at(0) : 0, ending->winner.value_or(Side::first));
      over.ending = ending;
      return over;
    }
    // The engine plays an only move without a search, so its score would be a shallow one.
    if (const auto moves = table.legal_moves(); moves && moves->size() == 1)
      return forced(table, moves->front());
    SearchResult choice = engine_.think(table, {.nodes = scale_.nodes}, 0, stop_);
    Assessment found = scored(choice.depth > 0 ? choice.score : 0, table.to_move());
    found.best = std::move(choice.move);
    return found;
  }

  Assessment forced(const rules::Table& table, const std::string& move) const {
    const Table next = after(table, move);
    Assessment found = search(*next);
    // An ending that leaves nobody in check is no mate, and scores just below one.
    const Score cost = ply_cost + (found.ending && !next->in_check() ? mate_at(0) - points_win_at(0) : 0);
    if (is_decisive(found.score)) found.score += found.score > 0 ? -cost : cost;
    return {.score = found.score, .chances = found.chances, .best = move};
  }

  Assessment scored(Score score, Side side) const {
    const Score for_first = side == Side::first ? score : -score;
    return {for_first, winning_chances(for_first, scale_.sigmoid_scale)};
  }

  const Engine& engine_;
  ReviewScale scale_;
  const GameLine& line_;
  StopSignal stop_;
  bool plays_past_an_ending_ = false;
};

}  // namespace

int winning_chances(Score score, Score sigmoid_scale) {
  if (is_decisive(score)) return score > 0 ? 100 : 0;
  const double chances = 100 / (1 + std::exp(-static_cast<double>(score) / sigmoid_scale));
  return std::clamp(static_cast<int>(std::lround(chances)), 1, 99);
}

std::vector<ReviewedPly> review(const Engine& engine, const GameLine& line, std::size_t from,
                                std::size_t count, StopSignal stop) {
  const Reviewer reviewer(engine, line, stop);
  Table table = reviewer.start();
  for (std::size_t ply = 0; ply < from; ++ply) std::ignore = table->play(line.moves[ply]);

  std::vector<ReviewedPly> plies;
  Assessment here = reviewer.assess(*table);
  for (std::size_t ply = from; ply < from + count && !stop.stop_requested(); ++ply) {
    if (ply == line.moves.size()) {
      plies.push_back({table->to_move(), std::move(here)});
      break;
    }
    Table next = after(*table, line.moves[ply]);
    Assessment there = reviewer.assess(*next);
    const int loss = reviewer.loss_by(line.moves[ply], *table, here, there);
    auto explanation = mark_for(loss) ? reviewer.explain(line.moves[ply], *table, *here.best) : std::nullopt;
    plies.push_back({table->to_move(), std::exchange(here, std::move(there)), loss, std::move(explanation)});
    table = std::move(next);
  }
  return plies;
}

}  // namespace daeguk::engine
