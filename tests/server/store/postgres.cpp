#include "tests/server/store/postgres.hpp"

#include <array>
#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

#include <libpq-fe.h>
#include <netinet/in.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/identity/secrets.hpp"
#include "server/store/postgres/pipeline.hpp"

namespace daeguk::test {
namespace {

// PostgreSQL cannot be given port 0.
std::string free_port() {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* any = reinterpret_cast<sockaddr*>(&address);
  const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
  const bool found = ::bind(probe, any, size) == 0 && ::getsockname(probe, any, &size) == 0;
  ::close(probe);
  if (!found) throw std::runtime_error("no port is free");
  return std::to_string(ntohs(address.sin_port));
}

}  // namespace

Postgres& Postgres::running() {
  static Postgres server;
  server.start();
  return server;
}

Postgres::Postgres() : port_(free_port()), password_(identity::new_token(identity::secure_random)) {}

std::string Postgres::url_of(const std::string& database) const {
  return "postgresql://daeguk:" + password_ + "@127.0.0.1:" + port_ + '/' + database;
}

void Postgres::run(const std::string& database, const std::string& script) const {
  store::postgres::Pipeline(store::postgres::Url(url_of(database)), {}, true).run_script(script);
}

std::string Postgres::empty_database() {
  if (!std::exchange(has_database_, true)) run("postgres", "CREATE DATABASE test");
  run("test", "DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  return url_of("test");
}

std::string Postgres::latin1_database() {
  run("postgres", "CREATE DATABASE latin1 ENCODING LATIN1 TEMPLATE template0");
  return url_of("latin1");
}

void Postgres::crash() {
  if (process_ == 0) return;
  ::kill(process_, SIGQUIT);
  ::waitpid(std::exchange(process_, 0), nullptr, 0);
}

void Postgres::start() {
  if (process_ != 0) return;
  std::array<std::string, 6> words{DAEGUK_SOURCE_DIR "/tests/support/postgresql.sh",
                                   folder_ / ".",
                                   port_,
                                   password_,
                                   "--fsync=off",
                                   "--log_min_messages=panic"};
  std::array<char*, words.size() + 1> arguments{};
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  if (::posix_spawn(&process_, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("cannot run " + words[0]);
  while (PQping(url_of("postgres").c_str()) != PQPING_OK) {
    if (::waitpid(process_, nullptr, WNOHANG) != 0) {
      process_ = 0;
      throw std::runtime_error("PostgreSQL did not start");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

}  // namespace daeguk::test
