#include "tests/server/gateway/gateway_fixture.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::test {

class FaultyStore final : public store::Store, public store::TournamentStore {
 public:
  explicit FaultyStore(StoreFixture& db) : db_(db) {}

  void claim(store::Claim claim, Done<store::Player> done) override { real().claim(claim, counted(done)); }
  void sign_in(std::string hash, Utc now, Done<store::Player> done) override {
    real().sign_in(hash, now, counted(done));
  }
  void load(std::string match, Done<store::StoredMatch> done) override { real().load(match, counted(done)); }
  void due(Utc now, Done<std::vector<std::string>> done) override { real().due(now, counted(done)); }
  void recover(std::string code, std::string token, Done<store::Player> done) override {
    real().recover(code, token, counted(done));
  }
  void update_player(store::PlayerUpdate update, Done<store::Player> done) override {
    real().update_player(update, counted(done));
  }
  void admit_seek(match::PlayerId player, const match::Terms& terms, Utc now,
                  Done<store::Seeker> done) override {
    real().admit_seek(player, terms, now, counted(done));
  }
  void count_starts(match::PlayerId player, Done<store::StartCount> done) override {
    real().count_starts(player, counted(done));
  }
  void void_match(std::string match, Done<Nothing> done) override { real().void_match(match, counted(done)); }
  void purge_expired(Utc now) override { real().purge_expired(now); }
  void create_tournament(std::string id, tournament::Terms terms, Done<Nothing> done) override {
    db_.store->create_tournament(id, terms, counted(done));
  }
  void advance_tournament(std::string id, std::vector<tournament::Command> commands, Utc now,
                          Done<store::TournamentProgress> done) override {
    db_.store->advance_tournament(id, commands, now, counted(done));
  }
  void due_tournaments(Utc now, Done<store::DueTournaments> done) override {
    db_.store->due_tournaments(now, counted(done));
  }

  void commit(store::Commit commit, Done<store::Committed> done) override {
    if (stalled) {
      waiting.emplace_back(std::move(commit), std::move(done));
    } else if (broken && commits_before_failure-- <= 0) {
      db_.io.post([done = counted(done)] { done(Refusal{Code::unavailable, "the disk is full"}); });
    } else {
      real().commit(commit, counted(done));
    }
  }

  int unanswered = 0;
  bool stalled = false;
  bool broken = false;
  int commits_before_failure = 0;
  std::vector<std::pair<store::Commit, Done<store::Committed>>> waiting;

 private:
  store::Store& real() const { return *db_.store; }

  template <class T>
  Done<T> counted(const Done<T>& done) {
    ++unanswered;
    return [this, done](Expected<T> result) {
      --unanswered;
      done(std::move(result));
    };
  }

  StoreFixture& db_;
};

TestClient::TestClient(GatewayFixture& server, const std::string& address)
    : server_(server), connection_(server.gateway().connect(*this, address)) {}

int TestClient::send_request(Json message) {
  message["id"] = ++last_id_;
  server_.gateway().receive(connection_, message.dump());
  return last_id_;
}

Json TestClient::request(Json message) {
  const int id = send_request(std::move(message));
  server_.settle();
  return reply_to(id);
}

std::string TestClient::code(Json message) {
  const Json reply = request(std::move(message));
  return reply.is_null() ? "no reply" : reply.value("code", "ok");
}

Json TestClient::reply_to(int id) {
  const auto found = std::ranges::find_if(inbox, [&](const Json& each) { return each.value("id", 0) == id; });
  if (found == inbox.end()) return nullptr;
  Json reply = *found;
  inbox.erase(found);
  return reply;
}

std::string TestClient::take_inbox() {
  server_.settle();
  return listed(std::exchange(inbox, {}), [](const Json& message) {
    const std::string what = message.value("code", message.value("type", ""));
    return message.contains("seq") && what != "ok" ? what + ' ' + message["seq"].dump() : what;
  });
}

Json TestClient::latest(const std::string& type) const {
  Json found;
  for (const Json& each : history_) {
    if (each["type"] == type) found = each;
  }
  return found;
}

void TestClient::drain() {
  unsent_ = 0;
  server_.gateway().drained(connection_);
}

void TestClient::leave() { server_.gateway().disconnect(connection_); }

void TestClient::send(session::Frame frame) {
  unsent_ += frame->size();
  const Json& message = history_.emplace_back(Json::parse(*frame));
  if (message["type"] != "presence") inbox.push_back(message);
}

GatewayFixture::GatewayFixture(const Limits& limits) {
  db.limits = limits;
  restart();
}

GatewayFixture::~GatewayFixture() = default;

TestClient& GatewayFixture::connect(const std::string& address) {
  return clients_.emplace_back(*this, address);
}

TestClient& GatewayFixture::sign_up(const std::string& nickname, Json more) {
  TestClient& client = connect();
  more.update({{"type", "hello"}, {"protocol", 1}});
  if (!nickname.empty()) more["nickname"] = nickname;
  const Json reply = client.request(std::move(more));
  REQUIRE(reply["type"] == "ok");
  if (reply["token"].is_string()) client.token = reply["token"];
  return client;
}

TestClient& GatewayFixture::sign_in(const std::string& token) { return sign_up("", {{"token", token}}); }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it reads best as an action.
std::string GatewayFixture::start(TestClient& first, TestClient* second, const Json& more) {
  Json create{{"type", "create"}, {"game", "janggi"}, {"opponent", "friend"}, {"side", "cho"}};
  create.update(more);
  std::string id = first.request(create).at("match");
  if (second != nullptr) {
    REQUIRE(second->code(about(id, "join")) == "ok");
    second->inbox.clear();
  }
  first.inbox.clear();
  return id;
}

void GatewayFixture::settle() {
  for (;;) {
    db.io.run_until([this] { return store_->unanswered == 0; });
    if (!wake_at_ || *wake_at_ > tick_) return;
    wake_at_.reset();
    gateway_->run_timers();
  }
}

void GatewayFixture::wait(Millis time) {
  const Tick until = tick_ + time;
  // A long wait jumps, as a suspended machine would, rather than stop at every sweep.
  for (settle(); tick_ < until; settle()) {
    const Tick next = time > 1h ? until : std::min(until, wake_at_.value_or(until));
    db.now += next - tick_;
    tick_ = next;
  }
}

void GatewayFixture::freeze(Millis time) {
  tick_ += time;
  db.now += time;
  stalled_for_ += time;
}

bool GatewayFixture::run_slice() {
  steps_ = 0;
  if (deferred_.empty()) return false;
  const std::function<void()> work = std::move(deferred_.front());
  deferred_.pop_front();
  work();
  return true;
}

void GatewayFixture::restart(Millis down_for) {
  gateway_.reset();
  db.now += down_for;
  db.reopen();
  store_ = std::make_unique<FaultyStore>(db);
  gateway_.emplace(
      gateway::Dependencies{*this, *store_, *this, std::ref(random_), db.limits, {*db.store}, *store_},
      protocol::Defaults{});
  settle();
}

void GatewayFixture::stall(bool stalled) {
  store_->stalled = stalled;
  for (auto& [commit, done] : std::exchange(store_->waiting, {}))
    store_->commit(std::move(commit), std::move(done));
  settle();
}

std::string GatewayFixture::admin(const std::vector<std::string>& words) {
  const auto answer = db.io.await<std::string>(
      [&](const Done<std::string>& done) { gateway_->run_admin_command(words, done); });
  settle();
  return answer ? *answer : code_of(answer);
}

void GatewayFixture::break_disk(bool broken, int after_commits) {
  store_->broken = broken;
  store_->commits_before_failure = after_commits;
}

void GatewayFixture::submit(analysis::Job job, std::function<void(analysis::Answer)> done) {
  searches_.push_back({std::move(job), std::move(done)});
}

std::vector<GatewayFixture::PendingSearch*> GatewayFixture::searches() {
  searches_.remove_if([](const PendingSearch& search) { return search.job.stop.stop_requested(); });
  std::vector<PendingSearch*> live;
  for (PendingSearch& search : searches_) live.push_back(&search);
  return live;
}

void GatewayFixture::answer(const std::string& move, Millis thought) {
  REQUIRE(!searches().empty());
  const PendingSearch search = std::move(searches_.front());
  searches_.pop_front();
  search.done({.move = move, .thought = thought});
  settle();
}

Json about(const std::string& match, const std::string& type, Json more) {
  more.update({{"type", type}, {"match", match}});
  return more;
}

Json move(const std::string& match, int turn, const std::string& text) {
  return about(match, "move", {{"turn", turn}, {"move", text}});
}

}  // namespace daeguk::test
