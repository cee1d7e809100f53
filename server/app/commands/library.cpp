#include "server/app/commands/library.hpp"

#include <chrono>
#include <iostream>

#include <unistd.h>

#include "server/app/commands/reading.hpp"
#include "server/records/records.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sqlite/database_file.hpp"
#include "server/store/study/library_rows.hpp"
#include "server/store/study/study_store.hpp"

namespace daeguk::app {
namespace {

using store::Connection;

// SQLite has one writer at a time, so a move may wait for one such transaction.
constexpr std::size_t games_a_transaction = 128;
constexpr std::size_t bytes_a_transaction = std::size_t{1} << 20U;
constexpr std::int64_t games_a_log_line = 10'000;

std::unique_ptr<Connection> open_postgres(const store::postgres::Url& url) try {
  store::postgres::PostgresConnection schema(url, Connection::Mode::write);
  schema.transaction([&] { store::postgres::update_schema(schema); });
  return std::make_unique<store::postgres::PostgresConnection>(url, Connection::Mode::append);
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + url.shown() + ": " + error.what());
}

std::unique_ptr<Connection> open_sqlite(const std::string& path) {
  const bool is_new = !std::filesystem::is_regular_file(path) || std::filesystem::is_empty(path);
  if (is_new ||
      std::cmp_less(store::open_read_only(path).count("PRAGMA user_version"), store::migrations().size())) {
    const store::DatabaseFile migrated(path);
  }
  auto db = std::make_unique<store::SqliteConnection>(path, Connection::Mode::write);
  db->sync_after_commits();
  return db;
}

std::unique_ptr<Connection> open_beside_server(const std::string& database) {
  return store::postgres::Url::is_meant(database) ? open_postgres(store::postgres::Url(database))
                                                  : open_sqlite(database);
}

// It opens the database with its first game, so that a mistyped path leaves no new file behind.
class Importer {
 public:
  explicit Importer(std::string database) : database_(std::move(database)) {}

  void add(const records::Record& record) {
    batch_bytes_ += batch_.emplace_back(library::index_game(record)).lines.size();
    if (batch_.size() == games_a_transaction || batch_bytes_ >= bytes_a_transaction) flush();
  }

  void flush() {
    if (batch_.empty()) return;
    if (!db_) db_ = open_beside_server(database_);
    std::int64_t added = 0;
    db_->transaction([&] { added = store::library_rows::add(*db_, batch_); });
    added_ += added;
    duplicates_ += std::ssize(batch_) - added;
    batch_.clear();
    batch_bytes_ = 0;
  }

  std::string totals(const ReadingProgress& read) const {
    return so_many(added_, "game", "games") + " added, " + so_many(duplicates_, "duplicate", "duplicates") +
           " dropped, " + std::to_string(read.faulty_games) + " corrupt";
  }

 private:
  std::string database_;
  std::unique_ptr<Connection> db_;
  std::vector<library::IndexedGame> batch_;
  std::size_t batch_bytes_ = 0;
  std::int64_t added_ = 0;
  std::int64_t duplicates_ = 0;
};

void show_progress(const Importer& importer, const ReadingProgress& read) {
  const bool on_terminal = isatty(STDERR_FILENO) == 1;
  if (read.games % (on_terminal ? std::int64_t{games_a_transaction} : games_a_log_line) != 0) return;
  const std::string status = "file " + std::to_string(read.file) + " of " + std::to_string(read.files) +
                             ": " + importer.totals(read);
  on_terminal ? show_status(status) : void(std::cerr << status + '\n');
}

}  // namespace

int run_library_import(const RecordFiles& files, const std::string& database) {
  const auto began = std::chrono::steady_clock::now();
  Importer importer(database);
  const ReadingProgress read =
      read_record_files(files, [&](const records::Record& record, const ReadingProgress& progress) {
        if (!record.error) importer.add(record);
        show_progress(importer, progress);
        return record.error ? std::optional(to_text(*record.error)) : std::nullopt;
      });
  importer.flush();
  show_status("");
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  std::cout << importer.totals(read) << ", from " << so_many(read.files - read.faulty_files, "file", "files")
            << " at " << static_cast<std::int64_t>(static_cast<double>(read.games) / took.count())
            << " games a second\n";
  return read.exit_status();
}

int run_delete_study(const std::string& id, const std::string& database) {
  open_read_only_at(database);  // Throws if there is none, where the next line would make one.
  const auto db = open_beside_server(database);
  bool deleted = false;
  db->transaction([&] { deleted = store::delete_study(*db, id); });
  if (!deleted) throw std::invalid_argument("there is no study " + in_quotes(id));
  std::cout << "the study " << id << " is deleted\n";
  return 0;
}

}  // namespace daeguk::app
