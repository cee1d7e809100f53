// The AI's turns and hints, with the test answering the searches.
#include "tests/server/gateway/gateway_fixture.hpp"

namespace daeguk::test {
namespace {

// A match against `novice`, whose moves are held back for half a second.
struct AgainstAi {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  std::string id = server.start(a, nullptr, {{"opponent", "ai"}, {"level", "novice"}});
};

}  // namespace

TEST_CASE_FIXTURE(AgainstAi, "the AI's move is held back by a timer") {
  a.request(move(id, 0, "a4b4"));
  CHECK(server.searches().at(0)->job.purpose == analysis::Purpose::turn);
  server.answer("a7b7");
  server.wait(499ms);
  CHECK(a.take_inbox() == "moved 2");
  CHECK(a.code(about(id, "takeback", {{"turn", 1}})) == "not-your-turn");
  server.wait(1ms);
  CHECK(a.take_inbox() == "moved 3");
  CHECK(server.searches().empty());
}

TEST_CASE("a level that ponders does so on each of its opponent's turns, as one seat, until the match ends") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  const std::string id = server.start(
      a, nullptr, {{"game", "reverse-chess"}, {"opponent", "ai"}, {"level", "master"}, {"side", "white"}});
  const auto seat = server.searches().at(0)->job.session_key;
  REQUIRE(seat);
  const auto only_search_is = [&](analysis::Purpose purpose, Side to_move) {
    REQUIRE(server.searches().size() == 1);
    const analysis::Job& job = server.searches()[0]->job;
    return job.purpose == purpose && job.session_key == seat && job.table->to_move() == to_move;
  };
  server.answer("a7a6");
  server.wait(1s);
  CHECK(only_search_is(analysis::Purpose::pondering, Side::second));
  a.request(move(id, 1, "h2h3"));
  CHECK(only_search_is(analysis::Purpose::turn, Side::first));
  server.answer("a6a5");
  server.wait(1s);

  SUBCASE("a takeback starts it again") {
    a.request(about(id, "takeback", {{"turn", 3}}));
    CHECK(only_search_is(analysis::Purpose::pondering, Side::second));
    a.request(about(id, "resign"));
  }
  SUBCASE("its end makes no move, and does not start it again") {
    a.take_inbox();
    server.answer("");
    server.wait(1s);
    CHECK(a.take_inbox().empty());
    a.request(about(id, "watch"));
  }
  CHECK(server.searches().empty());
}

TEST_CASE_FIXTURE(AgainstAi, "a match that ends cancels its search") {
  a.request(move(id, 0, "a4b4"));
  CHECK(server.searches().size() == 1);
  a.request(about(id, "resign"));
  CHECK(server.searches().empty());
}

TEST_CASE_FIXTURE(AgainstAi, "a restart resumes a pending AI move with nobody connected") {
  a.request(move(id, 0, "a4b4"));
  server.restart();
  server.answer("a7b7");
  server.wait(1s);
  CHECK(server.sign_in(a.token).request(about(id, "watch"))["moves"] == Json{"a4b4", "a7b7"});
}

TEST_CASE_FIXTURE(AgainstAi, "an AI move that cannot be stored is tried again") {
  a.request(move(id, 0, "a4b4"));
  server.break_disk(true);
  server.answer("a7b7");
  server.wait(5s);
  CHECK(a.take_inbox() == "moved 2");
  server.break_disk(false);
  server.wait(1s);
  CHECK(a.take_inbox() == "moved 3");
}

TEST_CASE_FIXTURE(AgainstAi, "the AI's move is checked like any other") {
  a.request(move(id, 0, "a4b4"));
  server.answer("a10a1");
  server.wait(1s);
  CHECK(a.take_inbox() == "moved 2");
  CHECK(server.db.faults.size() == 1);
  CHECK(server.searches().size() == 1);
}

TEST_CASE_FIXTURE(AgainstAi, "an overloaded AI refuses new matches and hints, but never a turn") {
  server.ai_overloaded = true;
  CHECK(a.code({{"type", "create"}, {"game", "janggi"}, {"opponent", "ai"}}) == "busy");
  CHECK(a.code(about(id, "hint")) == "busy");
  CHECK(a.code({{"type", "create"}, {"game", "janggi"}, {"opponent", "self"}}) == "ok");
  a.request(move(id, 0, "a4b4"));
  CHECK(server.searches().size() == 1);
}

TEST_CASE_FIXTURE(AgainstAi, "a hint is stored as help before the player sees it") {
  const int hint = a.send_request(about(id, "hint"));
  CHECK(server.searches().at(0)->job.level->name == "master");
  CHECK(server.searches().at(0)->job.time_cap <= 1500ms);
  server.stall(true);
  server.answer("b1c3");
  CHECK(a.take_inbox().empty());
  server.stall(false);
  CHECK(a.reply_to(hint)["move"] == "b1c3");
  CHECK(std::holds_alternative<match::Hinted>(server.db.load(id)->journal.back().event));
}

TEST_CASE_FIXTURE(AgainstAi, "hints whose turn passes are stopped, and give their places back") {
  for (int i = 0; i < 41; ++i) a.send_request(about(id, "hint"));
  CHECK(server.searches().size() == 40);
  a.request(move(id, 0, "a4b4"));
  CHECK(std::ranges::count_if(a.inbox,
                              [](const Json& each) { return each.value("code", "") == "stale-turn"; }) == 41);
  server.answer("a7b7");
  server.wait(1s);
  CHECK(a.code(about(id, "hint")) == "no reply");
  CHECK(server.searches().size() == 1);
}

TEST_CASE_FIXTURE(AgainstAi, "a hint that its player never sees is no help") {
  a.send_request(about(id, "hint"));
  a.leave();
  CHECK(server.searches().empty());

  TestClient& not_watching = server.sign_in(a.token);
  not_watching.send_request(about(id, "hint"));
  not_watching.leave();
  CHECK(server.searches().empty());
  CHECK(std::holds_alternative<match::Started>(server.db.load(id)->journal.back().event));
}

}  // namespace daeguk::test
