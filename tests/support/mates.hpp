// Janggi mates from real games, which are test data beside the checkout.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

namespace daeguk::test {

struct RealMate {
  std::string fen;
  int length;
  std::string first_moves;  // Those that lead to it, with spaces between.
};

// If the file is absent there are none, and the test says that it skipped. A file with none fails it.
inline std::vector<RealMate> real_mates() {
  const std::filesystem::path path = DAEGUK_SOURCE_DIR "/../shared/data/janggi-mates.tsv";
  if (!exists(path)) {
    MESSAGE("skipped: ../shared/data/janggi-mates.tsv is absent");
    return {};
  }
  std::ifstream file(path);
  std::string heading;
  std::getline(file, heading);
  std::vector<RealMate> mates;
  for (std::string fen, length, firsts;
       std::getline(file, fen, '\t') && std::getline(file, length, '\t') && std::getline(file, firsts);) {
    mates.push_back({fen, std::stoi(length), firsts});
  }
  REQUIRE_FALSE(mates.empty());
  return mates;
}

}  // namespace daeguk::test
