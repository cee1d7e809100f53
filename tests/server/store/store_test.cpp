#include <cmath>

#include "tests/server/store/store_fixture.hpp"

namespace daeguk::test {

using store::Against;
using store::Period;

TEST_CASE("a nickname is claimed once, and its token outlasts a restart") {
  StoreFixture v(each_database());
  const auto player = v.claim("King");
  CHECK(code_of(v.claim("ｋing")) == "nickname-taken");
  v.reopen();
  CHECK(v.sign_in("King")->id == player->id);
  CHECK(code_of(v.sign_in("Queen")) == "bad-token");
}

TEST_CASE("a claim lapses after a day unless its player sits down") {
  StoreFixture v(each_database());
  const auto idle = v.claim("idle")->id;
  v.finish(v.claim("keen")->id, match::the_ai, cho, "novice");
  v.now += 24h;
  CHECK(code_of(v.sign_in("idle")) == "bad-token");
  CHECK(v.claim("IDLE")->id != idle);
  CHECK(code_of(v.claim("keen")) == "nickname-taken");
  const store::Commit late{
      "late", janggi_terms(match::Opponent::person), 0, {{v.now, match::Seated{cho, idle}}}};
  CHECK(code_of(v.commit(late)) == "bad-token");
}

TEST_CASE("every kind of entry comes back as it was stored") {
  StoreFixture v(each_database());
  REQUIRE(v.claim("'); --aa")->id == host);
  MatchFixture s(janggi_terms(match::Opponent::ai, match::TimeControl{1500ms, 1s, 2s, 3}));
  REQUIRE(s.run(match::Create{host, cho, "choose"}) == "ok");
  REQUIRE(s.run(match::Choose{host, "bnbn"}) == "ok");
  REQUIRE(s.run(match::TakeHint{host, 0}) == "ok");
  s.wait(1s);
  s.play({"a4b4", "a7b7"});
  REQUIRE(s.run(match::TakeBack{host, 2}) == "ok");
  s.play({"pass", "pass", "pass", "pass"});
  REQUIRE(v.commit({"m", s.match.terms(), 0, s.match.journal()}));
  v.reopen();
  const auto stored = v.load("m");
  CHECK(stored->terms == s.match.terms());
  CHECK(stored->journal == s.match.journal());
  CHECK(stored->people.nicknames == match::Nicknames{{"'); --aa", std::nullopt}});
  CHECK(code_of(v.load("n")) == "no-such-match");
}

TEST_CASE("a match ends once, and a commit at fault does not fail those stored with it") {
  StoreFixture v(each_database());
  v.finish(v.claim("aa")->id, v.claim("bb")->id, cho);
  std::vector<std::string> codes;
  const auto note = [&](const auto& result) { codes.push_back(code_of(result)); };
  for (const std::string name : {"cc", "dd", "ee"}) {
    v.store->claim({*identity::parse_nickname(name), name, v.now}, note);
    v.store->commit({"match1", {}, 3, {{v.now, match::Ended{han, "timeout"}}}}, note);
  }
  v.io.run_until([&] { return codes.size() == 6; });
  CHECK(listed(codes) == "ok, unavailable, ok, unavailable, ok, unavailable");
  CHECK(v.faults.size() == 3);
  CHECK(v.ranking().total == 2);
  CHECK(v.ranking().entries[0].wins == 1);
  CHECK(v.load("match1")->journal.size() == 3);
}

TEST_CASE("a player's unfinished matches are listed, and limited") {
  StoreFixture v(each_database());
  v.limits.client.matches_per_player = 2;
  v.reopen();
  const auto player = v.claim("aa")->id;
  const auto open = [&](const std::string& id) {
    return code_of(
        v.commit({id, janggi_terms(match::Opponent::person), 0, {{v.now, match::Seated{cho, player}}}}));
  };
  CHECK(open("one") == "ok");
  CHECK(open("two") == "ok");
  CHECK(open("three") == "rate-limited");
  CHECK(code_of(v.load("three")) == "no-such-match");
  REQUIRE(v.commit({"one", {}, 1, {{v.now, match::Ended{{}, "aborted", match::WhyNot::aborted}}}}));
  CHECK(open("three") == "ok");
  CHECK(listed(v.sign_in("aa")->matches) == "two, three");
}

TEST_CASE("equal wins share a rank, on whatever page they fall") {
  StoreFixture v(each_database());
  std::vector<match::PlayerId> ids;
  for (const char* name : {"aa", "bb", "cc", "dd"}) ids.push_back(v.claim(name)->id);
  for (const auto& [winner, loser] : {std::pair{0, 1}, {0, 3}, {1, 3}, {2, 3}})
    v.finish(ids[winner], ids[loser], cho);
  v.finish(ids[0], ids[3], std::nullopt);
  CHECK(v.table() == "1 aa 2-0-1, 2 cc 1-0-0, 2 bb 1-1-0, 4 dd 0-3-1");
  const auto page = v.ranking({.limit = 2, .offset = 2, .player_key = "cc"});
  CHECK(listed(page.entries, line_of) == "2 bb 1-1-0, 4 dd 0-3-1");
  CHECK(page.total == 4);
  CHECK(line_of(*page.player) == "2 cc 1-0-0");
}

TEST_CASE("the ranking filters by opponent and by level") {
  StoreFixture v(each_database());
  const auto aa = v.claim("aa")->id;
  v.finish(aa, v.claim("bb")->id, han);
  v.finish(aa, match::the_ai, cho, "novice");
  v.finish(aa, match::the_ai, han, "master");
  CHECK(v.table() == "1 bb 1-0-0, 1 aa 1-2-0");
  CHECK(v.table({.against = Against::human}) == "1 bb 1-0-0, 2 aa 0-1-0");
  CHECK(v.table({.against = Against::ai}) == "1 aa 1-1-0");
  CHECK(v.table({.level = "master"}) == "1 aa 0-1-0");
  CHECK(v.table({.level = "easy"}).empty());
}

TEST_CASE("days, weeks and months turn at midnight in the server's time zone") {
  StoreFixture v(each_database());
  const auto aa = v.claim("aa")->id;
  const auto wins = [&](Period period) {
    const auto entries = v.ranking({.filter = {.period = period}}).entries;
    return entries.empty() ? 0 : entries[0].wins;
  };
  // The last moment of February, the last of Sunday 1 March, and the first of Monday and of Wednesday.
  for (const Millis before_noon : {Millis(84h + 1ms), Millis(60h + 1ms), Millis(60h), Millis(12h)}) {
    v.now = wednesday_noon - before_noon;
    v.finish(aa, match::the_ai, cho, "novice");
  }
  v.now = wednesday_noon;
  CHECK(std::array{wins(Period::day), wins(Period::week), wins(Period::month), wins(Period::all)} ==
        std::array<std::int64_t, 4>{1, 2, 3, 4});
  v.reopen("UTC");
  CHECK(std::array{wins(Period::day), wins(Period::week), wins(Period::month), wins(Period::all)} ==
        std::array<std::int64_t, 4>{0, 1, 3, 4});
}

TEST_CASE("only so many wins a day over one opponent count, and losses to the AI always do") {
  StoreFixture v(each_database());
  v.limits.wins_per_day = 2;
  v.reopen();
  const auto aa = v.claim("aa")->id;
  const auto bb = v.claim("bb")->id;
  CHECK(!v.finish(aa, bb, cho));
  CHECK(!v.finish(bb, aa, han));
  CHECK(v.finish(aa, bb, cho) == match::WhyNot::daily_limit);
  CHECK(std::get<match::Ended>(v.load("match3")->journal.back().event).why_not == match::WhyNot::daily_limit);
  CHECK(!v.finish(aa, bb, han));
  for (int i = 0; i < 3; ++i) CHECK(!v.finish(aa, match::the_ai, han, "novice"));
  for (int i = 0; i < 3; ++i) CHECK(v.finish(aa, match::the_ai, cho, "novice").has_value() == (i == 2));
  CHECK(!v.finish(aa, match::the_ai, cho, "master"));
  v.now += 12h;
  CHECK(!v.finish(aa, bb, cho));
  CHECK(v.table() == "1 aa 6-4-0, 2 bb 1-3-0");
}

TEST_CASE("ratings move with each result, and a voided one gives its points and its win back") {
  StoreFixture v(each_database());
  const auto aa = v.claim("aa")->id;
  const auto bb = v.claim("bb")->id;
  const auto value_of_aa = [&] { return v.ranking({.player_key = "aa"}).player->rating->value; };
  v.finish(aa, bb, cho);
  const double after_one = value_of_aa();
  v.finish(bb, aa, cho);
  const auto changes = std::get<match::Ended>(v.load("match2")->journal.back().event).rating_changes;
  CHECK((*changes)[han] == match::RatingChange{1662, static_cast<int>(std::lround(value_of_aa()))});
  CHECK(listed(v.ranking({.sort = store::Sort::rating}).entries, line_of) == "1 bb 1-1-0, 2 aa 1-1-0");

  const auto void_match = [&] {
    return code_of(v.io.await<Nothing>([&](const auto& done) { v.store->void_match("match2", done); }));
  };
  CHECK(void_match() == "ok");
  CHECK(void_match() == "not-allowed");
  CHECK(value_of_aa() == doctest::Approx(after_one));
  CHECK(v.table() == "1 aa 1-0-0, 2 bb 0-1-0");
  const auto profile = v.io.await<store::Profile>(
      [&](const auto& done) { v.store->profile(*identity::parse_nickname("aa"), v.now, done); });
  CHECK(listed(profile->matches, &store::PastMatch::id) == "match2, match1");
  CHECK(profile->matches[0].result.why_not == match::WhyNot::voided);
}

TEST_CASE("a player is renamed, banned, let back in and deleted, and the ranking follows") {
  StoreFixture v(each_database());
  const auto aa = v.claim("aa")->id;
  v.finish(aa, v.claim("bb")->id, cho);
  CHECK(code_of(v.update_player("aa", store::Rename{*identity::parse_nickname("BB")})) == "nickname-taken");
  CHECK(v.update_player("aa", store::Rename{*identity::parse_nickname("AA")})->nickname == "AA");
  REQUIRE(v.update_player("aa", store::SetBanned{true}));
  CHECK(code_of(v.sign_in("aa")) == "banned");
  CHECK(v.table() == "1 bb 0-1-0");
  REQUIRE(v.update_player("aa", store::SetBanned{false}));
  CHECK(v.table({.period = Period::week}) == "1 AA 1-0-0, 2 bb 0-1-0");
  REQUIRE(v.update_player("bb", store::Erase{}));
  CHECK(code_of(v.sign_in("bb")) == "bad-token");
  CHECK(v.ranking().total == 1);
  CHECK(v.load("match1")->people.nicknames[han] == identity::anonymous);
}

TEST_CASE("a recovery code adds a token, and only a player's twenty newest are kept") {
  StoreFixture v(each_database());
  REQUIRE(v.claim("aa"));
  REQUIRE(v.update_player("aa", store::SetRecovery{"code"}));
  const auto recover = [&](const std::string& code, int device) {
    return code_of(v.io.await<store::Player>(
        [&](const auto& done) { v.store->recover(code, "hash of " + std::to_string(device), done); }));
  };
  CHECK(recover("other", 0) == "bad-token");
  for (int device = 1; device < 20; ++device) REQUIRE(recover("code", device) == "ok");
  CHECK(code_of(v.sign_in("aa")) == "ok");
  REQUIRE(recover("code", 20) == "ok");
  CHECK(code_of(v.sign_in("aa")) == "bad-token");
  CHECK(code_of(v.sign_in("1")) == "ok");
}

TEST_CASE("a match is due from its wake time, also after a restart, and tidying drops what has expired") {
  StoreFixture v(each_database());
  const auto aa = v.claim("aa")->id;
  REQUIRE(v.claim("idle"));
  v.finish(aa, match::the_ai, cho, "novice");
  REQUIRE(
      v.commit({"m", janggi_terms(match::Opponent::person), 0, {{v.now, match::Seated{cho, aa}}}, Utc{}}));
  CHECK(v.due() == "m");
  REQUIRE(v.commit({"m", {}, 1, {{v.now, match::Hinted{cho}}}, v.now + 1h}));
  CHECK(v.due().empty());
  v.reopen();
  v.now += 1h;
  CHECK(v.due() == "m");

  v.store->purge_expired(v.now + 100 * 24h);
  REQUIRE(v.claim("latecomer"));
  CHECK(code_of(v.sign_in("idle")) == "bad-token");
  CHECK(v.table({.period = Period::month}).empty());
  CHECK(v.table() == "1 aa 1-0-0");
  CHECK(v.faults.empty());
}

}  // namespace daeguk::test
