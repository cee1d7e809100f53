// The policy network, which predicts a person's move, and its file. A small residual convolutional network
// reads the board, and two dense layers judge each move from its two points and its own inputs.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/janggi/graded/policy_input.hpp"
#include "engine/neural/layers.hpp"

namespace daeguk::engine::janggi {

struct PolicyNetwork {
  static constexpr std::size_t channels = 32;
  static constexpr std::size_t blocks = 4;
  static constexpr std::size_t move_width = 64;
  static constexpr std::size_t hidden = 32;

  using Mixer = Matrix<channels, channels>;

  // Three by three, rank by rank.
  struct Convolution {
    std::array<Mixer, 9> taps;
    Vector<channels> biases;
  };
  // Chariots and cannons reach further than any convolution, so the means of each rank and file are added
  // between the two.
  struct Block {
    Convolution first;
    Mixer rank;
    Mixer file;
    Convolution second;
  };

  Matrix<square_inputs::count, channels> squares;
  Matrix<board_inputs::count, channels> board;
  std::array<Vector<channels>, square_count> places;
  std::array<Block, blocks> tower;

  Matrix<channels, move_width> from;
  Matrix<channels, move_width> to;
  Linear<channels, move_width> whole_board;
  Matrix<move_inputs::count, move_width> moves;
  Matrix<loss_ranges, move_width> first_loss;
  std::array<Matrix<loss_ranges, move_width>, policy_depths> last_loss;
  Linear<move_width, hidden> judge;
  Linear<hidden, 1> logit;

  // One for each of the input's moves.
  std::vector<float> logits(const PolicyInput& input) const;
};

// The error says what is wrong with the file.
Result<std::unique_ptr<PolicyNetwork>, std::string> read_policy(std::string_view bytes);

// The one that is built into the program.
const PolicyNetwork& shipped_policy();

}  // namespace daeguk::engine::janggi
