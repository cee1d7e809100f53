#include "tests/server/hub/club.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::test {

class WatchedStore final : public store::Store {
 public:
  explicit WatchedStore(Vault& vault) : vault_(vault) {}

  void claim(store::Claim claim, Done<store::Player> done) override { real().claim(claim, counted(done)); }
  void sign_in(std::string hash, Utc now, Done<store::Player> done) override {
    real().sign_in(hash, now, counted(done));
  }
  void load(std::string match, Done<store::StoredMatch> done) override { real().load(match, counted(done)); }
  void due(Utc now, Done<std::vector<std::string>> done) override { real().due(now, counted(done)); }
  void recover(std::string code, std::string token, Done<store::Player> done) override {
    real().recover(code, token, counted(done));
  }
  void amend(store::Amendment amendment, Done<store::Player> done) override {
    real().amend(amendment, counted(done));
  }
  void qualify(match::PlayerId player, const rules::GameType& game, Done<rating::Rating> done) override {
    real().qualify(player, game, counted(done));
  }
  void annul(std::string match, Done<Nothing> done) override { real().annul(match, counted(done)); }
  void tidy(Utc now) override { real().tidy(now); }

  void commit(store::Commit commit, Done<store::Committed> done) override {
    if (stalled) {
      waiting.emplace_back(std::move(commit), std::move(done));
    } else if (broken) {
      vault_.mailbox.post([done = counted(done)] { done(Refusal{Code::unavailable, "the disk is full"}); });
    } else {
      real().commit(commit, counted(done));
    }
  }

  int unanswered = 0;
  bool stalled = false;
  bool broken = false;
  std::vector<std::pair<store::Commit, Done<store::Committed>>> waiting;

 private:
  store::Store& real() const { return *vault_.store; }

  template <class T>
  Done<T> counted(const Done<T>& done) {
    ++unanswered;
    return [this, done](Or<T> result) {
      --unanswered;
      done(std::move(result));
    };
  }

  Vault& vault_;
};

Guest::Guest(Club& club, const std::string& address)
    : club_(club), connection_(club.hub().connect(*this, address)) {}

int Guest::say(Json request) {
  request["id"] = ++last_id_;
  club_.hub().receive(connection_, request.dump());
  return last_id_;
}

Json Guest::ask(Json request) {
  const int id = say(std::move(request));
  club_.settle();
  return reply_to(id);
}

std::string Guest::code(Json request) {
  const Json reply = ask(std::move(request));
  return reply.is_null() ? "no reply" : reply.value("code", "ok");
}

Json Guest::reply_to(int id) {
  const auto found = std::ranges::find_if(inbox, [&](const Json& each) { return each.value("id", 0) == id; });
  if (found == inbox.end()) return nullptr;
  Json reply = *found;
  inbox.erase(found);
  return reply;
}

std::string Guest::news() {
  club_.settle();
  return listed(std::exchange(inbox, {}), [](const Json& message) {
    const std::string what = message.value("code", message.value("type", ""));
    return message.contains("seq") && what != "ok" ? what + ' ' + message["seq"].dump() : what;
  });
}

Json Guest::latest(const std::string& type) const {
  Json found;
  for (const Json& each : history_) {
    if (each["type"] == type) found = each;
  }
  return found;
}

void Guest::drain() {
  unsent_ = 0;
  hub::Hub::drained(connection_);
}

void Guest::leave() { club_.hub().disconnect(connection_); }

void Guest::send(hub::Frame frame) {
  unsent_ += frame->size();
  const Json& message = history_.emplace_back(Json::parse(*frame));
  if (message["type"] != "presence") inbox.push_back(message);
}

Club::Club(const Limits& limits) {
  vault.limits = limits;
  restart();
}

Club::~Club() = default;

Guest& Club::connect(const std::string& address) { return guests_.emplace_back(*this, address); }

Guest& Club::arrive(const std::string& nickname, Json more) {
  Guest& newcomer = connect();
  more.update({{"type", "hello"}, {"protocol", 1}});
  if (!nickname.empty()) more["nickname"] = nickname;
  const Json reply = newcomer.ask(std::move(more));
  REQUIRE(reply["type"] == "ok");
  if (reply["token"].is_string()) newcomer.token = reply["token"];
  return newcomer;
}

Guest& Club::come_back(const std::string& token) { return arrive("", {{"token", token}}); }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it reads best as something a club does.
std::string Club::start(Guest& first, Guest* second, const Json& more) {
  Json request{{"type", "create"}, {"game", "janggi"}, {"opponent", "friend"}, {"side", "cho"}};
  request.update(more);
  std::string id = first.ask(request).at("match");
  if (second != nullptr) {
    REQUIRE(second->code(about(id, "join")) == "ok");
    second->inbox.clear();
  }
  first.inbox.clear();
  return id;
}

void Club::settle() {
  for (;;) {
    vault.mailbox.run_until([this] { return store_->unanswered == 0; });
    if (!wake_at_ || *wake_at_ > tick_) return;
    wake_at_.reset();
    hub_->on_time();
  }
}

void Club::wait(Millis time) {
  const Tick until = tick_ + time;
  // A long wait jumps, as a suspended machine would, rather than stop at every sweep.
  for (settle(); tick_ < until; settle()) {
    const Tick next = time > 1h ? until : std::min(until, wake_at_.value_or(until));
    vault.now += next - tick_;
    tick_ = next;
  }
}

void Club::restart(Millis down_for) {
  hub_.reset();
  vault.now += down_for;
  vault.reopen();
  store_ = std::make_unique<WatchedStore>(vault);
  hub_.emplace(hub::Ports{*this, *store_, *this, std::ref(random_), vault.limits}, hub::Defaults{});
  settle();
}

void Club::stall(bool stalled) {
  store_->stalled = stalled;
  for (auto& [commit, done] : std::exchange(store_->waiting, {}))
    store_->commit(std::move(commit), std::move(done));
  settle();
}

std::string Club::order(const std::vector<std::string>& words) {
  const auto answer =
      vault.mailbox.await<std::string>([&](const Done<std::string>& done) { hub_->administer(words, done); });
  settle();
  return answer ? *answer : code_of(answer);
}

void Club::break_disk(bool broken) { store_->broken = broken; }

void Club::submit(analysis::Job job, std::function<void(analysis::Answer)> done) {
  asked_.push_back({std::move(job), std::move(done)});
}

std::vector<Club::Asked*> Club::searches() {
  asked_.remove_if([](const Asked& asked) { return asked.job.stop.stop_requested(); });
  std::vector<Asked*> live;
  for (Asked& asked : asked_) live.push_back(&asked);
  return live;
}

void Club::answer(const std::string& move, Millis thought) {
  REQUIRE(!searches().empty());
  const Asked asked = std::move(asked_.front());
  asked_.pop_front();
  asked.done({.move = move, .thought = thought});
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
