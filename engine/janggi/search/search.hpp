// Alpha-beta (principal variation search) below the root, on the same rules that judge a match.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/janggi/nnue/evaluator.hpp"
#include "engine/janggi/search/correction_history.hpp"
#include "engine/janggi/search/evaluation_cache.hpp"
#include "engine/janggi/search/move_picker.hpp"
#include "engine/janggi/search/node.hpp"
#include "engine/janggi/variant.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/pv_table.hpp"

namespace daeguk::engine::janggi {

// What each search thread keeps for itself. The transposition table may be shared.
struct ThreadData {
  explicit ThreadData(const SearchFeatures& features) : history(features) {}

  History history;
  CorrectionHistory correction_history;
  std::optional<EvaluationCache> evaluations;  // From the first search that has a network.
};

class Search {
 public:
  // Other searches may fill the transposition table too, earlier or at the same time.
  Search(Game game, const Endings& endings, const SearchConfig& config, TranspositionTable<Move>& tt,
         ThreadData& thread_data, SearchLimits& limits);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  const Game& game() const { return game_; }
  const SearchFeatures& features() const { return features_; }
  const SearchParameters& parameters() const { return parameters_; }

  // The opponent's pieces on these squares get no reply to a root move, unless it has to evade.
  void overlook(Bitboard squares) { overlooked_ = squares; }

  // As in engine::RootSearch. The move is legal where the search stands.
  Score search_move(Move move, int depth, Score alpha, Score beta, bool cut_node = false);
  // Late move reduction: the move's score at a reduced depth, if that fails low.
  std::optional<Score> reduced_search(const Node& node, const MoveInfo& info, int depth);
  // Of the root move last searched, if its score was exact.
  std::span<const Move> pv_after_root_move() const { return pv_.line(1); }
  // The longest line so far, in plies.
  int selective_depth() const { return selective_depth_; }

 private:
  // The search stack has one for each ply from the root to the present node.
  struct StackEntry {
    Score static_eval = -infinite;
    Move killer{};
    PieceToHistory* continuation = nullptr;  // Of the move being searched.
    int cutoffs = 0;                         // Beta cutoffs at this ply, under the node two plies up.
    bool is_null_move = false;               // That move is a null move: a pass that offers no ending.
  };

  // search.cpp: alpha-beta itself.
  Score enter_node(Node node);
  std::optional<Score> terminal_score();
  Score by_passing(Score score);
  Score evaluate();
  std::uint64_t evaluation_key() const;
  Score search(Node& node);
  Score quiescence(Node& node);
  void search_moves(Node& node);
  Score principal_variation_search(Node& node, const MoveInfo& info, int depth);
  bool update_best(Node& node, Move move, Score score);
  bool tt_cutoff(const Node& node) const;
  void set_static_eval(Node& node);
  void update_histories(const Node& node, const MoveList& searched);
  void reward_last_move(const Node& node);
  void store(const Node& node, Bound bound, Move move);
  void update_correction_history(const Node& node, Bound bound);
  std::uint64_t tt_key() const;

  // pruning.cpp: pruning, reductions and extensions.
  std::optional<Score> prune_node(Node& node);
  std::optional<Score> null_move_search(const Node& node);
  std::optional<Score> probcut(const Node& node);
  bool prune_move(Node& node, const MoveInfo& info, MovePicker& picker) const;
  bool prune_quiescence_move(Node& node, Move move, MovePicker& picker) const;
  std::optional<int> singular_extension(Node& node, Move move);
  Score search_excluding_tt_move(const Node& node, Score singular_beta);

  StackEntry& stack(int back = 0) { return stack_[entries_before_root + ply_ - back]; }
  const StackEntry& stack(int back = 0) const { return stack_[entries_before_root + ply_ - back]; }
  ContinuationHistories continuations() const { return {stack(1).continuation, stack(2).continuation}; }
  MovePicker picker_for(const Node& node) const {
    return {game_, thread_data_.history, features_, {node.tt_entry.move, stack().killer, continuations()}};
  }
  const Ply& last_ply() const { return game_.history().back(); }
  bool is_overlooked(const Node& node, Move move) const {
    return ply_ == 1 && !node.must_evade && overlooked_.has(move.from);
  }

  static constexpr int entries_before_root = 2;

  Game game_;
  Endings endings_;
  bool counts_points_;
  SearchFeatures features_;
  SearchParameters parameters_;
  TranspositionTable<Move>& tt_;
  ThreadData& thread_data_;
  EvaluationCache* evaluations_ = nullptr;  // Null without a network.
  SearchLimits& limits_;
  Evaluator evaluator_;
  Bitboard overlooked_;
  int ply_ = 0;
  int root_depth_ = 0;
  int selective_depth_ = 0;
  std::uint64_t repetitions_seen_ = 0;
  std::array<StackEntry, entries_before_root + max_ply + 2> stack_{};
  PvTable<Move> pv_;
};

}  // namespace daeguk::engine::janggi
