#include <algorithm>
#include <array>
#include <cctype>
#include <iterator>
#include <span>

#include "server/app/settings/settings.hpp"
#include "server/core/text.hpp"

namespace daeguk::app {
namespace {

using ParseError = std::optional<std::string>;

constexpr std::array<std::string_view, 5> log_levels{"debug", "info", "warn", "error", "off"};
constexpr std::array<std::string_view, 2> log_formats{"text", "json"};

Setting text(std::string name, std::string kind, std::string& value, std::string help) {
  return {std::move(name), std::move(help), std::move(kind), value, [&value](std::string_view given) {
            value = given;
            return ParseError();
          }};
}

Setting choice(std::string name, std::string kind, std::string& value,
               std::span<const std::string_view> choices) {
  return {std::move(name), listed(choices), std::move(kind), value,
          [&value, choices](std::string_view given) {
            if (std::ranges::find(choices, given) == choices.end())
              return ParseError("one of " + listed(choices));
            value = given;
            return ParseError();
          }};
}

Setting on_or_off(std::string name, bool& value, std::string help) {
  return {std::move(name), std::move(help), "on|off", value ? "on" : "off", [&value](std::string_view given) {
            value = given == "on" || given == "true";
            return value || given == "off" || given == "false" ? ParseError() : "on or off";
          }};
}

template <std::integral Number>
Setting count(std::string name, Number& value, int least, int most, std::string help) {
  return {std::move(name), std::move(help), "N", std::to_string(value),
          [&value, least, most](std::string_view given) {
            const auto number = number_in(given, least, most);
            if (number) value = static_cast<Number>(*number);
            return number ? ParseError()
                          : "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
          }};
}

Setting limit(std::string name, std::size_t& value, std::string help, int least = 1) {
  return count(std::move(name), value, least, 1'000'000'000, std::move(help));
}

std::string in_seconds(Millis time) {
  JsonWriter out;
  out.decimal(time.count(), 3);
  return out.take();
}

Setting seconds(std::string name, Millis& value, std::string help, Millis least = Millis(1),
                Millis most = std::chrono::days(365)) {
  using Seconds = std::chrono::duration<double>;
  return {std::move(name), std::move(help), "SECONDS", in_seconds(value),
          [&value, least, most](std::string_view given) {
            const auto number = number_in(given, Seconds(least).count(), Seconds(most).count());
            if (number) value = std::chrono::round<Millis>(Seconds(*number));
            return number ? ParseError() : "seconds from " + in_seconds(least) + " to " + in_seconds(most);
          }};
}

ParseError assign_listen(Settings& into, std::string_view given) {
  const std::size_t colon = given.rfind(':');
  const auto port = number_in<std::uint16_t>(given.substr(colon + 1), 0, UINT16_MAX);
  if (colon == std::string_view::npos || colon == 0 || !port) {
    return "HOST:PORT, such as 127.0.0.1:8080 for this machine alone or 0.0.0.0:8080 for every device";
  }
  std::string_view host = given.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  into.host = host;
  into.port = *port;
  return std::nullopt;
}

ParseError assign_proxies(Settings& into, std::string_view given) {
  into.proxies = {};
  for (const std::string_view range : split(given, ',')) {
    if (!into.proxies.add(range)) return "addresses or CIDR ranges, with commas between";
  }
  return std::nullopt;
}

ParseError assign_default_rules(Settings& into, std::string_view given) {
  for (const std::string_view pair : split(given, ',')) {
    const Cut parts = cut(pair, '=');
    const auto game = protocol::resolve_game(trimmed(parts.before));
    const auto rules =
        game ? protocol::resolve_rules(**game, trimmed(parts.after.value_or(""))) : game.error();
    if (!rules) return "GAME=RULES, but " + rules.error().message;
    into.defaults.rules[std::string((*game)->name)] = *rules;
  }
  return std::nullopt;
}

}  // namespace

std::string Setting::variable() const {
  std::string upper = "DAEGUK_";
  for (const char c : name) upper += c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return upper;
}

std::vector<Setting> settings_table(Settings& into) {
  const auto with = [&into](auto assign) {
    return [&into, assign](std::string_view given) { return assign(into, given); };
  };
  using match::TimeControl;
  TimeControl& clock = into.defaults.clock;
  Limits& limits = into.limits;
  Limits::PerClient& client = limits.client;
  constexpr int smallest_buffer = 1024;
  std::vector<Setting> table{
      {"listen", "Where to serve; port 0 takes a free one", "HOST:PORT",
       into.host + ':' + std::to_string(into.port), with(assign_listen)},
      text("db", "FILE|URL", into.db, "An SQLite file, created if it is missing, or a postgresql:// URL"),
      text("admin-socket", "PATH|off", into.admin_socket,
           "Where `daeguk admin` connects; by default beside the SQLite file"),
      text("web-root", "DIR", into.web_root, "Serve this folder in place of the built-in page"),
      text("timezone", "ZONE", into.timezone, "Where the ranking's days, weeks and months begin"),
      text("tls-cert", "FILE", into.tls_cert,
           "Serve HTTPS with this PEM certificate and chain; SIGHUP reloads it"),
      text("tls-key", "FILE", into.tls_key, "Its private key"),
      choice("log-level", "LEVEL", into.log_level, log_levels),
      choice("log-format", "FORMAT", into.log_format, log_formats),
      {"trusted-proxies", "Proxies whose X-Forwarded-For gives the client's address", "CIDR,...", "",
       with(assign_proxies)},
      {"default-rules", "The rule set of a match that names none", "GAME=RULES,...", "",
       with(assign_default_rules)},
      seconds("clock-main", clock.main, "The default clock between two people: main time", {},
              TimeControl::longest),
      seconds("clock-increment", clock.increment, "Its increment", {}, TimeControl::longest),
      seconds("clock-byoyomi", clock.byoyomi, "Its byo-yomi period", {}, TimeControl::longest),
      count("clock-periods", clock.periods, 0, TimeControl::most_periods, "Its number of periods"),
      count("ai-threads", into.pool.threads, 0, 1024, "Threads in each AI worker group; 0 for one a core"),
      count("prune-after-days", limits.prune_after_days, 0, 36'500,
            "Delete aborted and practice matches this long after their end; 0 for never"),
      on_or_off("mine-puzzles", into.mine_puzzles,
                "Look for puzzles in finished matches and the library, at the lowest priority"),

      on_or_off("rate-limits", into.rate_limits, "off lifts the next eleven, for load tests"),
      limit("requests-per-second", client.requests_per_second, "Requests a connection may send each second"),
      limit("request-burst", client.request_burst, "Requests a connection may send at once"),
      limit("connections-per-address", client.connections_per_address, "Connections from one address"),
      limit("nicknames-per-hour", client.nicknames_per_hour, "New nicknames from one address"),
      limit("matches-per-player", client.matches_per_player, "Unfinished matches of one player"),
      limit("watches-per-connection", client.watches_per_connection, "Matches one connection may watch"),
      limit("unanswered-per-address", client.unanswered_per_address,
            "Requests about matches that one address may have waiting"),
      limit("searches-per-address", client.searches_per_address,
            "The AI's work for one address at once, in `master` searches"),
      limit("uploads-per-address", client.uploads_per_address, "Uploads under way from one address"),
      limit("tournaments-per-player", client.tournaments_per_player,
            "Tournaments that one player organises, unfinished or of the last day; and as many to play in",
            0),
      limit("studies-per-hour", client.studies_per_hour, "Studies shared from one address"),

      limit("max-message-bytes", limits.max_message_bytes, "A WebSocket message or HTTP body", 64),
      limit("max-upload-bytes", limits.max_upload_bytes, "An uploaded record file"),
      limit("max-uploads", limits.max_uploads, "Uploads under way in all"),
      count("max-nesting", limits.max_nesting, 2, 1000, "How deep JSON may nest"),
      limit("max-unsent-bytes", limits.max_unsent_bytes, "Data a connection may leave unread",
            smallest_buffer),
      limit("max-unanswered", limits.max_unanswered, "Requests a connection may have waiting"),
      limit("max-connections", limits.max_connections, "Connections in all"),
      limit("max-rooms", limits.max_rooms, "Matches in memory"),
      limit("max-searches-waiting", into.pool.max_waiting,
            "Searches waiting for a worker group before it is busy"),
      count("max-tournament-players", limits.max_tournament_players, 2, 2000,
            "Players in one Swiss tournament"),
      limit("max-studies", limits.max_studies, "Shared studies in all", 0),
      limit("max-takebacks", limits.max_takebacks, "Takebacks in one match", 0),
      limit("wins-per-day", limits.wins_per_day, "Wins over one opponent that count each day"),
      limit("short-wins-per-day", limits.short_wins_per_day,
            "Early wins by resignation, flag or claim that count for a player each day", 0),

      seconds("handshake-timeout", limits.handshake_timeout, "To send an HTTP request or open a WebSocket"),
      seconds("upload-timeout", limits.upload_timeout, "To send a record file, once its headers have come"),
      seconds("ping-after", limits.ping_after, "Silence before a ping, and again before closing"),
      seconds("setup-time", limits.setup_time, "To choose a set-up"),
      seconds("restart-hold", limits.restart_hold, "How long a clock waits for the mover after a restart",
              {}),
      seconds("send-away-after", limits.isolation_timeout,
              "Without PostgreSQL, before clients are sent to try another server"),
      seconds("gone-after", limits.gone_after, "Before a win can be claimed from a player who has gone"),
      seconds("idle-after", limits.idle_after, "Before an untouched match with no clock leaves memory"),
      seconds("join-within", limits.join_within, "Before a match that nobody joins is aborted"),
      seconds("abandoned-after", limits.abandoned_after, "Before an untouched match is aborted"),
      seconds("claim-lapses-after", limits.claim_lapses_after,
              "Before a nickname that never played is freed"),

      limit("key-requests-per-second", limits.key_requests_per_second,
            "Requests with the API key each second"),
      seconds("start-within", limits.start_within,
              "How long the clock of a host site's match waits for both players", {}),
      seconds("webhook-timeout", limits.webhook_timeout, "For the receiver to answer a webhook", Millis(1),
              std::chrono::minutes(5)),
  };
  std::ranges::move(host_settings_table(into), std::back_inserter(table));
  return table;
}

}  // namespace daeguk::app
