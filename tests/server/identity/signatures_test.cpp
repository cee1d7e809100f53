// The JWT was made with Node's crypto, and the webhook's signature with the standardwebhooks package.
#include "server/identity/signatures.hpp"

#include "server/webhooks/webhook_sender.hpp"
#include "tests/server/support.hpp"

namespace daeguk::test {
namespace {

constexpr std::string_view site_secret = "0123456789abcdef0123456789abcdef";
// {"sub":7,"name":"솔","nbf":1000,"exp":2000}
constexpr std::string_view site_jwt =
    "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOjcsIm5hbWUiOiLshpQiLCJuYmYiOjEwMDAsImV4cCI6MjAwMH0."
    "uXpkdCZOTU6mR4HQfY7dKdRk8oig_t_uTe-IbivT77A";

Expected<identity::HostUser> verified_at(std::int64_t millis, std::string_view jwt = site_jwt) {
  return identity::verify_jwt(jwt, site_secret, Utc(Millis(millis)));
}

}  // namespace

TEST_CASE("a JWT holds from a minute before its nbf until its exp") {
  CHECK(code_of(verified_at(939'999)) == "bad-token");
  CHECK(verified_at(940'000)->sub == "7");
  CHECK(verified_at(1'999'999)->name == "솔");
  CHECK(code_of(verified_at(2'000'000)) == "bad-token");
}

TEST_CASE("a JWT with any character changed, or cut anywhere, is refused") {
  for (std::size_t at = 0; at < site_jwt.size(); ++at) {
    CAPTURE(at);
    std::string changed(site_jwt);
    changed[at] = changed[at] == 'A' ? 'B' : 'A';
    CHECK(code_of(verified_at(1'500'000, changed)) == "bad-token");
    CHECK(code_of(verified_at(1'500'000, site_jwt.substr(0, at))) == "bad-token");
  }
}

TEST_CASE("a webhook is signed as Standard Webhooks signs it") {
  const auto key = identity::webhook_key("whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=");
  REQUIRE(key == site_secret);
  CHECK(identity::webhook_signature(*key, "msg_1", "1500", "{}") ==
        "v1,t7KRG3Yj8x4wh4nhOja3zYhn2UnLnI1tVzG+PdMeeYU=");
  CHECK(!identity::webhook_key("whsec_not base64"));
}

TEST_CASE("a webhook's back-off doubles from a second, up to a bound") {
  CHECK(webhooks::back_off(1) == Millis(1000));
  CHECK(webhooks::back_off(4) == Millis(8000));
  CHECK(webhooks::back_off(1'000'000) == Millis(1'024'000));
}

}  // namespace daeguk::test
