// A PostgreSQL server of the test program's own, on loopback.
#pragma once

#include <string>

#include <sys/types.h>

#include "tests/support/scratch.hpp"

namespace daeguk::test {

class Postgres {
 public:
  // It starts when it is first needed, and ends with the program.
  static Postgres& running();

  Postgres(const Postgres&) = delete;
  Postgres& operator=(const Postgres&) = delete;
  ~Postgres() { crash(); }

  // Its URL. Each call empties the same one, since making another takes longer than most tests.
  std::string empty_database();
  std::string latin1_database();

  void crash();
  // Returns once it takes connections.
  void start();

 private:
  Postgres();
  void run(const std::string& database, const std::string& script) const;
  std::string url_of(const std::string& database) const;

  Scratch folder_;
  std::string port_;
  std::string password_;
  pid_t process_ = 0;
  bool has_database_ = false;
};

}  // namespace daeguk::test
