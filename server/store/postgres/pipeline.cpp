#include "server/store/postgres/pipeline.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <libpq-fe.h>
#include <openssl/ssl.h>
#include <poll.h>

#include "server/core/text.hpp"
#include "server/store/postgres/values.hpp"

namespace daeguk::store::postgres {
namespace {

// Past this many statements the pipeline settles, which bounds what both ends buffer.
constexpr std::size_t most_pending = 4096;

// Without the detail, which may quote a row.
std::string message_of(const PGresult* failure) {
  const char* primary = PQresultErrorField(failure, PG_DIAG_MESSAGE_PRIMARY);
  return in_one_line(primary != nullptr ? primary : PQresultErrorMessage(failure));
}

[[noreturn]] void throw_as_its_kind(const PGresult* failure) {
  const char* field = PQresultErrorField(failure, PG_DIAG_SQLSTATE);
  const std::string_view state = field != nullptr ? field : "";
  const bool bad_value = state.starts_with("22");
  const bool broken_constraint = state.starts_with("23");
  if (bad_value || broken_constraint) throw std::runtime_error(message_of(failure));
  if (state == "XX001" || state == "XX002") throw CorruptionError(message_of(failure));
  // A prepared statement that is there twice, or missing: this is not the session that it was.
  if (state == "42P05" || state == "26000") {
    throw StorageError(
        message_of(failure) +
        "; a pooler in transaction mode, such as PgBouncer, is sharing this session. Connect to"
        " PostgreSQL directly, or set pool_mode = session");
  }
  throw StorageError(message_of(failure));
}

// Returns false if the time ran out.
bool await_any(std::span<pollfd> descriptors, Millis longest) {
  const int timeout = static_cast<int>(std::max(Millis{}, longest).count());
  return ::poll(descriptors.data(), descriptors.size(), timeout) != 0;
}

}  // namespace

void Pipeline::Release::operator()(pg_result* result) const { PQclear(result); }

Pipeline::Pipeline(const Url& url, Options options, bool writes)
    : options_(std::move(options)), handle_(open_session(url, options_.name, writes)) {
  // libpq would print them, in the midst of the log.
  PQsetNoticeProcessor(handle_.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  require(PQsetnonblocking(handle_.get(), 1) == 0 && PQenterPipelineMode(handle_.get()) == 1);
}

void Pipeline::send(Sql sql, std::span<const Value> values, Answer answer) {
  if (pending_.size() >= most_pending) sync();
  const std::string& name = prepared(sql, values);
  const Parameters given(values);
  require(PQsendQueryPrepared(handle_.get(), name.c_str(), given.count(), given.bytes(), given.lengths(),
                              given.formats(), 0) == 1);
  pending_.push_back({std::move(answer)});
}

void Pipeline::send_unprepared(const std::string& statement, Answer answer) {
  require(PQsendQueryParams(handle_.get(), statement.c_str(), 0, nullptr, nullptr, nullptr, nullptr, 0) == 1);
  pending_.push_back({std::move(answer)});
}

const std::string& Pipeline::prepared(Sql sql, std::span<const Value> values) {
  const auto [named, is_new] = statement_names_.try_emplace(sql.text);
  if (!is_new) return named->second;
  named->second = std::to_string(++statements_named_);
  const std::vector<Oid> types = types_of(values);
  require(PQsendPrepare(handle_.get(), named->second.c_str(), with_numbered_parameters(sql.text).c_str(),
                        static_cast<int>(types.size()), types.data()) == 1);
  pending_.push_back({.prepares = sql.text});
  return named->second;
}

void Pipeline::sync() {
  if (pending_.empty()) return;
  const std::vector<Pending> sent = std::exchange(pending_, {});
  require(PQpipelineSync(handle_.get()) == 1);
  for (const Pending& each : sent) {
    take(each, next_result());
    require(next_result() == nullptr);  // A null ends each statement's results.
  }
  require(PQresultStatus(next_result().get()) == PGRES_PIPELINE_SYNC);
  if (const Result failure = std::move(failure_)) throw_as_its_kind(failure.get());
}

void Pipeline::take(const Pending& pending, Result result) {
  require(result != nullptr);
  const ExecStatusType status = PQresultStatus(result.get());
  if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
    // All that follows a failure is skipped, and a statement that was skipped must be prepared again.
    statement_names_.erase(pending.prepares);
    if (!failure_) failure_ = std::move(result);
    return;
  }
  if (!std::string_view(PQcmdStatus(result.get())).starts_with("SELECT"))
    changes_ += number_in<std::int64_t>(PQcmdTuples(result.get()), 0, INT64_MAX).value_or(0);
  if (pending.answer) *pending.answer = std::move(result);
}

Pipeline::Result Pipeline::next_result() {
  while (PQisBusy(handle_.get()) == 1) exchange_bytes();
  require(PQstatus(handle_.get()) == CONNECTION_OK);
  return Result(PQgetResult(handle_.get()));
}

// It reads while it writes, or a server that cannot get rid of its answers would stop taking statements.
void Pipeline::exchange_bytes() {
  const int unsent = PQflush(handle_.get());
  require(unsent >= 0);
  if (PQisBusy(handle_.get()) == 0) return;  // Flushing may read, too.
  if (!has_decrypted_input()) await_socket(unsent == 1);
  require(PQconsumeInput(handle_.get()) == 1);
}

// libpq may read only a part of a TLS record. The rest is then in OpenSSL's buffer, where `poll` cannot see
// it.
bool Pipeline::has_decrypted_input() const {
  const auto* tls = static_cast<const SSL*>(PQsslStruct(handle_.get(), "OpenSSL"));
  return tls != nullptr && SSL_pending(tls) > 0;
}

void Pipeline::await_socket(bool for_writing_too) {
  constexpr Millis poll_interval{50};
  std::array socket{
      pollfd{PQsocket(handle_.get()), static_cast<short>(POLLIN | (for_writing_too ? POLLOUT : 0))}};
  for (Millis waited = poll_interval; !await_any(socket, poll_interval); waited += poll_interval) {
    if (resets() != resets_at_start_) abort_connection("the connection is silent, and another was lost");
    if (options_.timeout && waited >= *options_.timeout)
      abort_connection("no answer came in " + std::to_string(options_.timeout->count()) + " ms");
  }
}

void Pipeline::run_script(const std::string& statements) {
  sync();
  require(PQexitPipelineMode(handle_.get()) == 1);
  const Result last(PQexec(handle_.get(), statements.c_str()));
  require(PQstatus(handle_.get()) == CONNECTION_OK && PQenterPipelineMode(handle_.get()) == 1);
  if (PQresultStatus(last.get()) == PGRES_FATAL_ERROR) throw_as_its_kind(last.get());
}

void Pipeline::listen(int descriptor, Millis longest) {
  std::array both{pollfd{PQsocket(handle_.get()), POLLIN}, pollfd{descriptor, POLLIN}};
  if (!has_decrypted_input()) await_any(both, longest);
  if (has_decrypted_input() || both[0].revents != 0) require(PQconsumeInput(handle_.get()) == 1);
}

std::vector<std::string> Pipeline::take_notifications() {
  std::vector<std::string> payloads;
  using Notification = std::unique_ptr<PGnotify, void (*)(void*)>;
  while (const Notification next{PQnotifies(handle_.get()), PQfreemem}) payloads.emplace_back(next->extra);
  return payloads;
}

// A server that hangs up says why first, so the end shows only at the second read.
bool Pipeline::still_open() noexcept {
  if (resets() != resets_at_start_) return false;
  std::array socket{pollfd{PQsocket(handle_.get()), POLLIN}};
  while (!broken_ && await_any(socket, Millis{})) broken_ = PQconsumeInput(handle_.get()) == 0;
  return !broken_;
}

bool Pipeline::in_transaction() const { return PQtransactionStatus(handle_.get()) != PQTRANS_IDLE; }

int Pipeline::server_version() const { return PQserverVersion(handle_.get()); }

void Pipeline::require(bool succeeded) {
  if (broken_) throw StorageError("the connection is lost");
  if (!succeeded) abort_connection(failure_ ? message_of(failure_.get()) : error_of(handle_.get()));
}

void Pipeline::abort_connection(const std::string& why) {
  broken_ = true;
  handle_.reset();  // At once, so that the server lets go of this session's locks.
  throw StorageError(why);
}

}  // namespace daeguk::store::postgres
