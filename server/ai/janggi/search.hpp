// Alpha-beta search below the root, on the same rules that judge a match.
#pragma once

#include <cstdint>
#include <optional>

#include "server/ai/budget.hpp"
#include "server/ai/janggi/ordering.hpp"
#include "server/ai/transpositions.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::ai::janggi {

// With `exact`, nothing is skipped on a guess, and a score is the one that minimax would give.
enum class Pruning : std::uint8_t { exact, selective };

class Search {
 public:
  using Move = daeguk::janggi::Move;

  Search(Game game, int max_depth, Budget& budget, Pruning pruning = Pruning::selective);

  // See ai::Tree. The move is legal where the search stands.
  Score score_move(Move move, int depth, Score alpha, Score beta);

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
  Budget& budget_;
  bool selective_;
  Evaluation evaluation_;
  Ordering ordering_;
  Transpositions<Move> table_;
  int ply_ = 0;
  std::uint64_t repetitions_met_ = 0;
};

}  // namespace daeguk::ai::janggi
