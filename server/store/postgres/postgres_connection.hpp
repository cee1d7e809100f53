// A connection to PostgreSQL. If it is lost, the next transaction makes another.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/store/postgres/pipeline.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store::postgres {

class PostgresConnection final : public Connection {
 public:
  PostgresConnection(Url url, Mode mode, Pipeline::Options options = {});

  // What the schema's triggers check before this transaction adds a match or writes to a journal.
  void set_fencing_token(std::int64_t token);
  // For what only PostgreSQL has. It lasts until the next transaction begins.
  Pipeline& pipeline() { return *pipeline_; }
  Rows query_unprepared(const std::string& statement);

  void roll_back() noexcept override;
  Dialect dialect() const override { return Dialect::postgres; }
  std::int64_t changes() const override { return earlier_changes_ + pipeline_->changes(); }

 protected:
  std::unique_ptr<Cursor> open(Sql sql, std::span<const Value> values) override;
  void execute(Sql sql, std::span<const Value> values) override { pipeline_->send(sql, values); }
  void begin() override;
  void commit() override;

 private:
  void connect();

  Url url_;
  Mode mode_;
  Pipeline::Options options_;
  std::unique_ptr<Pipeline> pipeline_;
  std::int64_t earlier_changes_ = 0;
  std::optional<std::int64_t> fencing_token_;
};

}  // namespace daeguk::store::postgres
