#include "engine/janggi/nnue/network.hpp"

#include <cstddef>
#include <cstdlib>
#include <limits>

namespace daeguk::engine::janggi {
namespace {

constexpr int any_weight = std::numeric_limits<std::int16_t>::max();

std::string header() { return "daeguk janggi network 1, width " + std::to_string(Network::width) + '\n'; }

// Calls `visit(weight, most)` in the order of the file.
void for_each_weight(auto& network, const auto& visit) {
  const auto visit_all = [&](auto& weights, int max_magnitude) {
    for (auto& weight : weights) visit(weight, max_magnitude);
  };
  for (auto& row : network.rows) visit_all(row, Network::max_row_weight);
  for (auto& output : network.outputs) {
    visit_all(output.mover, Network::max_output_weight);
    visit_all(output.other, Network::max_output_weight);
  }
  for (const Kind kind : all_kinds) visit_all(network.psqt.value[kind].values, any_weight);
  visit(network.psqt.deom, any_weight);
  visit_all(network.tempo, any_weight);
  visit_all(network.lead, any_weight);
}

std::unique_ptr<Network> read_shipped() {
  using namespace std::string_view_literals;
  auto network = read_network(
#include "janggi_network.inc"
  );
  if (!network) std::abort();  // network.bin does not fit Network.
  return std::move(*network);
}

}  // namespace

std::string to_bytes(const Network& network) {
  std::string bytes = header();
  for_each_weight(network, [&](std::int16_t weight, int /*max_magnitude*/) {
    bytes += static_cast<char>(weight & 0xFF);
    bytes += static_cast<char>(weight >> 8);
  });
  return bytes;
}

Result<std::unique_ptr<Network>, std::string> read_network(std::string_view bytes) {
  const std::string first_line = header();
  if (!bytes.starts_with(first_line))
    return "it does not start with \"" + first_line.substr(0, first_line.size() - 1) + '"';
  auto network = std::make_unique<Network>();
  std::size_t at = first_line.size();
  bool in_range = true;
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  for_each_weight(*network, [&](std::int16_t& weight, int max_magnitude) {
    if (at + 2 <= bytes.size()) weight = static_cast<std::int16_t>(byte(at) | byte(at + 1) << 8);
    in_range = in_range && std::abs(weight) <= max_magnitude;
    at += 2;
  });
  if (at != bytes.size())
    return "it has " + std::to_string(bytes.size()) + " bytes, not " + std::to_string(at);
  if (!in_range) return std::string("it has a weight that is out of range");
  return network;
}

const Network& shipped_network() {
  static const std::unique_ptr<Network> shipped = read_shipped();
  return *shipped;
}

}  // namespace daeguk::engine::janggi
