// Reads a network's file: a line of text that names its kind and shape, and then little-endian numbers.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace daeguk::engine {

class WeightReader {
 public:
  WeightReader(std::string_view bytes, std::string_view first_line)
      : bytes_(bytes), first_line_(first_line), at_(first_line.size() + 1) {}

  // Past the end of the file, every number is 0.
  std::int8_t int8() { return static_cast<std::int8_t>(next(1)); }
  std::int16_t int16() { return static_cast<std::int16_t>(next(2)); }

  // A tensor is a 32-bit float, its step, and then each weight as a 16-bit number of steps.
  void tensor(auto& weights) { fill(weights, std::bit_cast<float>(next(4))); }

  // After the last weight: what is wrong with the file, if anything.
  std::optional<std::string> fault() const {
    if (!bytes_.starts_with(first_line_ + '\n')) return "it does not start with \"" + first_line_ + '"';
    if (at_ == bytes_.size()) return std::nullopt;
    return "it has " + std::to_string(bytes_.size()) + " bytes, not " + std::to_string(at_);
  }

 private:
  void fill(float& weight, float step) { weight = step * static_cast<float>(int16()); }
  void fill(auto& weights, float step) {
    for (auto& each : weights) fill(each, step);
  }

  std::uint32_t next(std::size_t size) {
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < size; ++byte, ++at_) {
      if (at_ < bytes_.size()) bits |= std::uint32_t{static_cast<unsigned char>(bytes_[at_])} << 8 * byte;
    }
    return bits;
  }

  std::string_view bytes_;
  std::string first_line_;
  std::size_t at_;
};

}  // namespace daeguk::engine
