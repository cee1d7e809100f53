#include "engine/janggi/graded/policy_network.hpp"

#include <cstdlib>
#include <utility>

#include "engine/neural/vectorised.hpp"

namespace daeguk::engine::janggi {
namespace {

using Channels = Vector<PolicyNetwork::channels>;
using Planes = std::array<Channels, square_count>;

DAEGUK_VECTORISED Planes convolved(const Planes& planes, const PolicyNetwork::Convolution& convolution) {
  Planes sums;
  sums.fill(convolution.biases);
  for (int tap = 0; tap < 9; ++tap) {
    const int up = tap / 3 - 1;
    const int across = tap % 3 - 1;
    for (int rank = std::max(-up, 0); rank < rank_count - std::max(up, 0); ++rank) {
      for (int file = std::max(-across, 0); file < file_count - std::max(across, 0); ++file) {
        const int at = rank * file_count + file;
        convolution.taps[tap].add_product(sums[at], planes[at + up * file_count + across]);
      }
    }
  }
  return sums;
}

// Adds to each of `count` points, `stride` apart, their mean in `planes` through `mixer`.
void add_line_mean(Planes& sums, const Planes& planes, const PolicyNetwork::Mixer& mixer, int first,
                   int stride, int count) {
  Channels mean{};
  for (int i = 0; i < count; ++i) mean.add(planes[first + i * stride], 1 / static_cast<float>(count));
  Channels mixed{};
  mixer.add_product(mixed, mean);
  for (int i = 0; i < count; ++i) sums[first + i * stride] += mixed;
}

void apply(const PolicyNetwork::Block& block, Planes& planes) {
  Planes inner = convolved(planes, block.first);
  for (int rank = 0; rank < rank_count; ++rank)
    add_line_mean(inner, planes, block.rank, rank * file_count, 1, file_count);
  for (int file = 0; file < file_count; ++file)
    add_line_mean(inner, planes, block.file, file, file_count, rank_count);
  for (Channels& point : inner) point = relu(point);
  const Planes residual = convolved(inner, block.second);
  for (int at = 0; at < square_count; ++at) planes[at] = relu(planes[at] += residual[at]);
}

std::unique_ptr<PolicyNetwork> read_shipped_policy() {
  using namespace std::string_view_literals;
  auto network = read_policy(
#include "janggi_policy.inc"
  );
  if (!network) std::abort();  // policy.bin does not fit PolicyNetwork.
  return std::move(*network);
}

}  // namespace

DAEGUK_VECTORISED std::vector<float> PolicyNetwork::logits(const PolicyInput& input) const {
  Channels everywhere{};
  board.add_rows(everywhere, input.board);
  Planes planes = places;
  for (int at = 0; at < square_count; ++at) {
    squares.add_rows(planes[at] += everywhere, input.squares[at]);
    planes[at] = relu(planes[at]);
  }
  for (const Block& block : tower) apply(block, planes);

  Channels mean{};
  for (const Channels& point : planes) mean.add(point, 1.0F / square_count);
  const Vector<move_width> shared = whole_board(mean);
  std::vector<float> result;
  result.reserve(input.moves.size());
  for (const MoveInput& move : input.moves) {
    Vector<move_width> sums = shared;
    from.add_product(sums, planes[move.from]);
    to.add_product(sums, planes[move.to]);
    moves.add_rows(sums, move.bits);
    sums += first_loss[move.losses.front()];
    sums += last_loss[input.depth - 1][move.losses[input.depth - 1]];
    result.push_back(logit(relu(judge(relu(sums))))[0]);
  }
  return result;
}

Result<std::unique_ptr<PolicyNetwork>, std::string> read_policy(std::string_view bytes) {
  WeightReader file(bytes, "daeguk janggi policy 1, " + std::to_string(PolicyNetwork::blocks) +
                               " blocks of " + std::to_string(PolicyNetwork::channels));
  const auto read = [&](auto&... tensors) { (file.tensor(tensors), ...); };
  auto network = std::make_unique<PolicyNetwork>();
  read(network->squares, network->board, network->places);
  for (PolicyNetwork::Block& block : network->tower)
    read(block.first.taps, block.first.biases, block.rank, block.file, block.second.taps,
         block.second.biases);
  read(network->from, network->to, network->moves, network->first_loss, network->last_loss);
  network->whole_board.read(file);
  network->judge.read(file);
  network->logit.read(file);
  if (auto fault = file.fault()) return *std::move(fault);
  return network;
}

const PolicyNetwork& shipped_policy() {
  static const std::unique_ptr<PolicyNetwork> shipped = read_shipped_policy();
  return *shipped;
}

}  // namespace daeguk::engine::janggi
