#include "engine/training/janggi/head_to_head.hpp"

namespace daeguk::training {
namespace {

constexpr int opening_moves = 4;
constexpr engine::Score duel_adjudication_score = 1500;

}  // namespace

int play_pair(const Contestant& first, const Contestant& second, std::uint64_t seed) {
  Random random(seed);
  const Game opening = random_opening(RuleSet::modern, opening_moves, false, random);
  int wins = 0;
  for (const Side side : both_sides) {
    EngineInstance ours(first.config, {.nodes = first.nodes});
    EngineInstance theirs(second.config, {.nodes = second.nodes});
    BySide<Seat> seats;
    seats[side] = {&ours, first.nodes};
    seats[other(side)] = {&theirs, second.nodes};
    if (play_out(opening, seats, duel_adjudication_score, random) == side) ++wins;
  }
  return wins;
}

}  // namespace daeguk::training
