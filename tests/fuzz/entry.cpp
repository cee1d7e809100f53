// Where libFuzzer enters the target that DAEGUK_FUZZ_TARGET names. An exception aborts, and so is a finding.
#include <cstddef>
#include <cstdint>

#include "tests/fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  daeguk::fuzz::DAEGUK_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
