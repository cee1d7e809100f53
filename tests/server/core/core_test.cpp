#include "server/core/quota.hpp"
#include "server/core/text.hpp"
#include "tests/server/support.hpp"

namespace daeguk::test {

TEST_CASE("a time is written in UTC to the millisecond") {
  CHECK(to_text(wednesday_noon + 7ms) == "2026-03-04T03:00:00.007Z");
}

TEST_CASE("a long quotation is cut between characters") {
  std::string text = "a";
  for (int i = 0; i < 40; ++i) text += "장";
  CHECK(in_quotes(text) == '"' + text.substr(0, 58) + "…\"");
  CHECK(in_quotes("장기") == "\"장기\"");
}

TEST_CASE("a quota counts each key apart, and a ticket gives its place back") {
  Quota quota(2);
  Quota::Ticket first = quota.take("a");
  const Quota::Ticket second = quota.take("a");
  CHECK((first && second));
  CHECK(!quota.take("a"));
  CHECK(static_cast<bool>(quota.take("b")));
  first.reset();
  CHECK(quota.held("a") == 1);
  CHECK(quota.held("b") == 0);
}

TEST_CASE("a rate allows its burst, then refills evenly and never past the burst") {
  TokenBucket rate(50, 1s, 500);
  const auto taken_at = [&](Tick now) {
    int taken = 0;
    while (rate.take(now)) ++taken;
    return taken;
  };
  CHECK(taken_at(Tick(1h)) == 500);
  CHECK(taken_at(Tick(1h + 101ms)) == 5);
  CHECK(!rate.full(Tick(1h + 5s)));
  CHECK(taken_at(Tick(2h)) == 500);
}

TEST_CASE("a number must be the whole text, and within its bounds") {
  CHECK(number_in("12", 0, 12) == 12);
  for (const char* text : {"13", "-1", "1x", "", " 1", "1.0", "99999999999999999999"})
    CHECK(!number_in(text, 0, 12));
  CHECK(!number_in("nan", 0.0, 1.0));
}

}  // namespace daeguk::test
