#include "shared-rules/json_writer.hpp"

#include <array>
#include <limits>
#include <ostream>

#include <doctest/doctest.h>

namespace daeguk {
namespace {

std::string json_of(const auto& value) {
  JsonWriter out;
  out.value(value);
  return out.take();
}

std::string decimal_of(std::int64_t units, int places) {
  JsonWriter out;
  out.decimal(units, places);
  return out.take();
}

TEST_CASE("the JSON writer puts commas between members and items, and nowhere else") {
  JsonWriter out;
  out.object([&] {
    out.field("a", 1).field("b", true).field("c", nullptr);
    out.key("d").array([&] {
      out.object([] {});
      out.array([] {});
      out.value("[");
      out.value(":");
    });
    out.raw("");
    out.raw(R"("e":0)");
    out.key("f").array_of(std::array{std::optional(2), std::optional<int>()});
  });
  CHECK(out.take() == R"({"a":1,"b":true,"c":null,"d":[{},[],"[",":"],"e":0,"f":[2,null]})");
  CHECK(out.take().empty());
}

TEST_CASE("the JSON writer escapes quotes, backslashes and control characters") {
  CHECK(json_of(std::string_view("\"\\\n\0\x7f", 5)) == R"("\"\\\u000a\u0000\u007f")");
}

TEST_CASE("the JSON writer keeps UTF-8 as it is") { CHECK(json_of("é장군😀") == "\"é장군😀\""); }

TEST_CASE("the JSON writer replaces each byte that is not UTF-8") {
  CHECK(json_of("\xec\x9e") == R"("\ufffd\ufffd")");                      // Cut short
  CHECK(json_of("\xc0\xaf") == R"("\ufffd\ufffd")");                      // Overlong
  CHECK(json_of("\xe0\x80\xaf") == R"("\ufffd\ufffd\ufffd")");            // Overlong
  CHECK(json_of("\xed\xa0\x80") == R"("\ufffd\ufffd\ufffd")");            // A surrogate
  CHECK(json_of("\xf4\x90\x80\x80") == R"("\ufffd\ufffd\ufffd\ufffd")");  // Past U+10FFFF
  CHECK(json_of("\xffz") == R"("\ufffdz")");
}

TEST_CASE("the JSON writer gives a decimal no trailing zeros") {
  CHECK(decimal_of(735, 1) == "73.5");
  CHECK(decimal_of(720, 1) == "72");
  CHECK(decimal_of(-5, 3) == "-0.005");
  CHECK(decimal_of(1500, 3) == "1.5");
  CHECK(decimal_of(0, 3) == "0");
  CHECK(json_of(std::numeric_limits<std::int64_t>::min()) == "-9223372036854775808");
}

}  // namespace
}  // namespace daeguk
