// Brings a PostgreSQL database's schema up to date, or opens one just to read it.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "server/store/postgres/postgres_connection.hpp"

namespace daeguk::store::postgres {

// The SQL in `migrations/postgresql/`, in order. A database's version is how many of them it has had.
std::span<const std::string_view> migrations();

// Within a writing transaction. Throws if the database is from a newer version, or is not ours.
void update_schema(PostgresConnection& db, std::span<const std::string_view> steps = migrations());

// Whether any server is running on the database.
bool is_being_served(Connection& db);

// A connection for reading a database, whether or not servers use it. Throws unless its schema is this
// version's.
std::unique_ptr<PostgresConnection> open_read_only(const Url& url);

}  // namespace daeguk::store::postgres
