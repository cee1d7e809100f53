// The order in which a search tries moves. The sooner the best one comes, the more alpha-beta can skip, and a
// stage that is never reached is never generated.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/janggi/search/history.hpp"
#include "engine/janggi/search/scored_moves.hpp"
#include "engine/janggi/search/tactics.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

class Picker {
 public:
  // Moves that are worth trying early. They need not be legal here.
  struct Hints {
    Move remembered;  // The best when this position was last searched.
    Move killer;      // The quiet move that was last too good to allow at this ply.
    FollowUps follow_ups;
  };

  // The game may be played on between calls, but must be back where it was for each.
  Picker(const Game& game, const History& history, const Ideas& ideas, const Hints& hints)
      : game_(game), history_(history), ideas_(ideas), hints_(hints), checks_(game.position()) {}

  // Every legal move once, unless some are dropped.
  std::optional<Move> next();

  bool gives_check(Move move) const { return checks_.include(move); }
  // Of the last move handed out: whether it is already known to lose nothing on its own point.
  bool knows_safe(Move move) const {
    return stage_ == Stage::captures || (stage_ == Stage::quiet && !attacked_.has(move.to));
  }

  void drop_quiet_moves() { wants_quiet_ = false; }
  void drop_quiet_moves_but_checks();
  void drop_losing_captures() { wants_losing_ = false; }

 private:
  enum class Stage : std::uint8_t { remembered, list_captures, captures, killer, list_quiet, quiet, losing };

  bool is_wanted(Move hint) const;
  void list_captures();
  void list_quiet_moves();
  std::optional<Move> next_sound_capture();

  const Game& game_;
  const History& history_;
  const Ideas& ideas_;
  Hints hints_;
  Checks checks_;
  Stage stage_ = Stage::remembered;
  bool wants_quiet_ = true;
  bool checks_only_ = false;
  bool wants_losing_ = true;
  Bitboard attacked_;
  RankedMoves ranked_;
  MoveList losing_;
  std::size_t losing_given_ = 0;
};

}  // namespace daeguk::engine::janggi
