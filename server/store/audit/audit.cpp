#include "server/store/audit/audit.hpp"

#include "server/core/text.hpp"
#include "server/store/sqlite/database_file.hpp"

namespace daeguk::store::audit {
namespace {

// A read transaction, whatever the connection's mode, so that no writer waits for it.
class Snapshot {
 public:
  explicit Snapshot(Connection& db) : db_(db) {
    db_.dialect() == Dialect::sqlite ? db_.run("BEGIN") : db_.run("BEGIN ISOLATION LEVEL REPEATABLE READ");
  }
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;
  ~Snapshot() { db_.roll_back(); }

 private:
  Connection& db_;
};

// Damage that stops one part is a finding, and the other parts go on.
void attempt(const std::string& part, const Report& report, const std::function<void()>& work) {
  try {
    work();
  } catch (const CorruptionError& error) {
    report(part + " cannot be read: " + error.what());
  }
}

void check_pages(Connection& db, const Report& report) {
  for (Rows rows = db.query("PRAGMA integrity_check"); rows.next();) {
    const auto findings = rows.get<std::string>(0);
    for (const std::string_view line : split(findings, '\n')) {
      if (line != "ok" && !line.starts_with("***")) report("the file: " + std::string(line));
    }
  }
}

void check_references(Connection& db, const Report& report) {
  for (Rows rows = db.query("PRAGMA foreign_key_check"); rows.next();) {
    report("the file: a row of " + rows.get<std::string>(0) + " refers to a row that " +
           rows.get<std::string>(2) + " lacks");
  }
}

void check_matches(Connection& db, Summary& summary, const Report& report, const Progress& progress) {
  const std::int64_t total = db.count("SELECT count(*) FROM matches");
  for (Rows rows = db.query("SELECT id, code FROM matches ORDER BY id"); rows.next();) {
    const std::string name = "match " + rows.get<std::string>(1);
    attempt(name, report, [&] {
      check_match(db, rows.get<MatchKey>(0), summary,
                  [&](const std::string& problem) { report(name + ": " += problem); });
    });
    ++summary.matches;
    if (progress) progress(summary.matches, total);
  }
}

}  // namespace

void reporting_unreadable(const Report& report, const std::function<void()>& check) {
  try {
    check();
  } catch (const StorageError&) {
    throw;
  } catch (const CorruptionError&) {
    throw;
  } catch (const std::runtime_error& unreadable) {
    report(unreadable.what());
  }
}

Summary run(Connection& db, Utc now, const Report& report, const Progress& progress) {
  const Snapshot snapshot(db);
  Summary summary;
  const Report counted = [&](const std::string& problem) {
    ++summary.problems;
    report(problem);
  };
  // PostgreSQL has its own tool for its pages, and no way to turn its references off by accident.
  if (db.dialect() == Dialect::sqlite) {
    require_up_to_date(db);
    attempt("the file", counted, [&] { check_pages(db, counted); });
    attempt("the references", counted, [&] { check_references(db, counted); });
  }
  attempt("the matches", counted, [&] { check_matches(db, summary, counted, progress); });
  attempt("the tournaments", counted, [&] { check_tournaments(db, now, counted); });
  attempt("the ranking", counted, [&] {
    summary.players = db.count("SELECT count(*) FROM players");
    check_ranking(db, now, counted);
  });
  return summary;
}

}  // namespace daeguk::store::audit
