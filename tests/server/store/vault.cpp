#include "tests/server/store/vault.hpp"

#include <utility>

#include "server/identity/secrets.hpp"
#include "server/store/postgres/shared_store.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/server/store/postgres.hpp"

namespace daeguk::test {

Vault::Vault(Database database)
    : Vault(database == Database::sqlite ? "" : Postgres::running().empty_database()) {}

Vault::Vault(std::string shared_url) : url(std::move(shared_url)) { reopen(); }

void Vault::reopen(const std::string& zone) {
  store.reset();
  mailbox.discard();
  const store::Outlets outlets{
      [this](std::function<void()> work) { mailbox.post(std::move(work)); },
      [this](const std::string& fault) { mailbox.post([this, fault] { faults.push_back(fault); }); }};
  if (url.empty()) {
    store =
        std::make_unique<store::SqliteStore>(folder / "test.db", store::Calendar(zone), limits, now, outlets);
    return;
  }
  // However slow the machine, a lease ends only when a test ends it.
  const store::postgres::Member member{store::postgres::Url(url),
                                       identity::new_token(identity::secure_random), 1h};
  store = std::make_unique<store::postgres::SharedStore>(member, store::Calendar(zone), limits, now, outlets);
}

}  // namespace daeguk::test
