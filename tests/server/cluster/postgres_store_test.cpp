// Several servers' stores on one PostgreSQL database: leases, fencing, the bus and the outbox.
#include "server/cluster/postgres/postgres_store.hpp"

#include <algorithm>

#include "tests/server/store/postgres.hpp"
#include "tests/server/store/store_fixture.hpp"

namespace daeguk::test {
namespace {

using cluster::Epoch;

// One server, and all that its router would have heard.
struct Node final : StoreFixture, cluster::MessageBus::Listener {
  explicit Node(const std::string& shared_url) : StoreFixture(shared_url) {
    bus().attach(*this);
    shared().follow_outbox([this](const store::OutboxEvent& event) {
      heard.push_back(event.nickname + ' ' + std::string(store::OutboxEvent::change_names[event.change]));
    });
  }

  cluster::PostgresStore& shared() { return dynamic_cast<cluster::PostgresStore&>(*store); }
  cluster::MessageBus& bus() { return shared().bus(); }
  Epoch epoch() { return bus().epoch(); }

  Epoch owner_of(const std::string& id) {
    return io
        .await<cluster::MatchDirectory::Owners>(
            [&](const auto& done) { shared().locate({id}, cluster::Access::write, done); })
        ->at(id);
  }
  void open(const std::string& id) {
    REQUIRE(
        commit({id, janggi_terms(match::Opponent::person), 0, {{now, match::Seated{cho, claim(id)->id}}}}));
  }
  std::string add_entry(const std::string& id, std::size_t n) {
    return code_of(commit({id, {}, n, {{now, match::Hinted{cho}}}}));
  }
  // Waits until it has heard this, and forgets all up to it.
  void hear(const std::string& what) {
    io.run_until([&] { return std::ranges::count(heard, what) > 0; });
    heard.erase(heard.begin(), std::ranges::find(heard, what) + 1);
  }

  void joined() override { heard.emplace_back("joined"); }
  void cut_off() override { heard.emplace_back("cut off"); }
  void arrived(Epoch server) override { heard.push_back("arrived " + std::to_string(server)); }
  void departed(Epoch server) override { heard.push_back("departed " + std::to_string(server)); }
  void received(Epoch from, std::string_view bytes) override { messages[from] += bytes; }

  std::vector<std::string> heard;
  std::map<Epoch, std::string> messages;
};

struct TwoServers {
  std::string url = Postgres::running().empty_database();
  Node one{url};
  Node two{url};
  store::postgres::PostgresConnection operators{store::postgres::Url(url), store::Connection::Mode::append};
};

}  // namespace

TEST_CASE_FIXTURE(TwoServers, "only a match's owner can add to its journal") {
  one.open("aa");
  CHECK(two.owner_of("aa") == one.epoch());
  CHECK(two.due().empty());
  CHECK(two.add_entry("aa", 1) == "unavailable");
  CHECK(mentions(two.faults.at(0), "does not hold the lease"));
  CHECK(one.add_entry("aa", 1) == "ok");
}

TEST_CASE_FIXTURE(TwoServers, "what a server of version 0.1.0 cannot run waits until it has gone") {
  match::Terms casual = janggi_terms(match::Opponent::person);
  casual.casual = true;
  match::Terms graded = janggi_terms(match::Opponent::ai);
  graded.level = "5d";
  const match::PlayerId winner = one.claim("aa")->id;
  const match::PlayerId loser = one.claim("bb")->id;
  const auto new_id = [&] { return "match" + std::to_string(++one.matches); };
  const auto outcomes = [&] {
    const auto stored = [&](match::Ended ended) {
      const match::Journal entries{
          {one.now, match::Seated{cho, winner}}, {one.now, match::Seated{han, loser}}, {one.now, ended}};
      ended = std::get<match::Ended>(
          one.commit({new_id(), janggi_terms(match::Opponent::person), 0, entries})->entries.back().event);
      if (ended.why_not) return std::string(match::why_not_names[*ended.why_not]);
      return std::string(ended.is_short ? "short" : "counted");
    };
    const auto seek = one.io.await<store::Seeker>(
        [&](const auto& done) { one.store->admit_seek(winner, casual, one.now, done); });
    return listed(std::vector<std::string>{
        code_of(seek), code_of(one.commit({new_id(), casual, 0, {{one.now, match::Seated{cho, winner}}}})),
        code_of(one.commit({new_id(), graded, 0, {{one.now, match::Seated{cho, winner}}}})),
        stored({.winner = cho, .reason = "resign", .is_short = true}),
        stored({.winner = cho, .reason = "timeout", .why_not = match::WhyNot::ai_timeout})});
  };
  operators.count("UPDATE servers SET schema_version = DEFAULT WHERE epoch = ? RETURNING epoch", two.epoch());
  CHECK(outcomes() == "unavailable, unavailable, unavailable, counted, counted");
  const Epoch older = two.epoch();
  bool handed_over = false;
  two.shared().hand_over([&] { handed_over = true; });
  two.io.run_until([&] { return handed_over; });
  one.hear("departed " + std::to_string(older));
  CHECK(outcomes() == "ok, ok, ok, short, ai-timeout");
}

TEST_CASE_FIXTURE(TwoServers, "a stalled owner's lease ends, and nothing that it had under way is stored") {
  one.open("aa");
  const auto write_as_one = [&](store::postgres::PostgresConnection& db) {
    db.set_fencing_token(1);
    db.count("INSERT INTO journal (match_id, n, at, kind) VALUES (1, 1, 0, 'started') RETURNING n");
  };
  // Its I/O thread stands still, for nothing runs its task queue. So does its writer, short of a commit.
  store::postgres::PostgresConnection writer(
      store::postgres::Url(url), store::Connection::Mode::append,
      {*operators.one<std::string>("SELECT name FROM servers WHERE epoch = 1")});
  const auto stall = [&] {
    write_as_one(writer);
    for (two.heard.clear(); two.bus().servers().contains(1); two.due())
      operators.count("UPDATE servers SET expires_at = now() WHERE epoch = 1 RETURNING epoch");
  };
  CHECK_THROWS_AS(writer.transaction(stall), store::StorageError);
  CHECK_THROWS_WITH(writer.transaction([&] { write_as_one(writer); }),
                    doctest::Contains("does not hold the lease"));

  CHECK(two.owner_of("aa") == two.epoch());
  CHECK(two.load("aa")->journal.size() == 1);
  CHECK(two.add_entry("aa", 1) == "ok");
  one.hear("cut off");
  one.hear("joined");
  CHECK(one.owner_of("aa") == two.epoch());
  CHECK(one.add_entry("aa", 2) == "unavailable");
}

TEST_CASE_FIXTURE(TwoServers, "a lease cannot end while a write under it may yet commit") {
  one.open("aa");
  store::postgres::PostgresConnection other(store::postgres::Url(url), store::Connection::Mode::append);
  operators.transaction([&] {
    operators.set_fencing_token(one.epoch());
    operators.count("INSERT INTO journal (match_id, n, at, kind) VALUES (1, 1, 0, 'started') RETURNING n");
    CHECK(other.count(
              "SELECT count(*) FROM (SELECT FROM servers WHERE epoch = 1 FOR UPDATE SKIP LOCKED) free") == 0);
  });
}

TEST_CASE_FIXTURE(TwoServers, "the servers that remain share the matches of one that has left") {
  Node three(url);
  for (const char* id : {"aa", "bb", "cc", "dd"}) one.open(id);
  one.store.reset();
  two.hear("departed 1");
  CHECK(two.due() == "bb, dd");
  CHECK(three.due() == "aa, cc");
}

TEST_CASE_FIXTURE(TwoServers, "what races between servers is decided once") {
  one.limits.wins_per_day = two.limits.wins_per_day = 3;
  one.reopen();
  two.reopen();
  const auto aa = one.claim("aa")->id;
  std::vector<std::string> codes;
  const auto note = [&](const auto& result) { codes.push_back(code_of(result)); };
  for (int n = 0; n < 20; ++n) {
    Node& server = n % 2 == 0 ? one : two;
    const std::string id = "m" + std::to_string(n);
    server.store->claim({*identity::parse_nickname("name" + std::to_string(n / 2)), id, one.now}, note);
    const match::Journal won{{one.now, match::Seated{cho, aa}}, {one.now, match::Ended{cho, "resign"}}};
    server.store->commit({id, janggi_terms(match::Opponent::ai), 0, won}, note);
  }
  one.io.run_until([&] { return codes.size() == 20; });
  two.io.run_until([&] { return codes.size() == 40; });
  CHECK(std::ranges::count(codes, "nickname-taken") == 10);
  CHECK(std::ranges::count(codes, "ok") == 30);
  CHECK(two.table() == "1 aa 3-0-0");
}

TEST_CASE_FIXTURE(TwoServers, "messages of any bytes and length arrive whole and in order") {
  one.hear("arrived 2");
  std::string sent;
  for (const std::size_t size : {1, 1, 2, 3, 5'880, 11'760, 300'001}) {
    std::string bytes(size, '\0');
    for (std::size_t i = 0; i < size; ++i) bytes[i] = static_cast<char>(i % 245);
    one.bus().send(two.epoch(), bytes);
    one.due();  // Ends the turn.
    sent += bytes;
  }
  one.bus().broadcast("all");
  one.bus().send(one.epoch(), "itself");
  bool handed_over = false;
  one.shared().hand_over([&] { handed_over = true; });
  one.io.run_until([&] { return handed_over; });
  two.hear("departed 1");
  CHECK((two.messages[1] == sent + "all"));
}

TEST_CASE_FIXTURE(TwoServers, "while PostgreSQL is away all is unavailable, and then it goes on") {
  one.open("aa");
  Postgres::running().crash();
  one.hear("cut off");
  CHECK(one.add_entry("aa", 1) == "unavailable");
  CHECK(code_of(one.claim("bb")) == "unavailable");
  const auto health = [&] {
    return code_of(one.io.await<Nothing>([&](const auto& done) { one.store->check_health(done); }));
  };
  CHECK(health() == "unavailable");
  two.store.reset();

  Postgres::running();
  one.hear("joined");
  CHECK(health() == "ok");
  CHECK(one.owner_of("aa") == one.epoch());
  CHECK(one.add_entry("aa", 1) == "ok");
}

TEST_CASE_FIXTURE(TwoServers, "a commit whose outcome is unknown ends the epoch before it is answered") {
  one.open("aa");
  operators.pipeline().run_script(
      "CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS"
      " 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60); RETURN new; END';"
      "CREATE CONSTRAINT TRIGGER die AFTER INSERT ON journal INITIALLY DEFERRED FOR EACH ROW EXECUTE "
      "FUNCTION die()");
  const auto stored = one.commit({"aa", {}, 1, {{one.now, match::Hinted{cho}}}});
  CHECK(stored.error().code == Code::commit_unknown);
  CHECK(code_of(stored) == "unavailable");
  CHECK(mentions(stored.error().message, "may or may not"));
  CHECK(std::ranges::count(one.heard, "cut off") == 1);
  two.hear("departed 1");
}

TEST_CASE_FIXTURE(TwoServers,
                  "a change to a player is told to the other servers, and a time zone is shared") {
  REQUIRE(one.claim("aa"));
  REQUIRE(one.update_player("aa", store::Rename{*identity::parse_nickname("bb")}));
  REQUIRE(two.update_player("bb", store::SetBanned{true}));
  two.hear("bb renamed");
  one.hear("bb banned");
  CHECK(std::ranges::count(one.heard, "bb renamed") + std::ranges::count(two.heard, "bb banned") == 0);
  CHECK_THROWS_WITH(two.reopen("UTC"), doctest::Contains("other servers have the timezone Asia/Seoul"));
}

TEST_CASE("a server hears of its own change to a player only if the answer was lost") {
  store::postgres::outbox::Reader reader("one", 0);
  const auto ban = [](match::PlayerId player) {
    return store::OutboxEvent{player, store::OutboxEvent::Change::banned};
  };
  const std::string answered = reader.next_origin();
  const std::string lost = reader.next_origin();
  const std::vector<store::postgres::outbox::Row> all{
      {1, answered, ban(10)}, {2, "two/1", ban(20)}, {3, lost, ban(30)}, {4, "two/2", ban(40)}};
  const auto events = [&] {
    return listed(reader.take({all.begin() + reader.last(), all.end()}),
                  [](const store::OutboxEvent& each) { return std::to_string(each.player); });
  };
  CHECK(events().empty());
  reader.answered(answered, false);
  CHECK(events() == "20");
  reader.answered(lost, true);
  CHECK(events() == "30, 40");
  CHECK(reader.last() == 4);
}

TEST_CASE("another server's rename does not undo a later one that this server made") {
  store::postgres::outbox::Reader reader("one", 0);
  const auto rename = [](match::PlayerId player, const char* nickname) {
    return store::OutboxEvent{player, store::OutboxEvent::Change::renamed, nickname};
  };
  const std::string own = reader.next_origin();
  reader.answered(own, false);
  const auto events = reader.take(
      {{1, "two/1", rename(10, "old")}, {2, "two/2", rename(20, "other")}, {3, own, rename(10, "new")}});
  CHECK(listed(events, [](const store::OutboxEvent& each) { return each.nickname; }) == "other");
}

}  // namespace daeguk::test
