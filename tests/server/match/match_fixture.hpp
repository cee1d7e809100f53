// One janggi match with a clock that the test turns, and no store between deciding and applying.
#pragma once

#include <initializer_list>
#include <string>

#include "server/match/decide.hpp"
#include "tests/server/support.hpp"

namespace daeguk::test {

inline constexpr Side cho = Side::first;
inline constexpr Side han = Side::second;
inline constexpr match::PlayerId host = 1;
inline constexpr match::PlayerId guest = 2;
inline constexpr match::PlayerId outsider = 3;

inline match::Terms janggi_terms(match::Opponent opponent, std::optional<match::TimeControl> clock = {},
                                 std::optional<std::string> position = {}) {
  return {.game = rules::find_game("janggi"),
          .rules = "standard",
          .opponent = opponent,
          .level = opponent == match::Opponent::ai ? "novice" : "",
          .clock = clock,
          .position = std::move(position),
          .created_at = wednesday_noon};
}

struct MatchFixture {
  explicit MatchFixture(match::Terms terms)
      : match(std::move(*match::Match::open(std::move(terms), limits))) {}

  // With the host as Cho, and everyone seated.
  MatchFixture& begin() {
    REQUIRE(run(match::Create{host, cho}) == "ok");
    if (match.terms().opponent == match::Opponent::person) REQUIRE(run(match::Join{guest}) == "ok");
    return *this;
  }

  // Returns "ok" or the refusal's code.
  std::string run(const match::Command& command) {
    auto entries = match::decide(match, command, now);
    if (!entries) return code_of(entries);
    for (match::Entry& entry : *entries) REQUIRE(match.apply(std::move(entry), now.tick));
    return "ok";
  }

  void play(std::initializer_list<const char*> moves) {
    for (const char* move : moves)
      REQUIRE(run(match::Play{*match.seat(match.to_move()).player, match.turn(), move}) == "ok");
  }

  // Lets time pass, and the deadline act if it comes.
  void wait(Millis time) {
    now = {now.tick + time, now.utc + time};
    REQUIRE(run(match::Expire{}) == "ok");
  }

  // Such as "han resign counted", or "live".
  std::string result() const {
    const match::Ended* ended = match.result();
    if (ended == nullptr) return "live";
    return std::string(ended->winner ? match.game().sides[*ended->winner] : "nobody") + ' ' + ended->reason +
           ' ' + std::string(ended->why_not ? match::why_not_names[*ended->why_not] : "counted");
  }

  Limits limits;
  Now now{Tick(1h), wednesday_noon};
  match::Match match;
};

}  // namespace daeguk::test
