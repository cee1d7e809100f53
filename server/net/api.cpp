#include "server/net/api.hpp"

#include <algorithm>
#include <array>

#include "protocol/parse.hpp"
#include "protocol/write.hpp"
#include "server/core/text.hpp"
#include "server/net/api_json.hpp"

namespace daeguk::net {
namespace {

constexpr std::int64_t longest_page = 1000;

struct Call {
  const Site& site;
  const Request& request;
  const Target& target;
  const Respond& respond;

  const std::string& last_segment() const { return target.path.back(); }

  // A callback that responds with the JSON that `write` makes of a value, or with the refusal in its place.
  template <class T, class Write>
  Done<T> answering(Write write) const {
    return [respond = respond, write = std::move(write)](Or<T> found) {
      const Or<std::string> body = found ? Or<std::string>(write(std::move(*found))) : found.error();
      respond(body ? api_response(*body) : error_response(body.error()));
    };
  }
};

// A route returns a refusal, or else sees to the response.
using Refused = std::optional<Refusal>;

template <class Enum, std::size_t Count>
Refused read_choice(const Target& target, std::string_view name, const Names<Enum, Count>& names,
                    Enum& choice) {
  const auto text = target.find(name);
  if (!text) return std::nullopt;
  if (!names.find(*text)) return not_one_of(name, *text, listed(names.all));
  choice = *names.find(*text);
  return std::nullopt;
}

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

Refused read_filter(const Target& target, store::Filter& filter) {
  const auto game = hub::pick_game(target.find("game").value_or(rules::games().front()->name));
  if (!game) return game.error();
  filter.game = (*game)->name;
  if (auto refusal = read_choice(target, "opponent", store::against_names, filter.against)) return refusal;
  if (const auto level = target.find("level")) {
    if (const auto known = hub::pick_level(**game, *level); !known) return known.error();
    if (filter.against == store::Against::human) {
      return Refusal{Code::bad_request, R"("level" picks an AI, so "opponent" cannot be "human")"};
    }
    filter.level = *level;
  }
  return read_choice(target, "period", store::period_names, filter.period);
}

Refused get_leaderboard(const Call& call) {
  store::RankingQuery query{.filter = {.now = call.site.world.now().utc}};
  if (auto refusal = read_filter(call.target, query.filter)) return refusal;
  if (auto refusal = read_count(call.target, "limit", 1, longest_page, query.limit)) return refusal;
  if (auto refusal = read_count(call.target, "offset", 0, Limits::none, query.offset)) return refusal;
  const auto player = call.target.find("player");
  if (const auto nickname = identity::parse_nickname(player.value_or(""))) query.player_key = nickname->key;
  const auto write = [asked = player.has_value()](const store::Ranking& found) {
    return ranking_json(found, asked);
  };
  call.site.archive.ranking(std::move(query), call.answering<store::Ranking>(write));
  return std::nullopt;
}

Refused get_player(const Call& call) {
  auto nickname = identity::parse_nickname(call.last_segment());
  if (!nickname) return store::no_such_player(call.last_segment());
  call.site.archive.profile(std::move(*nickname), call.site.world.now().utc,
                            call.answering<store::Profile>(profile_json));
  return std::nullopt;
}

Refused get_match(const Call& call) {
  const std::string& id = call.last_segment();
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  const auto write = [id, &limits = call.site.limits](const store::StoredMatch& stored) -> Or<std::string> {
    const auto match = match::Match::replay(stored.terms, stored.journal, limits, Tick{});
    if (!match) return match.error();
    return protocol::object_of(
        [&](JsonWriter& out) { protocol::write_record(out, {id, *match, stored.nicknames}); });
  };
  call.site.archive.record(id, call.answering<store::StoredMatch>(write));
  return std::nullopt;
}

Refused post_ai_move(const Call& call) {
  const auto request = protocol::parse_ai_move(call.request.body, call.site.limits.max_nesting);
  if (!request) return request.error();
  const auto write = [](const std::string& move) {
    return protocol::object_of([&](JsonWriter& out) { out.field("move", move); });
  };
  call.site.hub.find_move(call.request.client, *request, call.answering<std::string>(write));
  return std::nullopt;
}

Refused get_games(const Call& call) {
  call.respond(api_response(games_json(call.site.hub.defaults())));
  return std::nullopt;
}

Refused get_health(const Call& call) {
  if (!call.site.archive.writable()) return Refusal{Code::unavailable, "the database refuses writes"};
  call.respond(api_response(R"({"status":"ok"})"));
  return std::nullopt;
}

Refused get_metrics(const Call& call) {
  call.respond(api_response(call.site.metrics(), "text/plain; version=0.0.4; charset=utf-8"));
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

constexpr std::array<Route, 8> routes{{
    {"GET", "/api/leaderboard", get_leaderboard},
    {"GET", "/api/players/*", get_player},
    {"GET", "/api/matches/*", get_match},
    {"POST", "/api/ai/move", post_ai_move},
    {"GET", "/api/games", get_games},
    {"GET", "/healthz", get_health},
    {"GET", "/metrics", get_metrics},
    {"GET", "/ws", get_websocket},
}};

Response preflight(const Route& found) {
  return {.status = 204,
          .headers = {{"Access-Control-Allow-Origin", "*"},
                      {"Access-Control-Allow-Methods", std::string(found.allowed())},
                      {"Access-Control-Allow-Headers", "Content-Type, *"},
                      {"Access-Control-Max-Age", "86400"}}};
}

Refused dispatch(const Call& call) {
  const auto* found =
      std::ranges::find_if(routes, [&](const Route& each) { return each.matches(call.target); });
  if (found == routes.end()) {
    const bool in_api =
        !call.target.path.empty() && (call.target.path[0] == "api" || call.target.path[0] == "ws");
    auto file = in_api ? std::nullopt : call.site.files.serve(call.request, call.target);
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

void route(const Site& site, const Request& request, const Respond& respond) {
  const auto target = Target::parse(request.target);
  const Refused refusal = target ? dispatch({site, request, *target, respond}) : target.error();
  if (refusal) respond(error_response(*refusal));
}

}  // namespace daeguk::net
