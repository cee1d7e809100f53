#include "engine/janggi/nnue/network.hpp"

#include <cstddef>
#include <cstdlib>
#include <limits>
#include <span>

#include "engine/neural/weight_reader.hpp"

namespace daeguk::engine::janggi {
namespace {

constexpr int any_weight = std::numeric_limits<std::int16_t>::max();

// Version 1 has no attack inputs.
struct Shape {
  int version = 2;
  int width = Network::width;
};

std::string first_line(Shape shape) {
  return "daeguk janggi network " + std::to_string(shape.version) + ", width " + std::to_string(shape.width);
}

Shape shape_of(std::string_view bytes) {
  for (int width = 1; width <= Network::width; ++width) {
    for (const Shape shape : {Shape{1, width}, Shape{2, width}}) {
      if (bytes.starts_with(first_line(shape) + '\n')) return shape;
    }
  }
  return {};
}

// Calls `visit(weight, most)` in the order of the file.
void for_each_weight(auto& network, Shape shape, const auto& visit) {
  const int width = shape.width;
  const auto visit_all = [&](auto&& weights, int max_magnitude) {
    for (auto& weight : weights) visit(weight, max_magnitude);
  };
  for (auto& row : network.rows) visit_all(std::span(row.data(), width), Network::max_row_weight);
  for (auto& output : network.outputs) {
    visit_all(std::span(output.mover.data(), width), Network::max_output_weight);
    visit_all(std::span(output.other.data(), width), Network::max_output_weight);
  }
  for (const Kind kind : all_kinds) visit_all(network.psqt.value[kind].values, any_weight);
  visit(network.psqt.deom, any_weight);
  visit_all(network.tempo, any_weight);
  visit_all(network.lead, any_weight);
  if (shape.version > 1) visit_all(network.attacks, any_weight);
}

std::unique_ptr<Network> read_shipped() {
  using namespace std::string_view_literals;
  auto network = read_network(
#include "janggi_nnue.inc"
  );
  if (!network) std::abort();  // network.bin does not fit Network.
  return std::move(*network);
}

}  // namespace

std::string to_bytes(const Network& network) {
  std::string bytes = first_line({}) + '\n';
  for_each_weight(network, {}, [&](std::int16_t weight, int /*max_magnitude*/) {
    bytes += static_cast<char>(weight & 0xFF);
    bytes += static_cast<char>(weight >> 8);
  });
  return bytes;
}

Result<std::unique_ptr<Network>, std::string> read_network(std::string_view bytes) {
  const Shape shape = shape_of(bytes);
  WeightReader file(bytes, first_line(shape));
  auto network = std::make_unique<Network>();
  bool in_range = true;
  for_each_weight(*network, shape, [&](std::int16_t& weight, int max_magnitude) {
    weight = file.int16();
    in_range = in_range && std::abs(weight) <= max_magnitude;
  });
  if (auto fault = file.fault()) return *std::move(fault);
  if (!in_range) return std::string("it has a weight that is out of range");
  return network;
}

const Network& shipped_network() {
  static const std::unique_ptr<Network> shipped = read_shipped();
  return *shipped;
}

}  // namespace daeguk::engine::janggi
