// How moves have fared so far, which is the best guess at how they will fare elsewhere in the tree.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "engine/janggi/search/features.hpp"

namespace daeguk::engine::janggi {

// A running score. The nearer it is to its limit, the less a nudge that way moves it.
class Merit {
 public:
  static constexpr int limit = 1 << 14;

  int value() const { return value_; }
  void nudge(int by) { value_ = static_cast<std::int16_t>(value_ + by - value_ * std::abs(by) / limit); }

 private:
  std::int16_t value_ = 0;
};

// The merit of each piece's going to each point.
using Arrivals = ByPiece<BySquare<Merit>>;

// The merits of moves that follow the last two. Null where there was no such move.
using FollowUps = std::array<Arrivals*, 2>;

// One thread's. It may be kept from one search of a game to the next.
class History {
 public:
  explicit History(const Ideas& ideas)
      : after_(ideas.follow_ups ? std::make_unique<ByPiece<BySquare<Arrivals>>>() : nullptr) {}

  Arrivals* after(Piece piece, Square arrival) { return after_ ? &(*after_)[piece][arrival] : nullptr; }

  int of_quiet(const Position& position, Move move, const FollowUps& follow_ups) const {
    int sum = quiet_[position.to_move()][move.from][move.to].value();
    for (const Arrivals* merits : follow_ups) {
      if (merits != nullptr) sum += (*merits)[position.at(move.from)][move.to].value();
    }
    return sum;
  }
  int of_capture(const Position& position, Move move) const {
    return captures_[victim_of(position, move)][position.at(move.from)][move.to].value();
  }

  void nudge(const Position& position, Move move, const FollowUps& follow_ups, int by) {
    const Piece mover = position.at(move.from);
    if (const Kind victim = victim_of(position, move); victim != Kind::none) {
      captures_[victim][mover][move.to].nudge(by);
      return;
    }
    quiet_[position.to_move()][move.from][move.to].nudge(by);
    for (Arrivals* merits : follow_ups) {
      if (merits != nullptr) (*merits)[mover][move.to].nudge(by);
    }
  }

 private:
  BySide<BySquare<BySquare<Merit>>> quiet_;
  ByKind<Arrivals> captures_;
  std::unique_ptr<ByPiece<BySquare<Arrivals>>>
      after_;  // 4 MiB, which a shallow search should not have to clear.
};

}  // namespace daeguk::engine::janggi
