// Principal variation search, which the network's policy orders, reduces and prunes. Its leaves try a VCF.
#pragma once

#include <optional>

#include "engine/omok/parameters.hpp"
#include "engine/omok/policy_picker.hpp"
#include "engine/omok/tactics.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/transposition_table.hpp"

namespace daeguk::engine::omok {

// All that decides how well a search plays, but for its limits.
struct SearchConfig {
  const Network* network;
  SearchParameters parameters{};
};

class Search {
 public:
  struct BestMove {
    Point move;
    Score score;
  };

  Search(const Game& game, const SearchConfig& config, TranspositionTable<Point>& tt, SearchLimits& limits);

  const PatternBoard& board() const { return board_; }

  // Searches `moves`, of which at least one is legal, to a depth in plies. `best` is tried first, and is
  // replaced by each move that scores above `alpha`, so it is of use even if the limits cut the search short.
  Score search_root(PointSet moves, int depth, Score alpha, Score beta, std::optional<BestMove>& best);

 private:
  struct Node {
    int depth;  // In parts of `one_ply`.
    Score alpha;
    Score beta;
    bool cut_node = false;
    bool pv_node = beta - alpha > 1;

    bool defending = false;  // Against a three.
    PointSet moves{};
    TTEntry<Point> tt_entry{};
    std::optional<Point> excluded_move{};

    Score best_score = -infinite;
    Point best_move{};
    int move_count = 0;
  };

  Score play_and_search(Point move, Node child);
  Score search(Node& node);
  std::optional<Score> prune_node(const Node& node, Score static_eval);
  void search_moves(Node& node, const Evaluator::Evaluation& evaluation);
  Score principal_variation_search(const Node& node, PolicyMove move, int depth);
  int extension(const Node& node, Point move, const Evaluator::Evaluation& evaluation);
  bool is_pruned(const Node& node, PolicyMove move) const;
  int cost(const Node& node, Point move) const;
  int reduction(const Node& node, PolicyMove move) const;
  std::optional<Score> vcf(int ply, int& nodes_left);

  PatternBoard board_;
  Evaluator evaluator_;
  SearchParameters parameters_;
  TranspositionTable<Point>& tt_;
  SearchLimits& limits_;
  int ply_ = 0;
  int root_depth_ = 0;
};

}  // namespace daeguk::engine::omok
