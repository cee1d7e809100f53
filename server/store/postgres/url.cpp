#include "server/store/postgres/url.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include <libpq-fe.h>

#include "server/core/text.hpp"

namespace daeguk::store::postgres {
namespace {

[[noreturn]] void refuse_url(const std::string& why) {
  throw std::invalid_argument(
      "the database's URL " + why +
      ". Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, with any @ / ? & = or % "
      "in a password percent-encoded");
}

std::string option_of(const PQconninfoOption* options, std::string_view keyword) {
  for (; options->keyword != nullptr; ++options) {
    if (options->keyword == keyword && options->val != nullptr) return options->val;
  }
  return {};
}

// As libpq reads the two lists: one port is for all the hosts, and an empty one among several is the default.
std::vector<Url::Host> hosts_in(std::string_view names, std::string_view ports) {
  const bool port_each = ports.find(',') != std::string_view::npos;
  if (port_each && std::ranges::count(ports, ',') != std::ranges::count(names, ',')) return {};
  std::vector<Url::Host> hosts;
  for (std::optional<std::string_view> rest = names; rest;) {
    const Cut name = cut(*rest, ',');
    const Cut port = cut(ports, ',');
    if (name.before.empty()) return {};
    hosts.push_back(
        {std::string(name.before), std::string(port_each && port.before.empty() ? "5432" : port.before)});
    rest = name.after;
    ports = port.after.value_or(ports);
  }
  return hosts;
}

}  // namespace

bool Url::is_meant(std::string_view location) {
  return location.find("://") != std::string_view::npos ||
         location.find("password=") != std::string_view::npos;
}

Url::Url(std::string text) : text_(std::move(text)) {
  if (!text_.starts_with("postgresql://") && !text_.starts_with("postgres://"))
    refuse_url("does not begin with postgresql://");
  // libpq ends the password at the first @ or /, and its errors would quote the rest as a host or a name.
  const std::size_t last_at = text_.rfind('@');
  if (last_at != std::string::npos && text_.find_first_of("@/?", text_.find("//") + 2) != last_at)
    refuse_url("has an @ that does not end its user and password");
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
      PQconninfoParse(text_.c_str(), nullptr), PQconninfoFree);
  if (!options) refuse_url("is malformed, or has a parameter that libpq does not know");

  const std::string user = option_of(options.get(), "user");
  const std::string port = option_of(options.get(), "port");
  if (port.find_first_not_of("0123456789,") != std::string::npos)
    refuse_url("has a port that is not a number");
  shown_ = "postgresql://" + (user.empty() ? "" : user + '@') + option_of(options.get(), "host") +
           (port.empty() ? "" : ':' + port) + '/' + option_of(options.get(), "dbname");
  if (option_of(options.get(), "hostaddr").empty()) hosts_ = hosts_in(option_of(options.get(), "host"), port);
  if (const auto seconds = number_in(option_of(options.get(), "connect_timeout"), 1, 86'400))
    connect_timeout_ = std::chrono::seconds(*seconds);
}

}  // namespace daeguk::store::postgres
