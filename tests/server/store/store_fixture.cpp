#include "tests/server/store/store_fixture.hpp"

#include <utility>

#include "server/cluster/postgres/postgres_store.hpp"
#include "server/identity/secrets.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/server/store/postgres.hpp"

namespace daeguk::test {

StoreFixture::StoreFixture(Database database)
    : StoreFixture(database == Database::sqlite ? "" : Postgres::running().empty_database()) {}

StoreFixture::StoreFixture(std::string shared_url) : url(std::move(shared_url)) { reopen(); }

void StoreFixture::reopen(const std::string& zone) {
  store.reset();
  io.discard();
  const store::Hooks hooks{
      [this](std::function<void()> work) { io.post(std::move(work)); },
      [this](const std::string& fault) { io.post([this, fault] { faults.push_back(fault); }); }};
  if (url.empty()) {
    store =
        std::make_unique<store::SqliteStore>(folder / "test.db", store::Calendar(zone), limits, now, hooks);
    return;
  }
  // However slow the machine, a lease ends only when a test ends it.
  const cluster::Node node{store::postgres::Url(url), identity::new_token(identity::secure_random), 1h};
  store = std::make_unique<cluster::PostgresStore>(node, store::Calendar(zone), limits, now, hooks);
}

}  // namespace daeguk::test
