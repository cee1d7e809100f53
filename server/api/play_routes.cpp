// Accounts, matches and tournaments over HTTP. Each route names a WebSocket request.
#include <algorithm>
#include <array>

#include "protocol/envelope.hpp"
#include "protocol/write.hpp"
#include "server/api/http_play.hpp"
#include "server/api/routes.hpp"
#include "server/core/text.hpp"
#include "server/session/presence.hpp"

namespace daeguk::api {
namespace {

using Wanted = HttpPlay::Wanted;

// The rest need a connection that lasts.
constexpr auto match_requests =
    std::to_array<std::string_view>({"join", "setup", "move", "resign", "abort", "takeback", "hint", "draw",
                                     "accept", "decline", "claim", "rematch", "greet"});
constexpr auto account_requests =
    std::to_array<std::string_view>({"become-bot", "rename", "recovery-code", "sign-out", "delete-nickname"});

struct TournamentRoute {
  std::string_view segment;
  std::string_view type;
};
constexpr auto tournament_routes = std::to_array<TournamentRoute>({
    {"join", "join-tournament"},
    {"leave", "leave-tournament"},
    {"next-round", "next-round"},
    {"result", "enter-result"},
    {"remove", "remove-player"},
    {"end", "end-tournament"},
});

constexpr double longest_wait_seconds = 60;
// Under the 30 s at which many clients and proxies give up.
constexpr std::string_view usual_wait_seconds = "25";

Refusal token_first() { return {Code::hello_first, "send a token as `Authorization: Bearer TOKEN`"}; }

std::string hello_for(const std::string& bearer) {
  return protocol::object_of([&](JsonWriter& out) {
    out.field("type", "hello").field("id", 0).field("protocol", protocol::version).field("thin", true);
    if (!bearer.empty()) out.field(bearer.find('.') != std::string::npos ? "jwt" : "token", bearer);
  });
}

Refused pass_on(const Call& call, std::string_view type, protocol::Subject subject = {}) {
  if (call.request.bearer.empty()) return token_first();
  const auto request =
      protocol::with_envelope(call.request.body, type, subject, call.context.limits.max_nesting);
  if (!request) return request.error();
  call.context.play.exchange(call.request, hello_for(call.request.bearer), *request, {}, call.respond);
  return std::nullopt;
}

Refusal no_such_request(const Call& call, const std::string& known) {
  return {Code::not_found, "the request " + in_quotes(call.last_segment()) + " is not one of: " + known};
}

Refused pass_on_one_of(const Call& call, const auto& types, protocol::Subject subject = {}) {
  if (std::ranges::count(types, call.last_segment()) == 0) return no_such_request(call, listed(types));
  return pass_on(call, call.last_segment(), subject);
}

Expected<Millis> wait_asked_by(const Target& target, std::string_view usual) {
  const auto seconds = number_in(target.find("wait").value_or(usual), 0.0, longest_wait_seconds);
  if (!seconds) return Refusal{Code::bad_request, R"("wait" must be from 0 to 60 seconds)"};
  return std::chrono::round<Millis>(std::chrono::duration<double>(*seconds));
}

}  // namespace

Refused post_player(const Call& call) {
  const auto hello = protocol::with_envelope(call.request.body, "hello", {}, call.context.limits.max_nesting);
  if (!hello) return hello.error();
  if (!protocol::names_a_player(*hello)) return Refusal{Code::bad_request, R"("nickname" is missing)"};
  call.context.play.exchange(call.request, *hello, {}, {}, call.respond);
  return std::nullopt;
}

Refused get_me(const Call& call) {
  if (call.request.bearer.empty()) return token_first();
  const auto wait = wait_asked_by(call.target, "0");
  if (!wait) return wait.error();
  call.context.play.exchange(call.request, hello_for(call.request.bearer), {},
                             {.kind = Wanted::Kind::notices, .wait = *wait}, call.respond);
  return std::nullopt;
}

Refused post_account_request(const Call& call) { return pass_on_one_of(call, account_requests); }

Refused post_match(const Call& call) { return pass_on(call, "create"); }

Refused post_match_request(const Call& call) {
  return pass_on_one_of(call, match_requests, {"match", call.target.path[2]});
}

Refused post_tournament(const Call& call) { return pass_on(call, "create-tournament"); }

Refused post_tournament_request(const Call& call) {
  const auto* route = std::ranges::find(tournament_routes, call.last_segment(), &TournamentRoute::segment);
  if (route == tournament_routes.end())
    return no_such_request(call, listed(tournament_routes, &TournamentRoute::segment));
  return pass_on(call, route->type, {"tournament", call.target.path[2]});
}

Refused get_events(const Call& call) {
  const auto wait = wait_asked_by(call.target, usual_wait_seconds);
  if (!wait) return wait.error();
  Wanted wanted{.kind = Wanted::Kind::events, .wait = *wait};
  if (auto refusal = read_count(call.target, "since", 0, Limits::none, wanted.since)) return refusal;
  const std::string watch = protocol::object_of([&](JsonWriter& out) {
    out.field("type", "watch")
        .field("id", 0)
        .field("match", call.target.path[2])
        .field("since", wanted.since);
  });
  call.context.play.exchange(call.request, hello_for(call.request.bearer), watch, wanted, call.respond);
  return std::nullopt;
}

Refused get_bots(const Call& call) {
  const auto write = [&presence = call.context.gateway.presence()](const std::vector<store::Bot>& bots) {
    return protocol::object_of([&](JsonWriter& out) {
      out.key("bots").array([&] {
        for (const store::Bot& bot : bots) {
          if (!presence.online(bot.id)) continue;
          out.object([&] {
            out.field("nickname", bot.nickname).field("player_id", bot.id);
            out.field("game", bot.game.empty() ? std::nullopt : std::optional(bot.game));
          });
        }
      });
    });
  };
  call.context.queries.bots(call.responding_with<std::vector<store::Bot>>(write));
  return std::nullopt;
}

}  // namespace daeguk::api
