// Brings a PostgreSQL database's schema up to date, or opens one just to read it.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "server/store/postgres/session.hpp"

namespace daeguk::store::postgres {

// The SQL in `migrations/postgresql/`, in order. A database's version is how many of them it has had.
std::span<const std::string_view> migrations();

// Within a writing transaction. Throws if the database is from a newer version, or is not ours.
void update_schema(Session& db, std::span<const std::string_view> steps = migrations());

// A connection for reading a database, whether or not servers use it. Throws unless its schema is this
// version's.
std::unique_ptr<Session> visit(const Url& url);

}  // namespace daeguk::store::postgres
