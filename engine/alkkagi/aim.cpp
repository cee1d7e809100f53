#include "engine/alkkagi/aim.hpp"

#include <algorithm>

namespace daeguk::engine::alkkagi {
namespace {

struct StoneValue {
  double on_the_board;
  double edge_penalty;  // In full at the very edge, and not at all from `edge_zone` inwards.
};

constexpr StoneValue own_stone{130, 18};
constexpr StoneValue enemy_stone{100, 14};
constexpr double edge_zone = 150;
constexpr double weakest_power = 0.001;

double material(const Stones& stones, StoneValue value) {
  double sum = 0;
  for (const auto& at : stones) {
    if (!at) continue;
    const double margin = std::min({at->x, at->y, board_size - at->x, board_size - at->y});
    sum += value.on_the_board - value.edge_penalty * std::max(0.0, 1 - margin / edge_zone);
  }
  return sum;
}

}  // namespace

Shot shot_of(Aim aim) {
  // Rounding towards zero keeps it within the longest pull.
  const double pull = std::clamp(aim.power, weakest_power, 1.0) * longest_pull;
  return {aim.stone, static_cast<int>(pull * std::cos(aim.angle)),
          static_cast<int>(pull * std::sin(aim.angle))};
}

std::vector<Aim> aims_of(const Position& position, const ShotGrid& grid) {
  std::vector<Aim> aims;
  for (int stone = 0; stone < most_stones; ++stone) {
    const auto& from = position.board.stones[position.to_move][stone];
    for (const auto& target : position.board.stones[other(position.to_move)]) {
      if (!from || !target) continue;
      const double angle = angle_of(*target - *from);
      for (const double offset : grid.offsets) {
        for (const double power : grid.powers) aims.push_back({stone, angle + offset, power});
      }
    }
  }
  return aims;
}

double evaluate(const Board& board, Side side) {
  return material(board.stones[side], own_stone) - material(board.stones[other(side)], enemy_stone);
}

}  // namespace daeguk::engine::alkkagi
