// The AI's turns and hints, with the test answering the searches.
#include "tests/server/hub/club.hpp"

namespace daeguk::test {
namespace {

// A match against `novice`, whose moves are held back for half a second.
struct AgainstAi {
  Club club;
  Guest& a = club.arrive("aa");
  std::string id = club.start(a, nullptr, {{"opponent", "ai"}, {"level", "novice"}});
};

}  // namespace

TEST_CASE_FIXTURE(AgainstAi, "the AI's move is held back by a timer") {
  a.ask(move(id, 0, "a4b4"));
  CHECK(club.searches().at(0)->job.purpose == analysis::Purpose::turn);
  club.answer("a7b7");
  club.wait(499ms);
  CHECK(a.news() == "moved 2");
  CHECK(a.code(about(id, "takeback", {{"turn", 1}})) == "not-your-turn");
  club.wait(1ms);
  CHECK(a.news() == "moved 3");
  CHECK(club.searches().empty());
}

TEST_CASE("a level that ponders does so on each of its opponent's turns, as one seat, until the match ends") {
  Club club;
  Guest& a = club.arrive("aa");
  const std::string id = club.start(
      a, nullptr, {{"game", "reverse-chess"}, {"opponent", "ai"}, {"level", "master"}, {"side", "white"}});
  const auto seat = club.searches().at(0)->job.seat;
  REQUIRE(seat);
  const auto only_search_is = [&](analysis::Purpose purpose, Side to_move) {
    REQUIRE(club.searches().size() == 1);
    const analysis::Job& job = club.searches()[0]->job;
    return job.purpose == purpose && job.seat == seat && job.table->to_move() == to_move;
  };
  club.answer("a7a6");
  club.wait(1s);
  CHECK(only_search_is(analysis::Purpose::pondering, Side::second));
  a.ask(move(id, 1, "h2h3"));
  CHECK(only_search_is(analysis::Purpose::turn, Side::first));
  club.answer("a6a5");
  club.wait(1s);

  SUBCASE("a takeback starts it again") {
    a.ask(about(id, "takeback", {{"turn", 3}}));
    CHECK(only_search_is(analysis::Purpose::pondering, Side::second));
    a.ask(about(id, "resign"));
  }
  SUBCASE("its end makes no move, and does not start it again") {
    a.news();
    club.answer("");
    club.wait(1s);
    CHECK(a.news().empty());
    a.ask(about(id, "watch"));
  }
  CHECK(club.searches().empty());
}

TEST_CASE_FIXTURE(AgainstAi, "a match that ends cancels its search") {
  a.ask(move(id, 0, "a4b4"));
  CHECK(club.searches().size() == 1);
  a.ask(about(id, "resign"));
  CHECK(club.searches().empty());
}

TEST_CASE_FIXTURE(AgainstAi, "a restart resumes a pending AI move with nobody connected") {
  a.ask(move(id, 0, "a4b4"));
  club.restart();
  club.answer("a7b7");
  club.wait(1s);
  CHECK(club.come_back(a.token).ask(about(id, "watch"))["moves"] == Json{"a4b4", "a7b7"});
}

TEST_CASE_FIXTURE(AgainstAi, "an AI move that cannot be stored is tried again") {
  a.ask(move(id, 0, "a4b4"));
  club.break_disk(true);
  club.answer("a7b7");
  club.wait(5s);
  CHECK(a.news() == "moved 2");
  club.break_disk(false);
  club.wait(1s);
  CHECK(a.news() == "moved 3");
}

TEST_CASE_FIXTURE(AgainstAi, "the AI's move is checked like any other") {
  a.ask(move(id, 0, "a4b4"));
  club.answer("a10a1");
  club.wait(1s);
  CHECK(a.news() == "moved 2");
  CHECK(club.vault.faults.size() == 1);
  CHECK(club.searches().size() == 1);
}

TEST_CASE_FIXTURE(AgainstAi, "an overloaded AI refuses new matches and hints, but never a turn") {
  club.ai_overloaded = true;
  CHECK(a.code({{"type", "create"}, {"game", "janggi"}, {"opponent", "ai"}}) == "busy");
  CHECK(a.code(about(id, "hint")) == "busy");
  CHECK(a.code({{"type", "create"}, {"game", "janggi"}, {"opponent", "self"}}) == "ok");
  a.ask(move(id, 0, "a4b4"));
  CHECK(club.searches().size() == 1);
}

TEST_CASE_FIXTURE(AgainstAi, "a hint is stored as help before the player sees it") {
  const int hint = a.say(about(id, "hint"));
  CHECK(club.searches().at(0)->job.level->name == "master");
  CHECK(club.searches().at(0)->job.time_cap <= 1500ms);
  club.stall(true);
  club.answer("b1c3");
  CHECK(a.news().empty());
  club.stall(false);
  CHECK(a.reply_to(hint)["move"] == "b1c3");
  CHECK(std::holds_alternative<match::Hinted>(club.vault.load(id)->journal.back().event));
}

TEST_CASE_FIXTURE(AgainstAi, "hints whose turn passes are stopped, and give their places back") {
  for (int i = 0; i < 5; ++i) a.say(about(id, "hint"));
  CHECK(a.news() == "rate-limited");
  a.ask(move(id, 0, "a4b4"));
  CHECK(a.news() == "moved 2, stale-turn, stale-turn, stale-turn, stale-turn");
  club.answer("a7b7");
  club.wait(1s);
  CHECK(a.code(about(id, "hint")) == "no reply");
  CHECK(club.searches().size() == 1);
}

TEST_CASE_FIXTURE(AgainstAi, "a hint that its player never sees is no help") {
  a.say(about(id, "hint"));
  a.leave();
  CHECK(club.searches().empty());

  Guest& not_watching = club.come_back(a.token);
  not_watching.say(about(id, "hint"));
  not_watching.leave();
  CHECK(club.searches().empty());
  CHECK(std::holds_alternative<match::Started>(club.vault.load(id)->journal.back().event));
}

}  // namespace daeguk::test
