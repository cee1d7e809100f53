#include "server/api/router.hpp"

#include <algorithm>
#include <array>

#include "protocol/resolve_terms.hpp"
#include "server/api/api_json.hpp"
#include "server/api/routes.hpp"
#include "server/core/text.hpp"
#include "server/identity/signatures.hpp"

namespace daeguk::api {
namespace {

Refused get_games(const Call& call) {
  call.respond(api_response(games_json(call.context.defaults)));
  return std::nullopt;
}

Refused get_health(const Call& call) {
  const auto write = [](Nothing /*healthy*/) { return std::string(R"({"status":"ok"})"); };
  call.context.queries.check_health(call.responding_with<Nothing>(write));
  return std::nullopt;
}

Refused get_metrics(const Call& call) {
  call.respond(api_response(call.context.metrics_text(), "text/plain; version=0.0.4; charset=utf-8"));
  return std::nullopt;
}

// A WebSocket handshake is taken by the session, and never comes here.
Refused get_websocket(const Call& /*call*/) {
  return Refusal{Code::bad_request, "/ws takes a WebSocket handshake"};
}

struct Route {
  std::string_view method;
  std::string_view pattern;  // A `*` is any one segment.
  Refused (*serve)(const Call&);

  bool matches(const Target& target) const {
    return std::ranges::equal(
        split(pattern, '/'), target.path,
        [](std::string_view wanted, std::string_view got) { return wanted == "*" || wanted == got; });
  }
  std::string_view allowed() const { return method == "GET" ? "GET, HEAD, OPTIONS" : "POST, OPTIONS"; }
};

constexpr auto routes = std::to_array<Route>({
    {"GET", "/api/leaderboard", get_leaderboard},
    {"GET", "/api/players/*", get_player},
    {"GET", "/api/players/*/matches", get_history},
    {"GET", "/api/players/*/matches.gib", get_history_file},
    {"GET", "/api/players/*/matches.pgn", get_history_file},
    {"GET", "/api/players/*/matches.sgf", get_history_file},
    {"GET", "/api/players/*/ratings", get_rating_history},
    {"GET", "/api/players/*/against/*", get_head_to_head},
    {"POST", "/api/players", post_player},
    {"GET", "/api/me", get_me},
    {"POST", "/api/me/*", post_account_request},
    {"GET", "/api/bots", get_bots},
    {"POST", "/api/matches", post_match},
    {"GET", "/api/matches/*", get_match},
    {"GET", "/api/matches/*/events", get_events},
    {"POST", "/api/matches/*/*", post_match_request},
    {"GET", "/api/players/*/tournaments", get_players_tournaments},
    {"POST", "/api/tournaments", post_tournament},
    {"GET", "/api/tournaments/*", get_tournament},
    {"GET", "/api/tournaments/*/standings.csv", get_standings_file},
    {"GET", "/api/tournaments/*/games.gib", get_tournament_games},
    {"GET", "/api/tournaments/*/games.pgn", get_tournament_games},
    {"GET", "/api/tournaments/*/games.sgf", get_tournament_games},
    {"POST", "/api/tournaments/*/*", post_tournament_request},
    {"GET", "/api/board.svg", get_board_picture},
    {"GET", "/api/board.png", get_board_picture},
    {"POST", "/api/host/matches", post_host_match},
    {"GET", "/api/host/results", get_host_results},
    {"POST", "/api/position", post_position},
    {"POST", "/api/ai/move", post_ai_move},
    {"POST", "/api/review", post_review},
    {"POST", "/api/solve", post_solve},
    {"POST", "/api/records", post_records},
    {"POST", "/api/records.gib", post_record_file},
    {"POST", "/api/records.pgn", post_record_file},
    {"POST", "/api/records.sgf", post_record_file},
    {"POST", "/api/records.psq", post_record_file},
    {"POST", "/api/studies", post_study},
    {"GET", "/api/studies/*", get_study},
    {"GET", "/api/library", get_library},
    {"GET", "/api/library/*", get_library_game},
    {"GET", "/api/explorer", get_explorer},
    {"GET", "/api/puzzles", get_puzzles},
    {"GET", "/api/puzzles/daily", get_daily_puzzle},
    {"GET", "/api/puzzles/*", get_puzzle},
    {"POST", "/api/puzzles/*/attempts", post_puzzle_attempt},
    {"GET", "/api/games", get_games},
    {"GET", "/healthz", get_health},
    {"GET", "/metrics", get_metrics},
    {"GET", "/ws", get_websocket},
});

Response preflight(const Route& found) {
  return {.status = 204,
          .headers = {{"Access-Control-Allow-Origin", "*"},
                      {"Access-Control-Allow-Methods", std::string(found.allowed())},
                      {"Access-Control-Allow-Headers", "Authorization, Content-Type, *"},
                      {"Access-Control-Max-Age", "86400"}}};
}

const Route* find_route(const Target& target) {
  const auto* found = std::ranges::find_if(routes, [&](const Route& each) { return each.matches(target); });
  return found != routes.end() ? found : nullptr;
}

Refused dispatch(const Call& call) {
  const Route* found = find_route(call.target);
  if (found == nullptr) {
    if (call.request.method == "GET" && Route{.pattern = "/match/*"}.matches(call.target))
      return get_match_page(call);
    const bool in_api =
        !call.target.path.empty() && (call.target.path[0] == "api" || call.target.path[0] == "ws");
    auto file = in_api ? std::nullopt : call.context.files.serve(call.request, call.target);
    if (!file)
      return Refusal{Code::not_found,
                     "there is nothing at " + in_quotes(cut(call.request.target, '?').before)};
    call.respond(std::move(*file));
    return std::nullopt;
  }
  if (call.request.method == found->method) return found->serve(call);
  call.respond(call.request.method == "OPTIONS" ? preflight(*found) : method_not_allowed(found->allowed()));
  return std::nullopt;
}

}  // namespace

Refused read_count(const Target& target, std::string_view name, std::int64_t least, std::int64_t most,
                   std::int64_t& count) {
  const auto text = target.find(name);
  const auto number = text ? number_in(*text, least, most) : count;
  if (!number) {
    return Refusal{Code::bad_request, in_quotes(name) + " must be a whole number from " +
                                          std::to_string(least) + " to " + std::to_string(most)};
  }
  count = *number;
  return std::nullopt;
}

Expected<const rules::GameType*> game_asked_by(const Target& target) {
  return protocol::resolve_game(target.find("game").value_or(rules::games().front()->name));
}

bool ApiContext::is_api_key(std::string_view bearer) const {
  return !api_key.empty() && !bearer.empty() && identity::same_secret(bearer, api_key);
}

bool is_long_poll(std::string_view target) {
  const std::string_view path = cut(target, '?').before;
  return path.ends_with("/events") || path.ends_with("/api/me");
}

bool is_upload(std::string_view method, std::string_view target) {
  if (method != "POST") return false;
  const auto parsed = Target::parse(target);
  const Route* found = parsed ? find_route(*parsed) : nullptr;
  return found != nullptr && found->serve == post_records;
}

void route(const ApiContext& context, const Request& request, const Respond& respond) {
  const auto target = Target::parse(request.target);
  const Refused refusal = target ? dispatch({context, request, *target, respond}) : target.error();
  if (refusal) respond(error_response(*refusal));
}

}  // namespace daeguk::api
