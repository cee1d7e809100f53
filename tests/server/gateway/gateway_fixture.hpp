// The gateway over a real store, with no socket. The test turns the clock, answers the searches, and can
// stall or fail the disk.
#pragma once

#include <cstdint>
#include <deque>
#include <list>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "protocol/resolve_terms.hpp"
#include "server/gateway/dependencies.hpp"
#include "server/gateway/gateway.hpp"
#include "tests/server/store/store_fixture.hpp"

namespace daeguk::test {

using Json = nlohmann::json;

class GatewayFixture;

// One connection.
class TestClient final : public session::Peer {
 public:
  TestClient(GatewayFixture& server, const std::string& address);

  // Sends a request, and returns its id without waiting.
  int send_request(Json message);
  // Sends a request, lets the server settle, and takes the reply; null if there is none yet.
  Json request(Json message);
  // The same, as "ok" or the error's code.
  std::string code(Json message);
  Json reply_to(int id);
  // Takes all that has arrived, and lists it: "ok, moved 2, ended 3".
  std::string take_inbox();
  // The latest message of a type, whether or not it has been taken.
  Json latest(const std::string& type) const;
  // Reads what has been sent, as a socket would.
  void drain();
  void leave();
  const gateway::ClientHandle& connection() const { return connection_; }

  void send(session::Frame frame) override;
  std::size_t unsent() const override { return unsent_; }

  std::string token;
  std::deque<Json> inbox;  // All but `presence` notices, which `latest` finds.

 private:
  GatewayFixture& server_;
  gateway::ClientHandle connection_;
  std::vector<Json> history_;
  std::size_t unsent_ = 0;
  int last_id_ = 0;
};

// Forwards to the real store, and knows when it has nothing left to answer.
class FaultyStore;

class GatewayFixture final : public Runtime, public analysis::Searcher {
 public:
  // Most tests win their matches by an early resignation.
  explicit GatewayFixture(const Limits& limits = {.short_wins_per_day = Limits::none});
  ~GatewayFixture() override;

  TestClient& connect(const std::string& address = "here");
  // Connects and says hello.
  TestClient& sign_up(const std::string& nickname, Json more = Json::object());
  TestClient& sign_in(const std::string& token);
  // Creates a janggi match as Cho, and has `second`, if given, join. Returns its id with both inboxes empty.
  std::string start(TestClient& first, TestClient* second, const Json& more = Json::object());

  // Runs until nothing is left that needs no time to pass.
  void settle();
  void wait(Millis time);
  // Time passes while the I/O thread runs nothing.
  void freeze(Millis time);
  // Runs the oldest work that has yielded, and returns whether there was any.
  bool run_slice();
  // Drops the gateway with all its connections, and starts another over the same file.
  void restart(Millis down_for = {});

  // Gives an admin command, and returns the answer or the refusal's code.
  std::string admin(const std::vector<std::string>& words);

  // While stalled, commits wait. While broken, they fail.
  void stall(bool stalled);
  void break_disk(bool broken, int after_commits = 0);

  struct PendingSearch {
    analysis::Job job;
    std::function<void(analysis::Answer)> done;
  };
  // The searches that nobody has stopped or answered.
  std::vector<PendingSearch*> searches();
  // Answers the oldest of them.
  void answer(const std::string& move, Millis thought = {});

  Now now() const override { return {tick_, db.now}; }
  void wake_at(Tick when) override { wake_at_ = when; }
  void report(const std::string& fault) override { db.faults.push_back(fault); }
  bool should_yield() override { return steps_a_slice && ++steps_ > *steps_a_slice; }
  void defer(const std::string& /*client*/, std::function<void()> work) override {
    deferred_.push_back(std::move(work));
  }
  Millis stalled_for() const override { return stalled_for_; }
  bool overloaded(const analysis::Job& /*job*/) const override { return ai_overloaded; }
  void submit(analysis::Job job, std::function<void(analysis::Answer)> done) override;

  gateway::Gateway& gateway() { return *gateway_; }

  StoreFixture db;
  bool ai_overloaded = false;
  std::optional<int>
      steps_a_slice;  // How often work may ask before it must yield. `run_slice` begins the next.

 private:
  Tick tick_{1h};
  std::optional<Tick> wake_at_;
  Millis stalled_for_{};
  int steps_ = 0;
  std::deque<std::function<void()>> deferred_;
  std::mt19937_64 random_{1};
  std::list<PendingSearch> searches_;
  std::unique_ptr<FaultyStore> store_;
  std::list<TestClient> clients_;
  std::optional<gateway::Gateway> gateway_;
};

Json about(const std::string& match, const std::string& type, Json more = Json::object());
Json move(const std::string& match, int turn, const std::string& text);

}  // namespace daeguk::test
