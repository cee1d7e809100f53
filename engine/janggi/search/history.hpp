// The history heuristic: butterfly, capture and continuation history, which order moves by their earlier beta
// cutoffs.
#pragma once

#include <array>
#include <memory>

#include "engine/janggi/search/feature_flags.hpp"
#include "engine/search/history_entry.hpp"

namespace daeguk::engine::janggi {

// Indexed by the piece that moves and its target square.
using PieceToHistory = ByPiece<BySquare<HistoryEntry>>;

// The continuation history of each of the last two moves. Null where there was no such move.
using ContinuationHistories = std::array<PieceToHistory*, 2>;

// One thread's. It may be kept from one search of a game to the next.
class History {
 public:
  explicit History(const SearchFeatures& features)
      : continuation_(features.continuation_history ? std::make_unique<ByPiece<BySquare<PieceToHistory>>>()
                                                    : nullptr) {}

  PieceToHistory* continuation(Piece piece, Square to) {
    return continuation_ ? &(*continuation_)[piece][to] : nullptr;
  }

  int quiet_score(const Position& position, Move move, const ContinuationHistories& continuations) const {
    int sum = quiet_[position.to_move()][move.from][move.to].value();
    for (const PieceToHistory* table : continuations) {
      if (table != nullptr) sum += (*table)[position.at(move.from)][move.to].value();
    }
    return sum;
  }
  int capture_score(const Position& position, Move move) const {
    return captures_[victim_of(position, move)][position.at(move.from)][move.to].value();
  }

  void update(const Position& position, Move move, const ContinuationHistories& continuations, int bonus) {
    const Piece mover = position.at(move.from);
    if (const Kind victim = victim_of(position, move); victim != Kind::none) {
      captures_[victim][mover][move.to].update(bonus);
      return;
    }
    update_quiet(mover, move, continuations, bonus);
  }
  void update_quiet(Piece mover, Move move, const ContinuationHistories& continuations, int bonus) {
    quiet_[side_of(mover)][move.from][move.to].update(bonus);
    for (PieceToHistory* table : continuations) {
      if (table != nullptr) (*table)[mover][move.to].update(bonus);
    }
  }

 private:
  BySide<BySquare<BySquare<HistoryEntry>>> quiet_;
  ByKind<PieceToHistory> captures_;
  // 4 MiB, which a shallow search should not have to clear.
  std::unique_ptr<ByPiece<BySquare<PieceToHistory>>> continuation_;
};

}  // namespace daeguk::engine::janggi
