// Studies that were shared by link. One never changes, and has no owner.
#pragma once

#include <string>

#include "server/core/limits.hpp"
#include "server/store/sql/db_worker.hpp"

namespace daeguk::store {

// Every call returns at once, and answers later on the I/O thread.
class StudyStore {
 public:
  StudyStore(Workers workers, const Limits& limits) : workers_(workers), most_(limits.max_studies) {}

  // Gives its id, which is the same for the same JSON.
  void share(std::string record, Utc now, Done<std::string> done);
  void find(std::string id, Done<std::string> done);

 private:
  Workers workers_;
  std::size_t most_;
};

// Returns whether there was one.
bool delete_study(Connection& db, const std::string& id);

}  // namespace daeguk::store
