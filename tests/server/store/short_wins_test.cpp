// The day's limit on short wins, on both databases.
#include "tests/server/store/store_fixture.hpp"

namespace daeguk::test {
namespace {

struct ShortWins : StoreFixture {
  ShortWins() : StoreFixture(each_database()) {}

  // Stores a win, and gives "counted" or why it is not.
  std::string win(match::PlayerId winner, match::PlayerId loser, bool is_short = true,
                  std::string_view game = "janggi") {
    match::Terms terms = janggi_terms(match::Opponent::person);
    terms.game = rules::find_game(game);
    const auto stored =
        commit({"match" + std::to_string(++matches),
                terms,
                0,
                {{now, match::Seated{cho, winner}},
                 {now, match::Seated{han, loser}},
                 {now, match::Ended{.winner = cho, .reason = "resign", .is_short = is_short}}}});
    REQUIRE(stored);
    const auto& ended = std::get<match::Ended>(stored->entries.back().event);
    CHECK(ended.rating_changes.has_value() == !ended.why_not);
    return std::string(ended.why_not ? match::why_not_names[*ended.why_not] : "counted");
  }

  match::PlayerId aa = claim("aa")->id;
  match::PlayerId bb = claim("bb")->id;
  match::PlayerId cc = claim("cc")->id;
};

}  // namespace

TEST_CASE_FIXTURE(ShortWins,
                  "three short wins a day count for a winner, over whomever and in whatever game") {
  CHECK(win(aa, bb, false) == "counted");
  CHECK(win(bb, aa) == "counted");
  CHECK(win(aa, bb) == "counted");
  CHECK(win(aa, cc) == "counted");
  CHECK(win(aa, cc, true, "omok") == "counted");
  CHECK(win(aa, bb) == "too-short");
  CHECK(table() == "1 aa 3-1-0, 2 bb 1-2-0, 3 cc 0-1-0");
  CHECK(win(aa, bb, false) == "counted");
  CHECK(win(bb, aa) == "counted");

  reopen();
  now += 12h - 1ms;
  CHECK(win(aa, cc) == "too-short");
  now += 1ms;
  CHECK(win(aa, cc) == "counted");
}

TEST_CASE_FIXTURE(ShortWins,
                  "a short win that is voided gives up its place, to the next and to no earlier one") {
  for (int i = 0; i < 3; ++i) REQUIRE(win(aa, bb) == "counted");
  REQUIRE(win(aa, cc) == "too-short");
  REQUIRE(io.await<Nothing>([&](const auto& done) { store->void_match("match1", done); }));
  CHECK(table() == "1 aa 2-0-0, 2 bb 0-2-0");
  CHECK(win(aa, cc) == "counted");
  CHECK(win(aa, cc) == "too-short");
}

TEST_CASE_FIXTURE(ShortWins, "a win that one of the day's limits refuses takes no place under the other") {
  limits.wins_per_day = 1;
  limits.short_wins_per_day = 2;
  reopen();
  const match::PlayerId dd = claim("dd")->id;
  CHECK(win(aa, bb) == "counted");
  CHECK(win(aa, bb) == "daily-limit");
  CHECK(win(aa, cc) == "counted");
  CHECK(win(aa, cc) == "daily-limit");
  CHECK(win(aa, dd) == "too-short");
  CHECK(win(aa, dd, false) == "counted");
}

}  // namespace daeguk::test
