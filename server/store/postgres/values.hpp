// The store's SQL and values in the forms that libpq takes and gives.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <libpq-fe.h>

#include "server/store/sql/connection.hpp"

namespace daeguk::store::postgres {

// With $1 and $2 for `?` and `?2`. The SQL must have no other question mark.
std::string with_numbered_parameters(std::string_view sql);

// A null has none, which leaves the server to infer it.
std::vector<Oid> types_of(std::span<const Value> values);

// It refers to the values' text.
class Parameters {
 public:
  explicit Parameters(std::span<const Value> values);
  Parameters(const Parameters&) = delete;
  Parameters& operator=(const Parameters&) = delete;

  int count() const { return static_cast<int>(bytes_.size()); }
  const char* const* bytes() const { return bytes_.data(); }
  const int* lengths() const { return lengths_.data(); }
  const int* formats() const { return formats_.data(); }

 private:
  std::vector<std::array<char, 32>> numerals_;
  std::vector<const char*> bytes_;
  std::vector<int> lengths_;
  std::vector<int> formats_;
};

// Truth is 1 or 0, as in SQLite.
Value value_at(const PGresult* result, int row, int column);

}  // namespace daeguk::store::postgres
