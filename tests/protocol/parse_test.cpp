#include "protocol/parse.hpp"

#include "tests/server/support.hpp"

namespace daeguk::test {
namespace {

protocol::Message parsed(const std::string& text) { return protocol::parse_message(text, 32); }

std::string complaint_about(const std::string& text) {
  const auto request = parsed(text).request;
  return request ? "accepted" : request.error().message;
}

std::string with_nesting(std::size_t depth) {
  return R"({"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + R"(,"type":"ping","id":7})";
}

}  // namespace

TEST_CASE("an id comes back as it was sent") {
  CHECK(parsed(R"({"type":"ping","id":"가\"나"})").id == R"("가\"나")");
  CHECK(parsed(R"({"type":"ping","id":-1.5})").id == "-1.5");
  CHECK(parsed(R"({"type":"nonsense","id":3})").id == "3");
  for (const std::string& id : {std::string("null"), std::string("[1]"), '"' + std::string(257, 'x') + '"'}) {
    const auto message = parsed(R"({"type":"ping","id":)" + id + "}");
    CHECK(message.id == "null");
    CHECK(code_of(message.request) == "bad-request");
  }
}

TEST_CASE("a request without its padding keeps all that the server reads") {
  const auto bare = [](const char* text) { return protocol::without_padding(text, 32); };
  CHECK(bare(R"({"id": "가", "type": "seek", "x": [1], "game": "omok", "clock": {"main": 1.5, "x": 2}})") ==
        R"({"clock":{"main":1.5},"game":"omok","id":"가","type":"seek"})");
  CHECK(bare(R"({"id": 1, "type": "seek", "game": "omok", "clock": null, "move": "a1"})") ==
        R"({"clock":null,"game":"omok","id":1,"type":"seek"})");
}

TEST_CASE("a refusal names the field at fault") {
  CHECK(complaint_about(R"({"id":1})") == R"("type" is missing)");
  CHECK(complaint_about(R"({"id":1,"type":"move","match":"m","move":"a1a2"})") == R"("turn" is missing)");
  CHECK(complaint_about(R"({"id":1,"type":"move","match":"m","turn":0,"move":5})") ==
        R"("move" must be a string)");
  CHECK(mentions(complaint_about(R"({"id":1,"type":"hello","protocol":2})"), "protocol 1, not 2"));
  CHECK(complaint_about(R"({"id":1,"type":"create","game":"g","opponent":"ai","clock":{"main":-1}})") ==
        R"("clock.main" must be from 0 to 86400 seconds)");
  for (const std::string turn : {"-1", "0.5", "1e300", "18446744073709551615"}) {
    CHECK(mentions(complaint_about(R"({"id":1,"type":"takeback","match":"m","turn":)" + turn + "}"),
                   "whole number"));
  }
  CHECK(complaint_about(R"({"id":1,"type":"takeback","match":"m","turn":3.0,"extra":{}})") == "accepted");
}

TEST_CASE("a clock left out, null and given are three different wishes") {
  const auto create = [](const std::string& more) {
    return std::get<protocol::Create>(
        *parsed(R"({"id":1,"type":"create","game":"g","opponent":"friend")" + more).request);
  };
  CHECK(!create("}").clock_given);
  CHECK((create(R"(,"clock":null})").clock_given && !create(R"(,"clock":null})").clock));
  CHECK(create(R"(,"clock":{"main":0.25}})").clock == match::TimeControl{.main = 250ms});
}

TEST_CASE("nesting is limited, and the refusal keeps the id") {
  CHECK(complaint_about(with_nesting(32)) == "accepted");
  for (const std::size_t depth : {33, 30'000}) {
    const auto message = parsed(with_nesting(depth));
    CHECK(message.id == "7");
    REQUIRE(!message.request);
    CHECK(message.request.error().limit == "max-nesting");
  }
  CHECK(complaint_about(R"({"type":"ping","id":"\")" + std::string(50, '[') + "\"}") == "accepted");
}

TEST_CASE("text that is not a JSON object is refused without being quoted") {
  CHECK(complaint_about("{\"type\":\"\xEA\xB0\"}") == "not valid JSON, at byte 12");
  CHECK(complaint_about("[1]") == "expected a JSON object");
  CHECK(complaint_about(R"({"id":1e999})") == "a number is too large");
  CHECK(mentions(complaint_about(std::string(R"({"type":"ping","id":1})") + '\0' + "more"), "NUL"));
}

}  // namespace daeguk::test
