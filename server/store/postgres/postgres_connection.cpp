#include "server/store/postgres/postgres_connection.hpp"

#include <utility>

#include "server/store/postgres/values.hpp"

namespace daeguk::store::postgres {
namespace {

class PipelineCursor final : public Cursor {
 public:
  explicit PipelineCursor(Pipeline& pipeline) : pipeline_(pipeline) {}

  const Pipeline::Answer& answer() const { return answer_; }

  bool next() override {
    if (!*answer_) pipeline_.sync();
    if (!*answer_) throw StorageError("a query was skipped, after an earlier failure");
    return ++row_ < PQntuples(answer_->get());
  }

  Value at(int column) const override { return value_at(answer_->get(), row_, column); }

 private:
  Pipeline& pipeline_;
  Pipeline::Answer answer_ = std::make_shared<Pipeline::Result>();
  int row_ = -1;
};

void configure(Pipeline& pipeline, const Pipeline::Options& options) {
  // Every query is written for an index. A plan is made once, and one made while a table was still small must
  // not go on scanning it.
  pipeline.send(
      "SELECT set_config('enable_seqscan', 'off', false), set_config('jit', 'off', false),"
      " set_config('plan_cache_mode', 'force_generic_plan', false), set_config('extra_float_digits', '3', "
      "false)",
      {});
  // Acknowledged means stored, whatever the database's default. A stricter one stands.
  pipeline.send(
      "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = "
      "'off'",
      {});
  // A server that stalls within a transaction must not keep the others waiting past their patience.
  if (options.timeout) {
    pipeline.send("SELECT set_config('idle_in_transaction_session_timeout', CAST(? AS text), false)",
                  std::array{Value(options.timeout->count() / 2)});
  }
  pipeline.sync();
}

}  // namespace

PostgresConnection::PostgresConnection(Url url, Mode mode, Pipeline::Options options)
    : url_(std::move(url)), mode_(mode), options_(std::move(options)) {
  connect();
}

void PostgresConnection::connect() {
  // A server's reads must see its writes, so only a tool, which has no patience set, may read from a standby.
  auto fresh = std::make_unique<Pipeline>(url_, options_, mode_ != Mode::read || options_.timeout);
  configure(*fresh, options_);
  if (pipeline_) earlier_changes_ += pipeline_->changes();
  pipeline_ = std::move(fresh);
}

void PostgresConnection::set_fencing_token(std::int64_t token) {
  if (std::exchange(fencing_token_, token) != token)
    run("SELECT set_config('daeguk.epoch', CAST(? AS text), true)", token);
}

std::unique_ptr<Cursor> PostgresConnection::open(Sql sql, std::span<const Value> values) {
  auto cursor = std::make_unique<PipelineCursor>(*pipeline_);
  pipeline_->send(sql, values, cursor->answer());
  return cursor;
}

Rows PostgresConnection::query_unprepared(const std::string& statement) {
  auto cursor = std::make_unique<PipelineCursor>(*pipeline_);
  pipeline_->send_unprepared(statement, cursor->answer());
  return Rows(std::move(cursor));
}

void PostgresConnection::begin() {
  if (!pipeline_->still_open()) connect();
  fencing_token_.reset();
  if (mode_ == Mode::read) {
    run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    return;
  }
  // At this level each statement after the lock sees all that the lock's last holder committed.
  run("BEGIN ISOLATION LEVEL READ COMMITTED");
  if (mode_ == Mode::write) run("SELECT pg_advisory_xact_lock(0)");
}

void PostgresConnection::commit() {
  run("COMMIT");
  try {
    pipeline_->sync();
  } catch (const StorageError& error) {
    if (pipeline_->broken() && mode_ != Mode::read) throw CommitUnknown(error.what());
    throw;
  }
}

void PostgresConnection::roll_back() noexcept {
  // The first try may meet the failure of a statement that was still waiting, which skips the ROLLBACK.
  for (int tries = 0; tries < 2 && !pipeline_->broken() && pipeline_->in_transaction(); ++tries) {
    try {
      run("ROLLBACK");
      pipeline_->sync();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the caller has a failure of its own.
    }
  }
}

}  // namespace daeguk::store::postgres
