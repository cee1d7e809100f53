// A real store on a database of its own, with calls that wait for their answers.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/store/sql/sql_store.hpp"
#include "tests/server/match/match_fixture.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::test {

// Such as "1 aa 2-0-0".
inline std::string line_of(const store::Standing& s) {
  return std::to_string(s.rank) + ' ' + s.nickname + ' ' + std::to_string(s.wins) + '-' +
         std::to_string(s.losses) + '-' + std::to_string(s.draws);
}

enum class Database : std::uint8_t { sqlite, postgres };

// A test that calls this runs once for each.
inline Database each_database() {
  Database database{};
  SUBCASE("on SQLite") { database = Database::sqlite; }
  SUBCASE("on PostgreSQL") { database = Database::postgres; }
  return database;
}

struct StoreFixture {
  explicit StoreFixture(Database database = Database::sqlite);
  // Another server's store on a PostgreSQL database.
  explicit StoreFixture(std::string shared_url);

  void reopen(const std::string& zone = "Asia/Seoul");

  Expected<store::Player> claim(const std::string& nickname) {
    return io.await<store::Player>([&](const auto& done) {
      store->claim({*identity::parse_nickname(nickname), "hash of " + nickname, now}, done);
    });
  }
  Expected<store::Player> sign_in(const std::string& nickname) {
    return io.await<store::Player>(
        [&](const auto& done) { store->sign_in("hash of " + nickname, now, done); });
  }
  Expected<store::Player> update_player(const std::string& nickname,
                                        const decltype(store::PlayerUpdate::change)& change) {
    return io.await<store::Player>([&](const auto& done) {
      store->update_player({*identity::parse_nickname(nickname), change, now}, done);
    });
  }
  std::string due() {
    return listed(*io.await<std::vector<std::string>>([&](const auto& done) { store->due(now, done); }));
  }
  Expected<store::Committed> commit(const store::Commit& commit) {
    return io.await<store::Committed>([&](const auto& done) { store->commit(commit, done); });
  }
  Expected<store::StoredMatch> load(const std::string& id) {
    return io.await<store::StoredMatch>([&](const auto& done) { store->load(id, done); });
  }
  store::Ranking ranking(store::RankingQuery query = {}) {
    query.filter.game = "janggi";
    query.filter.now = now;
    return *io.await<store::Ranking>([&](const auto& done) { store->ranking(query, done); });
  }

  std::string table(const store::Filter& filter = {}) {
    return listed(ranking({.filter = filter}).entries, line_of);
  }

  // A whole match in the fewest entries that the store takes, and how it was counted.
  std::optional<match::WhyNot> finish(match::PlayerId first, match::PlayerId second,
                                      std::optional<Side> winner, const std::string& level = "") {
    const bool with_ai = second == match::the_ai;
    match::Terms terms = janggi_terms(with_ai ? match::Opponent::ai : match::Opponent::person);
    terms.level = level;
    const std::string id = "match" + std::to_string(++matches);
    REQUIRE(commit({id, terms, 0, {{now, match::Seated{cho, first, "nbbn"}}}}));
    if (!with_ai) REQUIRE(commit({id, {}, 1, {{now, match::Seated{han, second, "nbbn"}}}}));
    const auto stored = commit({id, {}, 2, {{now, match::Ended{winner, "resign"}}}});
    REQUIRE(stored);
    return std::get<match::Ended>(stored->entries.back().event).why_not;
  }

  std::string url;  // Empty for SQLite, whose file is test.db in the folder.
  Scratch folder;
  TaskQueue io;
  Limits limits;
  Utc now = wednesday_noon;
  int matches = 0;
  std::vector<std::string> faults;
  std::unique_ptr<store::SqlStore> store;
};

}  // namespace daeguk::test
