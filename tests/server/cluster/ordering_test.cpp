// Orders of arrival that only a cluster brings about. Each is too rare for the simulation's seeds in CI.
#include "server/cluster/relay_session.hpp"
#include "server/rooms/room.hpp"
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {
namespace {

namespace wire = cluster::wire;

struct RecordingBus : cluster::MessageBus {
  void attach(Listener& /*listener*/) override {}
  cluster::Epoch epoch() const override { return 1; }
  const std::set<cluster::Epoch>& servers() const override { return both; }
  void send(cluster::Epoch /*to*/, std::string_view bytes) override { sent.emplace_back(bytes); }
  void broadcast(std::string_view /*bytes*/) override {}

  std::set<cluster::Epoch> both{1, 2};
  std::vector<std::string> sent;
};

}  // namespace

TEST_CASE("a pairing subscribes a connection that has already asked something of the match") {
  RecordingBus bus;
  const cluster::RelaySession::Locate locate = [](auto&&... /*answered_below*/) {};
  cluster::RelaySession session(7, nullptr, bus, locate);
  session.dispatch(1, {.match = "abc", .encoded = "draw"});
  session.located("abc", cluster::Epoch{2});
  session.handle(2, wire::PairingCommitted{7, "abc"});
  CHECK(bus.sent == std::vector<std::string>{"draw", wire::encode(wire::Resume{7, 0, "abc"})});
}

TEST_CASE_FIXTURE(TwoPlayers, "requests that came in time do not pass a subscription that is being resumed") {
  const std::string id = under_way({{"clock", {{"main", 3}}}});
  TestClient& watcher = server.sign_up("cc");
  auto& room = dynamic_cast<rooms::Room&>(*a.connection()->subscriptions.front());
  const Now in_time = server.now();
  server.stall(true);
  a.request(about(id, "takeback", {{"turn", 2}}));
  server.wait(4s);
  watcher.inbox.clear();
  room.post({.received = server.now(), .work = rooms::Resume{watcher.connection(), 3}});
  ++watcher.connection()->unanswered;
  room.post({.responder = {watcher.connection(), "1"}, .received = in_time, .work = protocol::Watch{}});
  room.post({.received = in_time, .work = match::Resign{*a.connection()->player}});
  server.stall(false);
  server.settle();
  CHECK(watcher.take_inbox() == "offered 4, clock, ok, ended 5");
}

TEST_CASE_FIXTURE(TwoPlayers, "a rename that overtakes the answer to a join is kept") {
  const std::string id = server.start(a, nullptr);
  server.stall(true);
  b.request(about(id, "join", {{"setup", "nbbn"}}));
  server.gateway().player_changed({*b.connection()->player, store::OutboxEvent::Change::renamed, "new"});
  server.stall(false);
  server.settle();
  CHECK(a.request(about(id, "watch"))["players"]["han"] == "new");
}

}  // namespace daeguk::test
