#include "server/store/postgres/schema.hpp"

#include <array>
#include <utility>

namespace daeguk::store::postgres {
namespace {

constexpr int oldest_server = 15;

std::size_t version_of(PostgresConnection& db, std::size_t newest) {
  if (const int major = db.pipeline().server_version() / 10'000; major < oldest_server) {
    throw std::runtime_error("it is on PostgreSQL " + std::to_string(major) + ", and " +
                             std::to_string(oldest_server) + " or later is needed");
  }
  if (const auto encoding = db.one<std::string>("SHOW server_encoding"); encoding != "UTF8")
    throw std::runtime_error("its encoding is " + encoding.value_or("") + ", and must be UTF8");
  if (db.count("SELECT to_regclass('daeguk_schema') IS NULL") == 1) {
    if (db.count("SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()") == 0) return 0;
    throw std::runtime_error("it is another program's database");
  }
  const std::int64_t version = db.count("SELECT max(version) FROM daeguk_schema");
  if (std::cmp_greater(version, newest)) {
    throw std::runtime_error("it was written by a newer version of daeguk (schema " +
                             std::to_string(version) + ", and this one knows up to " +
                             std::to_string(newest) + ")");
  }
  return version;
}

}  // namespace

std::span<const std::string_view> migrations() {
  static constexpr auto all = std::to_array<std::string_view>({
#include "postgres_migrations.inc"
  });
  return all;
}

void update_schema(PostgresConnection& db, std::span<const std::string_view> steps) {
  std::size_t version = version_of(db, steps.size());
  if (version == 0) db.pipeline().run_script("CREATE TABLE daeguk_schema (version integer PRIMARY KEY)");
  for (const std::string_view step : steps.subspan(version)) {
    db.pipeline().run_script(std::string(step));
    db.run("INSERT INTO daeguk_schema VALUES (?)", static_cast<std::int64_t>(++version));
  }
}

bool is_being_served(Connection& db) {
  return db.count("SELECT count(*) FROM servers WHERE NOT has_lapsed(servers)") > 0;
}

std::unique_ptr<PostgresConnection> open_read_only(const Url& url) try {
  auto db = std::make_unique<PostgresConnection>(url, Connection::Mode::read);
  const std::size_t version = version_of(*db, migrations().size());
  if (version == 0) throw std::runtime_error("it is empty");
  if (version < migrations().size())
    throw std::runtime_error("it is from an older version; serve it once to bring it up to date");
  return db;
} catch (const std::exception& error) {
  throw std::runtime_error("cannot read the database " + url.shown() + ": " + error.what());
}

}  // namespace daeguk::store::postgres
