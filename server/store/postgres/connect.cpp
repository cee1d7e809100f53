#include "server/store/postgres/connect.hpp"

#include <array>
#include <chrono>
#include <utility>
#include <vector>

#include <libpq-fe.h>
#include <poll.h>

#include "server/core/text.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store::postgres {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Millis head_start{250};
constexpr std::chrono::seconds default_timeout{5};

// `open` is PQconnectdbParams or PQconnectStartParams. With no host, it tries all of the URL's.
Session open_with(decltype(PQconnectdbParams) open, const Url& url, const std::string& name, bool writes,
                  const Url::Host& host = {}) {
  const std::string timeout = std::to_string(default_timeout.count());
  // The URL overrides the keywords before it, and those after it override the URL unless they are empty.
  // The probes find out an idle connection whose other end has vanished, before work is trusted to it.
  constexpr std::array<const char*, 11> keywords{"keepalives_idle",
                                                 "keepalives_interval",
                                                 "keepalives_count",
                                                 "connect_timeout",
                                                 "target_session_attrs",
                                                 "dbname",
                                                 "application_name",
                                                 "client_encoding",
                                                 "host",
                                                 "port",
                                                 nullptr};
  const std::array<const char*, 11> values{"2",
                                           "1",
                                           "3",
                                           timeout.c_str(),
                                           writes ? "read-write" : "any",
                                           url.with_secrets(),
                                           name.c_str(),
                                           "UTF8",
                                           host.name.c_str(),
                                           host.port.c_str(),
                                           nullptr};
  return Session(open(keywords.data(), values.data(), 1));
}

struct Attempt {
  Session session;
  PostgresPollingStatusType status = PGRES_POLLING_WRITING;
};

// Takes each attempt a step on, as soon as any can go.
void advance(std::vector<Attempt>& attempts, Clock::time_point until) {
  std::vector<pollfd> sockets;
  sockets.reserve(attempts.size());
  for (const auto& [session, status] : attempts)
    sockets.push_back(
        {PQsocket(session.get()), status == PGRES_POLLING_READING ? short{POLLIN} : short{POLLOUT}});
  const Millis wait = std::max(Millis{}, std::chrono::ceil<Millis>(until - Clock::now()));
  ::poll(sockets.data(), sockets.size(), static_cast<int>(wait.count()));
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (sockets[i].revents != 0) attempts[i].status = PQconnectPoll(attempts[i].session.get());
  }
}

Session race(const Url& url, const std::string& name, bool writes) {
  std::vector<Attempt> attempts;
  std::string failures;
  auto next_host = url.hosts().begin();
  for (Clock::time_point until;
       next_host != url.hosts().end() || (!attempts.empty() && Clock::now() < until);) {
    if (next_host != url.hosts().end() && (attempts.empty() || Clock::now() >= until)) {
      attempts.push_back({open_with(PQconnectStartParams, url, name, writes, *next_host++)});
      until = Clock::now() +
              (next_host != url.hosts().end() ? head_start : url.connect_timeout().value_or(default_timeout));
    } else {
      advance(attempts, until);
    }
    for (auto& [session, status] : attempts) {
      if (status == PGRES_POLLING_OK) return std::move(session);
      if (PQstatus(session.get()) == CONNECTION_BAD) failures += error_of(session.get()) + "; ";
    }
    std::erase_if(attempts,
                  [](const Attempt& each) { return PQstatus(each.session.get()) == CONNECTION_BAD; });
  }
  for (const auto& [session, status] : attempts)
    failures.append(PQhost(session.get()))
        .append(" port ")
        .append(PQport(session.get()))
        .append(" did not answer; ");
  throw StorageError(failures.substr(0, failures.size() - 2));
}

}  // namespace

void Finish::operator()(pg_conn* handle) const { PQfinish(handle); }

Session open_session(const Url& url, const std::string& name, bool writes) {
  if (url.hosts().size() > 1) return race(url, name, writes);
  Session session = open_with(PQconnectdbParams, url, name, writes);
  if (PQstatus(session.get()) != CONNECTION_OK) throw StorageError(error_of(session.get()));
  return session;
}

std::string error_of(const pg_conn* handle) { return in_one_line(PQerrorMessage(handle)); }

}  // namespace daeguk::store::postgres
