// Where a PostgreSQL database is. The text may hold a password, so no message ever quotes it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/time.hpp"

namespace daeguk::store::postgres {

class Url {
 public:
  struct Host {
    std::string name;
    std::string port;
  };

  // Whether a `--db` is meant as one, rightly written or not. Anything else is a file's path.
  static bool is_meant(std::string_view location);

  // Throws std::invalid_argument if libpq cannot read it, or might take part of a password for something
  // else.
  explicit Url(std::string text);

  // For libpq alone.
  const char* with_secrets() const { return text_.c_str(); }
  // The user, host, port and database.
  const std::string& shown() const { return shown_; }
  // Empty unless it names each one.
  const std::vector<Host>& hosts() const { return hosts_; }
  std::optional<Millis> connect_timeout() const { return connect_timeout_; }

 private:
  std::string text_;
  std::string shown_;
  std::vector<Host> hosts_;
  std::optional<Millis> connect_timeout_;
};

}  // namespace daeguk::store::postgres
