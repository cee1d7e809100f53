#include "server/app/settings/settings.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <stdexcept>

#include <toml++/toml.h>

#include "server/core/text.hpp"

namespace daeguk::app {
namespace {

void assign(const Setting& setting, std::string_view value, const std::string& where) {
  if (const auto wanted = setting.assign(value)) {
    if (setting.is_secret) throw std::invalid_argument(where + " must be " + *wanted);
    throw std::invalid_argument(where + " is " + in_quotes(value) + ", but must be " + *wanted);
  }
}

// A value as it would be written after its flag: an array with commas, and a table as KEY=VALUE pairs.
std::string as_flag(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* items = node.as_array()) return listed(*items, as_flag);
  if (const auto* table = node.as_table()) {
    return listed(
        *table, [](const auto& pair) { return std::string(pair.first.str()) + '=' + as_flag(pair.second); });
  }
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  std::ostringstream text;
  text << toml::toml_formatter(node);
  return text.str();
}

std::string place(const std::string& path, const toml::source_region& source) {
  return path + ", line " + std::to_string(source.begin.line) + ": ";
}

void read_file(const std::string& path, const std::vector<Setting>& table) {
  if (std::error_code unreadable;
      !std::filesystem::exists(path, unreadable) || std::filesystem::is_directory(path)) {
    throw std::invalid_argument("there is no settings file " + path);
  }
  toml::table file;
  try {
    file = toml::parse_file(path);
  } catch (const toml::parse_error& error) {
    throw std::invalid_argument(place(path, error.source()) +
                                "not valid TOML: " + std::string(error.description()));
  }
  for (const auto& [key, value] : file) {
    std::string name(key.str());
    std::ranges::replace(name, '_', '-');
    const auto setting = std::ranges::find(table, name, &Setting::name);
    if (setting == table.end()) {
      throw std::invalid_argument(place(path, key.source()) + "there is no setting " + in_quotes(key.str()) +
                                  "; `daeguk serve --help` lists them");
    }
    assign(*setting, as_flag(value), place(path, key.source()) + name);
  }
}

}  // namespace

Settings read_settings(const Flags& flags, const Environment& environment) {
  // An empty variable is an unset one, as compose files and unit files write it.
  const auto variable = [&](const std::string& name) {
    const char* value = environment(name);
    return std::string(trimmed(value != nullptr ? value : ""));
  };
  Settings settings;
  const std::vector<Setting> table = settings_table(settings);
  const std::string file = flags.contains("config") ? flags.at("config") : variable("DAEGUK_CONFIG");
  if (!file.empty()) read_file(file, table);
  for (const Setting& setting : table) {
    if (const auto flag = flags.find(setting.name); flag != flags.end()) {
      assign(setting, flag->second, "--" + setting.name);
    } else if (const std::string value = variable(setting.variable()); !value.empty()) {
      assign(setting, value, setting.variable());
    }
  }
  if (const auto refusal = settings.defaults.clock.validate()) {
    throw std::invalid_argument("the default clock (clock-main and the rest) is unusable: " +
                                refusal->message);
  }
  if (settings.tls_cert.empty() != settings.tls_key.empty()) {
    throw std::invalid_argument("TLS needs both tls-cert and tls-key, and only one is set, to " +
                                settings.tls_cert + settings.tls_key);
  }
  if (settings.webhook.url.empty() != settings.webhook.key.empty())
    throw std::invalid_argument("webhooks need both webhook-url and webhook-secret, and only one is set");
  if (!settings.sign_in.anonymous_nicknames && settings.sign_in.host_secret.empty())
    throw std::invalid_argument("with anonymous-nicknames off and no host-secret, nobody new could sign in");
  settings.limits.queue_webhooks = !settings.webhook.url.empty();
  if (!settings.rate_limits) settings.limits.client = Limits::lifted;
  return settings;
}

}  // namespace daeguk::app
