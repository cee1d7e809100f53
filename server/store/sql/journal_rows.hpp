// Journal entries as rows, and back. The first migration has the layout.
#pragma once

#include <cstdint>

#include "server/match/journal.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store {

// A match's key inside the database.
using MatchKey = std::int64_t;

// It reads nothing, so all the moves of a transaction can go to the database together.
void write_entry(Connection& db, const std::string& id, std::int64_t n, const match::Entry& entry);
match::Journal read_journal(Connection& db, MatchKey key);
match::Ended read_result(Connection& db, MatchKey key);

// A value that this version would not have written means a damaged database.
template <class T>
T known(std::optional<T> value, const char* what) {
  if (!value) throw std::runtime_error(std::string("a stored match has an unknown ") + what);
  return *value;
}

}  // namespace daeguk::store
