// SQLite's C API with owners, cached statements and typed values. Every failure is thrown.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/core/time.hpp"
#include "shared-rules/side.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace daeguk::store {

// The disk or the database failed. Any other exception is the fault of one piece of work.
struct StorageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What was read is not what SQLite would have written. It is no outage: a ruined page fails only the work
// that touches it.
struct DamageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One run of a statement. It is reset when this goes, so no read is left open to keep the WAL from shrinking.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  // Steps to the next row, if there is one.
  bool next();

  template <class T>
  T get(int column) const {
    T value{};
    read(column, value);
    return value;
  }

 private:
  friend class Connection;

  void bind(int index, std::nullopt_t /*null*/);
  void bind(int index, std::int64_t number);
  void bind(int index, std::same_as<double> auto real) { bind_real(index, real); }
  void bind_real(int index, double real);
  void bind(int index, std::string_view text);
  void bind(int index, const std::string& text) { bind(index, std::string_view(text)); }
  void bind(int index, Side side) { bind(index, static_cast<std::int64_t>(side)); }
  void bind(int index, Millis time) { bind(index, time.count()); }
  void bind(int index, Utc time) { bind(index, time.time_since_epoch()); }
  template <class T>
  void bind(int index, const std::optional<T>& value) {
    value ? bind(index, *value) : bind(index, std::nullopt);
  }

  bool is_null(int column) const;
  void read(int column, std::int64_t& number) const;
  void read(int column, double& real) const;
  void read(int column, std::string& text) const;
  void read(int column, int& number) const { number = static_cast<int>(get<std::int64_t>(column)); }
  void read(int column, Side& side) const;
  void read(int column, Millis& time) const { time = Millis(get<std::int64_t>(column)); }
  void read(int column, Utc& time) const { time = Utc(get<Millis>(column)); }
  template <class T>
  void read(int column, std::optional<T>& value) const {
    if (!is_null(column)) value = get<T>(column);
  }

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// For one thread at a time.
class Connection {
 public:
  enum class Mode : std::uint8_t { read, write };

  // A write-ahead log that has grown past this is cut back when it next starts over.
  static constexpr std::uintmax_t long_log_bytes = 16 << 20;

  // The file must exist.
  Connection(const std::string& path, Mode mode);

  // SQL is always a literal: it cannot hold a user's text, and its address finds the prepared statement.
  struct Sql {
    consteval Sql(const char* literal) : text(literal) {}
    const char* text;
  };

  template <class... Values>
  Rows query(Sql sql, const Values&... values) {
    Rows rows(prepared(sql));
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
    return rows;
  }

  template <class... Values>
  void run(Sql sql, const Values&... values) {
    for (Rows rows = query(sql, values...); rows.next();) {
    }
  }

  // The first column of the first row.
  template <class T, class... Values>
  std::optional<T> one(Sql sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.get<std::optional<T>>(0) : std::nullopt;
  }

  template <class... Values>
  std::int64_t count(Sql sql, const Values&... values) {
    return one<std::int64_t>(sql, values...).value_or(0);
  }

  // Rows changed since the connection opened, those of failed transactions too.
  std::int64_t changes() const;
  std::string log_path() const;

  void run_script(const std::string& statements);

  // Commits if `work` returns, and rolls back if it or the commit throws.
  void transaction(std::invocable auto&& work) {
    begin();
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

  // Ends the transaction, if one is open.
  void roll_back() noexcept;

 private:
  sqlite3_stmt* prepared(Sql sql);
  void begin();

  Mode mode_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

}  // namespace daeguk::store
