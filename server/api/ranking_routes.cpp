// The ranking, and a player's page.
#include "server/api/api_json.hpp"
#include "server/api/routes.hpp"
#include "server/store/calendar.hpp"

namespace daeguk::api {
namespace {

constexpr std::int64_t longest_page = 1000;

Refused read_filter(const Target& target, store::Filter& filter) {
  const auto game = protocol::resolve_game(target.find("game").value_or(rules::games().front()->name));
  if (!game) return game.error();
  filter.game = (*game)->name;
  if (auto refusal = read_choice(target, "opponent", store::against_names, filter.against)) return refusal;
  if (const auto level = target.find("level")) {
    if (const auto known = protocol::resolve_level(**game, *level); !known) return known.error();
    if (filter.against == store::Against::human) {
      return Refusal{Code::bad_request, R"("level" picks an AI, so "opponent" cannot be "human")"};
    }
    filter.level = *level;
  }
  return read_choice(target, "period", store::period_names, filter.period);
}

Refused read_date(const Call& call, store::Filter& filter) {
  const auto date = call.target.find("date");
  if (!date) return std::nullopt;
  if (filter.period == store::Period::all)
    return Refusal{Code::bad_request, R"("date" needs a "period" of day, week or month)"};
  const store::Calendar& calendar = call.context.calendar;
  const auto day = calendar.start_of_date(std::string(*date));
  if (!day)
    return Refusal{Code::bad_request, "date " + in_quotes(*date) + " is not a date such as 2026-03-01"};
  if (calendar.start_of(filter.period, *day) != calendar.start_of(filter.period, filter.now))
    filter.during = day;
  return std::nullopt;
}

}  // namespace

Refused get_leaderboard(const Call& call) {
  store::RankingQuery query{.filter = {.now = call.context.runtime.now().utc}};
  if (auto refusal = read_filter(call.target, query.filter)) return refusal;
  if (auto refusal = read_date(call, query.filter)) return refusal;
  if (auto refusal = read_choice(call.target, "sort", store::sort_names, query.sort)) return refusal;
  const store::Filter& filter = query.filter;
  const bool narrowed =
      filter.level || filter.against == store::Against::ai || filter.period != store::Period::all;
  if (query.sort == store::Sort::rating && narrowed) {
    return Refusal{Code::bad_request,
                   R"(a rating is for all time and against people, so "sort" cannot go with that filter)"};
  }
  if (auto refusal = read_count(call.target, "limit", 1, longest_page, query.limit)) return refusal;
  if (auto refusal = read_count(call.target, "offset", 0, Limits::none, query.offset)) return refusal;
  const auto player = call.target.find("player");
  if (const auto nickname = identity::parse_any_nickname(player.value_or("")))
    query.player_key = nickname->key;
  const auto write = [asked = player.has_value()](const store::Ranking& found) {
    return ranking_json(found, asked);
  };
  call.context.queries.ranking(std::move(query), call.responding_with<store::Ranking>(write));
  return std::nullopt;
}

Refused get_player(const Call& call) {
  auto nickname = identity::parse_any_nickname(call.last_segment());
  if (!nickname) return store::no_such_player(call.last_segment());
  call.context.queries.profile(std::move(*nickname), call.context.runtime.now().utc,
                               call.responding_with<store::Profile>(profile_json));
  return std::nullopt;
}

}  // namespace daeguk::api
