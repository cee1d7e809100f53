// Alpha-beta search below the root, on the same rules that judge a match.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/janggi/nnue/evaluator.hpp"
#include "engine/janggi/search/correction_history.hpp"
#include "engine/janggi/search/move_picker.hpp"
#include "engine/janggi/search/node.hpp"
#include "engine/janggi/variant.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/pv_table.hpp"

namespace daeguk::engine::janggi {

// What one thread has learnt, beside the table that it may share.
struct Experience {
  explicit Experience(const Ideas& ideas) : history(ideas) {}

  History history;
  Corrections corrections;
};

class Search {
 public:
  // Other searches may fill the table too, earlier or at the same time.
  Search(Game game, const Endings& endings, const Skill& skill, Transpositions<Move>& table,
         Experience& experience, Budget& budget);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  const Game& game() const { return game_; }
  const Ideas& ideas() const { return ideas_; }

  // As in engine::Tree. The move is legal where the search stands.
  Score score_move(Move move, int depth, Score alpha, Score beta, bool reply_should_cut = false);
  // A late move's score at a reduced depth, if that already shows it to be no better than alpha.
  std::optional<Score> dismiss_at_a_glance(const Node& node, const Attempt& attempt, int depth);
  // The best play after the move last scored, if its score was exact.
  std::span<const Move> replies() const { return best_lines_.from(1); }

 private:
  // What the search keeps of each position on the way to the present one.
  struct Frame {
    Score estimate = -infinite;
    Move killer{};
    Arrivals* follow_ups = nullptr;  // Of the move being tried.
    bool feigns_pass = false;        // That move is a pass that offers no ending.
  };

  // search.cpp: alpha-beta itself.
  Score visit(Node node);
  std::optional<Score> score_of_ending();
  Score search(Node& node);
  Score quiesce(Node& node);
  void try_moves(Node& node);
  Score score_attempt(Node& node, const Attempt& attempt, int depth);
  bool take_score(Node& node, Move move, Score score);
  bool is_settled(const Node& node) const;
  void size_up(Node& node);
  void learn_from_cutoff(const Node& node, const MoveList& failed);
  void learn_from_result(const Node& node, Bound bound);
  std::uint64_t table_key() const;

  // selective.cpp: what it leaves out, and where it looks further.
  std::optional<Score> settle_by_guess(Node& node);
  std::optional<Score> refute_by_passing(const Node& node);
  bool skips(Node& node, const Attempt& attempt, Picker& picker) const;
  bool skips_past_horizon(Node& node, Move move, Picker& picker) const;
  std::optional<int> depth_for(Node& node, Move move);
  Score best_of_the_others(const Node& node, Score bar);

  Frame& frame(int back = 0) { return frames_[frames_before_root + ply_ - back]; }
  const Frame& frame(int back = 0) const { return frames_[frames_before_root + ply_ - back]; }
  FollowUps follow_ups() const { return {frame(1).follow_ups, frame(2).follow_ups}; }
  Picker picker_for(const Node& node) const {
    return {game_, experience_.history, ideas_, {node.known.move, frame().killer, follow_ups()}};
  }
  Score estimate() { return evaluation_.estimate(game_.position(), endings_.moves_left(game_)); }

  static constexpr int frames_before_root = 2;

  Game game_;
  Endings endings_;
  Ideas ideas_;
  Transpositions<Move>& table_;
  Experience& experience_;
  Budget& budget_;
  Evaluation evaluation_;
  int ply_ = 0;
  int root_depth_ = 0;
  std::uint64_t repetitions_met_ = 0;
  std::array<Frame, frames_before_root + max_ply + 2> frames_{};
  BestLines<Move> best_lines_;
};

}  // namespace daeguk::engine::janggi
