// The move picker, with staged move generation: the TT move, good captures, the killer move, quiet moves by
// history, and bad captures. A stage that is never reached is never generated.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/janggi/search/history.hpp"
#include "engine/janggi/search/scored_moves.hpp"
#include "engine/janggi/search/tactics.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

class MovePicker {
 public:
  // Moves that are worth trying early. They need not be legal here.
  struct OrderingHints {
    Move tt_move;
    Move killer;  // The quiet move that last caused a beta cutoff at this ply.
    ContinuationHistories continuations;
  };

  // The game may be played on between calls, but must be back where it was for each.
  MovePicker(const Game& game, const History& history, const SearchFeatures& features,
             const OrderingHints& hints)
      : game_(game), history_(history), features_(features), hints_(hints), checks_(game.position()) {}

  // Every legal move once, unless some are skipped.
  std::optional<Move> next();

  bool gives_check(Move move) const { return checks_.gives_check(move); }
  // Of the last move handed out: whether its SEE is already known to be no loss.
  bool known_to_pass_see(Move move) const {
    return stage_ == Stage::good_captures || (stage_ == Stage::quiets && !attacked_.has(move.to));
  }

  void skip_quiets() { wants_quiet_ = false; }
  void skip_quiets_except_checks();
  void skip_bad_captures() { wants_bad_captures_ = false; }

 private:
  enum class Stage : std::uint8_t {
    tt_move,
    generate_captures,
    good_captures,
    killer,
    generate_quiets,
    quiets,
    bad_captures
  };

  bool is_wanted(Move hint) const;
  void generate_captures();
  void generate_quiets();
  std::optional<Move> next_good_capture();

  const Game& game_;
  const History& history_;
  const SearchFeatures& features_;
  OrderingHints hints_;
  CheckInfo checks_;
  Stage stage_ = Stage::tt_move;
  bool wants_quiet_ = true;
  bool checks_only_ = false;
  bool wants_bad_captures_ = true;
  Bitboard attacked_;
  ScoredMoves moves_;
  MoveList bad_captures_;
  std::size_t next_bad_capture_ = 0;
};

}  // namespace daeguk::engine::janggi
