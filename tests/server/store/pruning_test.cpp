// `prune-after-days`, on both databases.
#include "tests/server/store/store_fixture.hpp"

namespace daeguk::test {
namespace {

struct Pruning : StoreFixture {
  Pruning() : StoreFixture(each_database()) {
    const match::Seated host{cho, claim("aa")->id};
    const match::Seated guest{han, claim("bb")->id};
    const auto add = [&](const std::string& id, std::optional<match::WhyNot> why_not, bool ended = true) {
      match::Journal journal{{now, host}, {now, guest}};
      if (ended) journal.push_back({now, match::Ended{cho, "resign", why_not}});
      REQUIRE(commit({id, janggi_terms(match::Opponent::person), 0, journal}));
    };
    add("aborted", match::WhyNot::aborted);
    add("practice", match::WhyNot::self);
    add("helped", match::WhyNot::helped);
    add("counted", std::nullopt);
    add("live", std::nullopt, false);
  }

  std::string kept_after(Millis time) {
    store->purge_expired(now + time);
    REQUIRE(claim("writer" + std::to_string(++matches)));  // It is answered after the purge.
    std::vector<std::string> kept{"aborted", "practice", "helped", "counted", "live"};
    std::erase_if(kept, [&](const std::string& id) { return code_of(load(id)) == "no-such-match"; });
    return listed(kept);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Pruning, "no match is pruned by default") {
  CHECK(kept_after(std::chrono::years(10)) == "aborted, practice, helped, counted, live");
}

TEST_CASE_FIXTURE(Pruning, "aborted and practice matches are pruned after so many days, and no others") {
  limits.prune_after_days = 30;
  reopen();
  CHECK(kept_after(std::chrono::days(30)) == "aborted, practice, helped, counted, live");
  CHECK(kept_after(std::chrono::days(30) + 1ms) == "helped, counted, live");
  CHECK(table() == "1 aa 1-0-0, 2 bb 0-1-0");
  CHECK(faults.empty());
}

}  // namespace daeguk::test
