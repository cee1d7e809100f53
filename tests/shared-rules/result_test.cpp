#include "shared-rules/result.hpp"

#include <memory>
#include <ostream>
#include <string>

#include <doctest/doctest.h>

namespace daeguk {
namespace {

struct Refusal {
  int code;
};

TEST_CASE("a result holds anything that converts to its value") {
  const Result<std::string, Refusal> result = "pass";
  REQUIRE(result);
  CHECK(*result == "pass");
  CHECK(result->size() == 4);
}

TEST_CASE("a result holds an error in place of a value") {
  const Result<std::string, Refusal> result = Refusal{7};
  REQUIRE_FALSE(result);
  CHECK(result.error().code == 7);
}

TEST_CASE("a result that holds false is still a value, also when copied") {
  Result<bool, Refusal> result = false;
  const Result<bool, Refusal> copy = result;
  *result = true;
  REQUIRE(copy);
  CHECK_FALSE(*copy);
}

TEST_CASE("a value that cannot be copied can be moved out of a result") {
  Result<std::unique_ptr<int>, Refusal> result = std::make_unique<int>(3);
  const std::unique_ptr<int> taken = std::move(*result);
  CHECK(*taken == 3);
}

}  // namespace
}  // namespace daeguk
