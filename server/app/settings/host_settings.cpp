// The settings of a site that hosts the server: its secrets, where it mounts the page, and its branding.
#include <algorithm>
#include <cctype>
#include <fstream>

#include "server/app/settings/settings.hpp"
#include "server/core/text.hpp"
#include "server/http_client/http_client.hpp"
#include "server/identity/nickname.hpp"

namespace daeguk::app {
namespace {

using Complaint = std::optional<std::string>;

// RFC 7518 asks 256 bits of an HS256 key, and Standard Webhooks 24 bytes of its own.
constexpr std::size_t shortest_host_secret = 32;
constexpr std::size_t shortest_api_key = 16;
constexpr std::size_t shortest_webhook_key = 24;

bool has_only(std::string_view text, std::string_view marks) {
  return std::ranges::all_of(text, [&](unsigned char c) {
    return std::isalnum(c) != 0 || marks.find(static_cast<char>(c)) != std::string_view::npos;
  });
}

auto long_enough(std::string& value, std::size_t shortest) {
  return [&value, shortest](std::string_view given) -> Complaint {
    value = given;
    if (given.size() >= shortest) return std::nullopt;
    return "at least " + std::to_string(shortest) + " bytes long; `openssl rand -hex 32` makes one";
  };
}

// A secret has a second setting, which names a file that holds it. Either, if empty, is not given.
void add_secret(std::vector<Setting>& table, const std::string& name, const std::string& help,
                const decltype(Setting::assign)& assign) {
  const auto directly = [assign](std::string_view given) {
    return given.empty() ? Complaint() : assign(given);
  };
  table.push_back({name, help, "SECRET", "", directly, true});
  const auto from_file = [assign](std::string_view path) -> Complaint {
    if (path.empty()) return std::nullopt;
    std::ifstream in{std::string(path)};
    std::string line;
    if (!std::getline(in, line)) return "a file that can be read, with the secret on its first line";
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const Complaint wanted =
        assign(trimmed(line.erase(0, line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)));
    return wanted ? Complaint("a file whose secret is " + *wanted) : std::nullopt;
  };
  table.push_back({name + "-file", "The same, from a file", "FILE", "", from_file});
}

Complaint assign_base_path(api::Site& site, std::string_view given) {
  site.base_path.clear();
  for (const std::string_view segment : split(given, '/')) {
    if (!has_only(segment, "-_.~") || segment.starts_with('.'))
      return "a path of letters, digits and -_.~, such as /janggi";
    (site.base_path += '/') += segment;
  }
  return std::nullopt;
}

Complaint assign_frame_ancestors(api::Site& site, std::string_view given) {
  std::string spaced(given);
  std::ranges::replace(spaced, ',', ' ');
  std::string sources;
  for (const std::string_view source : split(spaced, ' ')) {
    if (!has_only(source, "-_.:/*'"))
      return "origins such as https://example.org, or 'self', with commas between";
    sources += sources.empty() ? "" : " ";
    sources += source == "self" || source == "none" ? '\'' + std::string(source) + '\'' : std::string(source);
  }
  site.frame_ancestors = sources.empty() ? api::Site().frame_ancestors : sources;
  return std::nullopt;
}

Complaint assign_site_name(api::Site& site, std::string_view given) {
  const auto name = identity::parse_any_nickname(given);
  site.name = name ? name->shown : "";
  return name || given.empty() ? Complaint() : "one line of UTF-8";
}

Complaint assign_anonymous(accounts::SignInSettings& sign_in, std::string_view given) {
  sign_in.anonymous_nicknames = given == "on" || given == "true";
  return sign_in.anonymous_nicknames || given == "off" || given == "false" ? Complaint() : "on or off";
}

Complaint assign_webhook_url(webhooks::Receiver& webhook, std::string_view given) {
  webhook.url = given;
  return given.empty() || http_client::is_http_url(webhook.url) ? Complaint() : "an http:// or https:// URL";
}

Complaint assign_webhook_secret(webhooks::Receiver& webhook, std::string_view given) {
  webhook.key = identity::webhook_key(given).value_or("");
  if (webhook.key.size() >= shortest_webhook_key) return std::nullopt;
  return "whsec_ and at least " + std::to_string(shortest_webhook_key) +
         " bytes in base64; `openssl rand -base64 32` makes them";
}

Complaint assign_path(std::string& path, std::string_view given) {
  path = given;
  return std::nullopt;
}

}  // namespace

std::vector<Setting> host_settings_table(Settings& into) {
  const auto with = [](auto assign, auto& part) { return std::bind_front(assign, std::ref(part)); };
  std::vector<Setting> table{
      {"base-path", "Where a site mounts the server, such as /janggi", "PATH", "",
       with(assign_base_path, into.site)},
      {"frame-ancestors", "Who may show the page in a frame", "ORIGIN,...", "'none'",
       with(assign_frame_ancestors, into.site)},
      {"site-name", "What the page calls itself", "NAME", "", with(assign_site_name, into.site)},
      {"site-logo", "A picture for the page's header: SVG, PNG, JPEG or WebP", "FILE", "",
       with(assign_path, into.site.logo)},
      {"site-css", "A style sheet to load after the page's own", "FILE", "",
       with(assign_path, into.site.style_sheet)},
      {"anonymous-nicknames", "off leaves only the host site's users", "on|off", "on",
       with(assign_anonymous, into.sign_in)},
      {"webhook-url", "Where to send each result", "URL", "", with(assign_webhook_url, into.webhook), true},
  };
  add_secret(table, "webhook-secret", "Signs the webhooks", with(assign_webhook_secret, into.webhook));
  add_secret(table, "host-secret", "Verifies the JWTs of a site's users",
             long_enough(into.sign_in.host_secret, shortest_host_secret));
  add_secret(table, "api-key", "Opens /api/host/", long_enough(into.api_key, shortest_api_key));
  return table;
}

}  // namespace daeguk::app
