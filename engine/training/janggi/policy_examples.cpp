#include "engine/training/janggi/policy_examples.hpp"

#include <algorithm>

namespace daeguk::training {

static_assert(sizeof(engine::janggi::MoveInput) == 12 && sizeof(PolicyExample) == 1592);

std::vector<PolicyExample> policy_examples(const ArchivedGame& archived) {
  using namespace engine::janggi;
  std::vector<PolicyExample> examples;
  archived.replay([&](const Game& game, Move played) {
    const MoveList moves = game.legal_moves();
    if (moves.size() < 2 || moves.size() > PolicyExample::most_moves) return;
    const PolicyInput input = policy_input(game, moves, score_moves(game, moves, policy_depths));
    examples.push_back({.squares = input.squares,
                        .board = input.board,
                        .move_count = static_cast<std::uint8_t>(moves.size()),
                        .played = static_cast<std::uint8_t>(std::ranges::find(moves, played) - moves.begin()),
                        .ply = static_cast<std::uint8_t>(game.moves_made()),
                        .held_out = static_cast<std::uint8_t>(archived.held_out)});
    std::ranges::copy(input.moves, examples.back().moves.begin());
  });
  return examples;
}

}  // namespace daeguk::training
