// Opens a session of libpq.
#pragma once

#include <memory>
#include <string>

#include "server/store/postgres/url.hpp"

struct pg_conn;

namespace daeguk::store::postgres {

struct Finish {
  void operator()(pg_conn* handle) const;
};
using Session = std::unique_ptr<pg_conn, Finish>;

// `name` is how the server lists it. Throws StorageError.
//
// libpq tries several hosts one after another, and gives a silent one its whole timeout at every connection.
// Here the next is tried beside it after a moment, and the first to succeed is taken, as in RFC 8305.
Session open_session(const Url& url, const std::string& name, bool writes);

// The session's latest error.
std::string error_of(const pg_conn* handle);

}  // namespace daeguk::store::postgres
