// Where a PostgreSQL database is. The text may hold a password, so no message ever quotes it.
#pragma once

#include <string>
#include <string_view>

namespace daeguk::store::postgres {

class Url {
 public:
  // Whether a `--db` is meant as one, rightly written or not. Anything else is a file's path.
  static bool is_meant(std::string_view location);

  // Throws std::invalid_argument if libpq cannot read it, or might take part of a password for something
  // else.
  explicit Url(std::string text);

  // For libpq alone.
  const char* with_secrets() const { return text_.c_str(); }
  // The user, host, port and database.
  const std::string& shown() const { return shown_; }

 private:
  std::string text_;
  std::string shown_;
};

}  // namespace daeguk::store::postgres
