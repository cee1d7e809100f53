// What the policy network learns from: its input before a real move, in the form that fit/janggi_policy.py
// reads.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/janggi/graded/policy_input.hpp"
#include "engine/training/janggi/archive.hpp"

namespace daeguk::training {

struct PolicyExample {
  static constexpr std::size_t most_moves = 72;

  std::array<std::uint64_t, square_count> squares;
  std::array<engine::janggi::MoveInput, most_moves> moves;
  std::uint32_t board;
  std::uint8_t move_count;
  std::uint8_t played;  // Which of `moves`.
  std::uint8_t ply;
  std::uint8_t held_out;
};

// One for each move that was a choice, but for the few positions that have too many.
std::vector<PolicyExample> policy_examples(const ArchivedGame& archived);

}  // namespace daeguk::training
