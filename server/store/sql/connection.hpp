// A database as the store's SQL sees it: typed values in, rows out. Every failure is thrown.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "server/core/time.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::store {

// The disk or the database failed. Any other exception is the fault of one piece of work.
struct StorageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The database was lost between a commit and its answer, so nobody here knows whether it took effect.
struct CommitUnknown : StorageError {
  using StorageError::StorageError;
};

// What was read is not what the database would have written. It is no outage: a ruined page fails only the
// work that touches it.
struct CorruptionError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Dialect : std::uint8_t { sqlite, postgres };

// SQL is always a literal: it cannot hold a user's text, and its address finds the prepared statement.
// Parameters are written `?` or `?2`.
struct Sql {
  consteval Sql(const char* literal) : text(literal) {}
  const char* text;
};

using Value = std::variant<std::monostate, std::int64_t, double, std::string_view>;

// One run of a statement.
class Cursor {
 public:
  virtual ~Cursor() = default;
  virtual bool next() = 0;
  // Text lasts until the next row.
  virtual Value at(int column) const = 0;
};

class Rows {
 public:
  explicit Rows(std::unique_ptr<Cursor> cursor) : cursor_(std::move(cursor)) {}

  // Steps to the next row, if there is one.
  bool next() { return cursor_->next(); }
  Value at(int column) const { return cursor_->at(column); }

  // Unless T is an optional, null reads as zero or as empty.
  template <class T>
  T get(int column) const {
    T into{};
    read(at(column), into);
    return into;
  }

 private:
  static void read(const Value& value, std::int64_t& number);
  static void read(const Value& value, int& number);
  static void read(const Value& value, double& real);
  static void read(const Value& value, std::string& text);
  static void read(const Value& value, Side& side);
  static void read(const Value& value, Millis& time);
  static void read(const Value& value, Utc& time);
  template <class T>
  static void read(const Value& value, std::optional<T>& maybe) {
    if (!std::holds_alternative<std::monostate>(value)) read(value, maybe.emplace());
  }

  std::unique_ptr<Cursor> cursor_;
};

// For one thread at a time. A statement may be sent only when a later one's rows are read, or at the commit,
// and then that is where its failure is thrown.
class Connection {
 public:
  enum class Mode : std::uint8_t {
    read,    // A transaction sees one snapshot.
    write,   // Transactions take turns, so what one has read stays true until it commits.
    append,  // They take no turn. Only for adding to a match's journal, which has one writer anyway.
  };

  virtual ~Connection() = default;

  template <class... Values>
  Rows query(Sql sql, const Values&... values) {
    return Rows(open(sql, std::array<Value, sizeof...(Values)>{value_of(values)...}));
  }

  template <class... Values>
  void run(Sql sql, const Values&... values) {
    execute(sql, std::array<Value, sizeof...(Values)>{value_of(values)...});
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

  // Commits if `work` returns, and rolls back if it or the commit throws.
  void transaction(std::invocable auto&& work) {
    try {
      begin();
      work();
      commit();
    } catch (...) {
      roll_back();
      throw;
    }
  }

  // Ends the transaction, if one is open.
  virtual void roll_back() noexcept = 0;

  virtual Dialect dialect() const = 0;
  // Rows changed since the connection opened, those of failed transactions too.
  virtual std::int64_t changes() const = 0;
  // A busy reader calls this between its transactions, in case the database needs a gap.
  virtual void yield_to_writer() const {}

 protected:
  virtual std::unique_ptr<Cursor> open(Sql sql, std::span<const Value> values) = 0;
  virtual void execute(Sql sql, std::span<const Value> values) = 0;
  virtual void begin() = 0;
  virtual void commit() = 0;

 private:
  static Value value_of(std::int64_t number) { return number; }
  static Value value_of(std::same_as<double> auto real) { return real; }
  static Value value_of(std::string_view text) { return text; }
  static Value value_of(const std::string& text) { return std::string_view(text); }
  static Value value_of(Side side) { return static_cast<std::int64_t>(side); }
  static Value value_of(Millis time) { return time.count(); }
  static Value value_of(Utc time) { return time.time_since_epoch().count(); }
  template <class T>
  static Value value_of(const std::optional<T>& maybe) {
    return maybe ? value_of(*maybe) : Value();
  }
};

}  // namespace daeguk::store
