#include "server/store/study/study_store.hpp"

#include "server/identity/secrets.hpp"
#include "server/store/study/counters.hpp"

namespace daeguk::store {
namespace {

constexpr std::size_t id_digits = 20;
constexpr std::string_view study_count = "studies";

}  // namespace

void StudyStore::share(std::string record, Utc now, Done<std::string> done) {
  auto work = [record = std::move(record), now, most = most_](Connection& db) -> Expected<std::string> {
    std::string id = identity::digest(record).substr(0, id_digits);
    if (db.count("SELECT count(*) FROM studies WHERE code = ?", id) != 0) return id;
    if (std::cmp_greater_equal(counters::get(db, study_count), most))
      return Refusal{Code::not_allowed,
                     "this server keeps " + std::to_string(most) + " shared studies, and is full",
                     "max-studies"};
    db.run("INSERT INTO studies VALUES (?, ?, ?)", id, now, record);
    counters::add(db, study_count, 1);
    return id;
  };
  workers_.writer.submit(std::move(work), std::move(done));
}

void StudyStore::find(std::string id, Done<std::string> done) {
  auto work = [id = std::move(id)](Connection& db) -> Expected<std::string> {
    auto record = identity::could_be_digest(id)
                      ? db.one<std::string>("SELECT record FROM studies WHERE code = ?", id)
                      : std::nullopt;
    if (!record) return Refusal{Code::not_found, "there is no study " + in_quotes(id)};
    return std::move(*record);
  };
  workers_.reader.submit(std::move(work), std::move(done));
}

bool delete_study(Connection& db, const std::string& id) {
  if (!identity::could_be_digest(id) || db.count("DELETE FROM studies WHERE code = ? RETURNING 1", id) == 0)
    return false;
  counters::add(db, study_count, -1);
  return true;
}

}  // namespace daeguk::store
