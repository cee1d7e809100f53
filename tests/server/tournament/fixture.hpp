// One tournament with no store: each step decides on a replay of the entries so far, as a server does.
#pragma once

#include <doctest/doctest.h>

#include "server/tournament/decide.hpp"
#include "server/tournament/standings.hpp"

namespace daeguk::tournament::test {

inline constexpr PlayerId organiser = 1'000'000;

inline Terms terms_of(Format format, std::optional<int> rounds = {},
                      std::string_view rule_set = "traditional") {
  return {.name = "Cup",
          .organiser = organiser,
          .format = format,
          .rounds = rounds,
          .matches = {.game = rules::find_game("janggi"), .rules = std::string(rule_set)}};
}

struct Fixture {
  explicit Fixture(Terms terms) : state(std::move(terms)) {}

  void step(const auto& work) {
    Decider decider(state, limits, now);
    work(decider);
    for (const Entry& entry : decider.entries()) REQUIRE(state.apply(journal.emplace_back(entry)));
  }

  // Returns "ok" or the refusal's message.
  std::string ask(PlayerId by, Action action) {
    std::optional<Refusal> refusal;
    step([&](Decider& decider) { refusal = decider.decide({by, action}); });
    return refusal ? refusal->message : "ok";
  }

  // Players from 1, the first with the highest rating.
  void enter(int players) {
    for (int player = 1; player <= players; ++player)
      REQUIRE(ask(player, Join{.rating = 3000 - player}) == "ok");
  }

  void hear(const News& news) {
    step([&](Decider& decider) { decider.hear(news); });
  }

  Limits limits;
  Utc now{};
  Tournament state;
  Journal journal;
};

}  // namespace daeguk::tournament::test
