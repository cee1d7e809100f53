// Runs each fuzz target over its seeds and its past findings, in an ordinary build.
#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <doctest/doctest.h>

#include "tests/fuzz/targets.hpp"

namespace daeguk::fuzz {
namespace {

namespace fs = std::filesystem;

struct FuzzTarget {
  const char* name;
  bool (*run)(std::string_view bytes);
};

constexpr auto fuzz_targets = std::to_array<FuzzTarget>({{"messages", messages},
                                                         {"positions", positions},
                                                         {"moves", moves},
                                                         {"gib", record_file},
                                                         {"pgn", record_file},
                                                         {"sgf", record_file},
                                                         {"psq", record_file},
                                                         {"rif", record_file},
                                                         {"uci", engines}});

fs::path folder_of(const char* kind, const FuzzTarget& target) {
  return fs::path(DAEGUK_SOURCE_DIR) / "tests/fuzz" / kind / target.name;
}

std::string bytes_in(const fs::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace

TEST_CASE("every seed is accepted, so that fuzzing starts from inside its parser") {
  for (const FuzzTarget& target : fuzz_targets) {
    REQUIRE_FALSE(fs::is_empty(folder_of("seeds", target)));
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_of("seeds", target))) {
      const fs::path& file = entry.path();
      CAPTURE(file);
      CHECK(target.run(bytes_in(file)));
    }
  }
}

TEST_CASE("no past finding breaks a property") {
  int findings = 0;
  for (const FuzzTarget& target : fuzz_targets) {
    if (!fs::exists(folder_of("findings", target))) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_of("findings", target))) {
      const fs::path& file = entry.path();
      CAPTURE(file);
      CHECK_NOTHROW(target.run(bytes_in(file)));
      ++findings;
    }
  }
  CHECK(findings > 0);
}

}  // namespace daeguk::fuzz
