// The settings of `daeguk serve`. Each is declared once, and is then a flag, a variable and a key in a file.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/resolve_terms.hpp"
#include "server/accounts/account_service.hpp"
#include "server/analysis/search_pool.hpp"
#include "server/api/address.hpp"
#include "server/api/site.hpp"
#include "server/core/limits.hpp"
#include "server/store/postgres/url.hpp"
#include "server/webhooks/webhook_sender.hpp"

namespace daeguk::app {

struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::string db = "daeguk.db";
  std::string admin_socket;
  std::string web_root;
  std::string timezone = "Asia/Seoul";
  std::string tls_cert;
  std::string tls_key;
  std::string log_level = "info";
  std::string log_format = "text";
  bool rate_limits = true;
  bool mine_puzzles = true;
  api::TrustedProxies proxies;
  protocol::Defaults defaults;
  analysis::SearchPool::Settings pool;
  Limits limits;
  api::Site site;  // Its logo and style sheet are here the operator's files.
  accounts::SignInSettings sign_in;
  std::string api_key;
  webhooks::Receiver webhook;

  bool tls() const { return !tls_cert.empty(); }
  bool on_postgres() const { return store::postgres::Url::is_meant(db); }
  // Empty if there is to be no socket. A URL has no folder to put one in.
  std::string admin_path() const {
    if (admin_socket.empty()) return on_postgres() ? "" : db + ".admin";
    return admin_socket == "off" ? "" : admin_socket;
  }
};

struct Setting {
  std::string name;
  std::string help;
  std::string kind;   // How the help names its value.
  std::string usual;  // The default, as it would be written.
  // Stores the value, or returns what it should have been.
  std::function<std::optional<std::string>(std::string_view text)> assign;
  bool is_secret = false;  // No message may quote it.

  std::string variable() const;
};

// Every setting, bound to `into`.
std::vector<Setting> settings_table(Settings& into);

// Those of them that are for a host site.
std::vector<Setting> host_settings_table(Settings& into);

using Flags = std::map<std::string, std::string>;
using Environment = std::function<const char*(const std::string& name)>;

// A flag beats a variable, which beats the file that the flag `config` or DAEGUK_CONFIG names. Throws
// std::invalid_argument, saying where the bad value stands.
Settings read_settings(const Flags& flags, const Environment& environment);

}  // namespace daeguk::app
