#include "engine/omok/nnue/network.hpp"

#include <cstdlib>
#include <utility>

namespace daeguk::engine::omok {
namespace {

constexpr auto with_colours_swapped = [] {
  std::array<int, pattern::halves> swapped{};
  for (int length = 0; length <= pattern::reach; ++length) {
    const int first = pattern::first_of_length[length];
    for (int half = first; half < pattern::first_of_length[length + 1]; ++half) {
      swapped[half] = first;
      for (int digits = half - first, place = 1; digits > 0; digits /= 3, place *= 3)
        swapped[half] += (3 - digits % 3) % 3 * place;
    }
  }
  return swapped;
}();

// The file has black's view of each pattern in one direction. Symmetry gives the rest.
void read_rows(Network& network, WeightReader& file) {
  const auto set = [&](int one_half, int other_half, std::size_t channel, std::int8_t weight) {
    network.rows[one_half * pattern::halves + other_half][channel] = weight;
    network.rows[other_half * pattern::halves + one_half][channel] = weight;
  };
  for (int left = 0; left < pattern::halves; ++left) {
    for (int right = 0; right <= left; ++right) {
      for (std::size_t channel = 0; channel < Network::channels; ++channel) {
        const std::int8_t weight = file.int8();
        set(left, right, channel, weight);
        set(with_colours_swapped[left], with_colours_swapped[right], Network::channels + channel, weight);
      }
    }
  }
}

std::unique_ptr<Network> read_shipped() {
  using namespace std::string_view_literals;
  auto network = read_network(
#include "omok_nnue.inc"
  );
  if (!network) std::abort();  // network.bin does not fit Network.
  return std::move(*network);
}

}  // namespace

Result<std::unique_ptr<Network>, std::string> read_network(std::string_view bytes) {
  WeightReader file(bytes, "daeguk omok network 1, channels " + std::to_string(Network::channels));
  auto network = std::make_unique<Network>();
  read_rows(*network, file);
  for (auto& head : network->first) head.read(file);
  network->second.read(file);
  network->value.read(file);
  network->policy.read(file);
  if (auto fault = file.fault()) return *std::move(fault);
  return network;
}

const Network& shipped_network() {
  static const std::unique_ptr<Network> shipped = read_shipped();
  return *shipped;
}

}  // namespace daeguk::engine::omok
