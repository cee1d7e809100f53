#include "tests/server/store/vault.hpp"

namespace daeguk::test {

using store::Against;
using store::Period;

TEST_CASE("a nickname is claimed once, and its token outlasts a restart") {
  Vault v;
  const auto player = v.claim("King");
  CHECK(code_of(v.claim("ｋing")) == "nickname-taken");
  v.reopen();
  CHECK(v.sign_in("King")->id == player->id);
  CHECK(code_of(v.sign_in("Queen")) == "bad-token");
}

TEST_CASE("a claim lapses after a day unless its player sits down") {
  Vault v;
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
  Vault v;
  REQUIRE(v.claim("'); --aa")->id == host);
  Sitting s(janggi_terms(match::Opponent::ai, match::TimeControl{1500ms, 1s, 2s, 3}));
  REQUIRE(s.run(match::Host{host, cho, "choose"}) == "ok");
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
  Vault v;
  v.finish(v.claim("aa")->id, v.claim("bb")->id, cho);
  std::vector<std::string> codes;
  const auto note = [&](const auto& result) { codes.push_back(code_of(result)); };
  for (const std::string name : {"cc", "dd", "ee"}) {
    v.store->claim({*identity::parse_nickname(name), name, v.now}, note);
    v.store->commit({"match1", {}, 3, {{v.now, match::Ended{han, "timeout"}}}}, note);
  }
  v.mailbox.run_until([&] { return codes.size() == 6; });
  CHECK(listed(codes) == "ok, unavailable, ok, unavailable, ok, unavailable");
  CHECK(v.faults.size() == 3);
  CHECK(v.ranking().total == 2);
  CHECK(v.ranking().entries[0].wins == 1);
  CHECK(v.load("match1")->journal.size() == 3);
}

TEST_CASE("a player's unfinished matches are listed, and limited") {
  Vault v;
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
  Vault v;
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
  Vault v;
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
  Vault v;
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
  Vault v;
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

}  // namespace daeguk::test
