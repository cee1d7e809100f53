// The trainers' files. Whatever cannot be read or written is a std::runtime_error that names the file.
#pragma once

#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>

namespace daeguk::training {

std::string read_file(const std::filesystem::path& file);
void append_bytes(const std::filesystem::path& file, std::span<const std::byte> bytes);

// `read` is the engine's own reader for that kind of network.
auto load_network(const std::string& file, const auto& read) {
  auto network = read(read_file(file));
  if (!network) throw std::runtime_error(file + " is not a network: " + network.error());
  return std::move(*network);
}

}  // namespace daeguk::training
