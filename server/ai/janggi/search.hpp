// Alpha-beta search below the root, on the same rules that judge a match.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "server/ai/best_lines.hpp"
#include "server/ai/budget.hpp"
#include "server/ai/janggi/ordering.hpp"
#include "server/ai/janggi/variant.hpp"
#include "server/ai/transpositions.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::ai::janggi {

// With `exact`, nothing is skipped on a guess, and a score is the one that minimax would give.
enum class Pruning : std::uint8_t { exact, selective };

class Search {
 public:
  using Move = daeguk::janggi::Move;

  // With a table of its own, so that its move never depends on what was searched before.
  Search(Game game, int max_depth, Budget& budget, Pruning pruning = Pruning::selective);
  // With a table that other searches fill too, earlier or at the same time.
  Search(Game game, const Endings& endings, Transpositions<Move>& table, Budget& budget);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  // See ai::Tree. The move is legal where the search stands.
  Score score_move(Move move, int depth, Score alpha, Score beta);
  // The best play after the move last scored, if its score was exact.
  std::span<const Move> replies() const { return best_lines_.from(1); }

 private:
  // One position's search: its window, and the best found so far.
  struct Node {
    int depth;
    Score alpha;
    Score beta;
    Score best = -infinite;
    Move best_move{};
    int tried = 0;
  };

  Score visit(int depth, Score alpha, Score beta);
  Score search(int depth, Score alpha, Score beta);
  Score quiesce(Score alpha, Score beta);

  std::optional<Score> score_of_ending();
  Score win_by_passing();
  bool is_settled_by(const Finding<Move>& known, const Node& node) const;
  std::optional<Score> refute_by_passing(const Node& node);
  void try_moves(Node& node, Move remembered);
  bool try_move(Node& node, Move move);
  bool fails_shallow_look(Node& node, Move move);
  bool is_hopeless(Move capture, Score alpha) const;

  std::uint64_t table_key() const;
  Score estimate() const { return evaluation_.for_side(game_.to_move()); }
  // The side to move cannot simply let the position stand.
  bool must_answer() const { return game_.in_check() || faces_bikjang(game_.position(), game_.rule_set()); }

  Game game_;
  Endings endings_;
  Budget& budget_;
  bool selective_;
  Evaluation evaluation_;
  Ordering ordering_;
  std::optional<Transpositions<Move>> own_table_;
  Transpositions<Move>& table_;
  int ply_ = 0;
  std::uint64_t repetitions_met_ = 0;
  BestLines<Move> best_lines_;
};

}  // namespace daeguk::ai::janggi
