#include "server/cluster/messages.hpp"

#include "tests/server/support.hpp"

namespace daeguk::test {
namespace {

namespace wire = cluster::wire;

// Each message of the batch as a request, such as "1 2 text", or as "?" if it is none.
std::string requests_in(std::string_view bytes) {
  std::string all;
  while (!bytes.empty()) {
    wire::Text body;
    wire::get(bytes, body);
    std::variant<wire::Request> decoded;
    const auto& [session, request_id, json, received_at, lag_ms] = std::get<0>(decoded);
    all += wire::decode(body, decoded)
               ? std::to_string(session) + ' ' + std::to_string(request_id) + ' ' += json
               : "?";
    all += ';';
  }
  return all;
}

}  // namespace

TEST_CASE("a client's text cannot pass for a message") {
  const std::string forged = wire::encode(wire::Request{9, 9, "x"});
  const std::string bytes =
      wire::encode(wire::Request{1, -2, forged}) + wire::encode(wire::Request{3, 4, ""});
  CHECK(requests_in(bytes) == "1 -2 " + forged + ";3 4 ;");
}

TEST_CASE("a request from a server that sends no times has no stamp and no lag") {
  std::variant<wire::Request> decoded;
  REQUIRE(wire::decode("7:request1:11:21:a", decoded));
  CHECK(std::get<0>(decoded).received_at == 0);
  CHECK(std::get<0>(decoded).lag_ms == 0);
}

TEST_CASE("another version's messages are read as far as they are understood") {
  CHECK(requests_in("5:3:new"
                    "12:7:request1:5"
                    "32:7:request1:11:21:a1:31:46:future") == "?;5 0 ;1 2 a;");
  CHECK(requests_in("99:7:request") == "?;");
  CHECK(requests_in("nonsense") == "?;");
}

}  // namespace daeguk::test
