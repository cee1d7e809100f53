// One session of libpq, in pipeline mode: statements queue up, and go to the server together when one of
// their answers is needed.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/store/postgres/connect.hpp"
#include "server/store/sql/connection.hpp"

struct pg_result;

namespace daeguk::store::postgres {

class Pipeline {
 public:
  struct Release {
    void operator()(pg_result* result) const;
  };
  using Result = std::unique_ptr<pg_result, Release>;
  // Holds a statement's rows once the pipeline has settled.
  using Answer = std::shared_ptr<Result>;

  struct Options {
    std::string name = "daeguk";    // As the server lists the session.
    std::optional<Millis> timeout;  // How long the server may be silent before the session is given up.
    // If this count changes, the session is given up at its next silence or its next transaction.
    std::shared_ptr<const std::atomic<int>> resets;
  };

  Pipeline(const Url& url, Options options, bool writes);

  // `answer` is null if the rows are of no interest.
  void send(Sql sql, std::span<const Value> values, Answer answer = nullptr);
  // For a statement that names a table or a channel, which cannot be a parameter.
  void send_unprepared(const std::string& statement, Answer answer = nullptr);
  // Waits for all that was sent, and throws the first failure.
  void sync();
  // Several statements at once. It waits without limit.
  void run_script(const std::string& statements);

  // Waits until the server says something, `descriptor` can be read, or the time is up.
  void listen(int descriptor, Millis longest);
  // The payloads that have come since the last call.
  std::vector<std::string> take_notifications();

  // Between transactions: finds out, without waiting, whether the server has hung up meanwhile.
  bool still_open() noexcept;
  bool broken() const { return broken_; }
  bool in_transaction() const;
  std::int64_t changes() const { return changes_; }
  int server_version() const;

 private:
  struct Pending {
    Answer answer;
    const char* prepares = nullptr;
  };

  const std::string& prepared(Sql sql, std::span<const Value> values);
  void take(const Pending& pending, Result result);
  Result next_result();
  void exchange_bytes();
  bool has_decrypted_input() const;
  void await_socket(bool for_writing_too);
  int resets() const { return options_.resets ? options_.resets->load() : 0; }
  void require(bool succeeded);
  [[noreturn]] void abort_connection(const std::string& why);

  Options options_;
  int resets_at_start_ = resets();
  Session handle_;
  std::unordered_map<const char*, std::string> statement_names_;
  std::size_t statements_named_ = 0;
  std::vector<Pending> pending_;
  Result failure_;  // The first, since the pipeline last settled.
  std::int64_t changes_ = 0;
  bool broken_ = false;
};

}  // namespace daeguk::store::postgres
