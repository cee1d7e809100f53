// What a route is given, and the routes that have files of their own. `router.cpp` has the table of paths.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "server/api/router.hpp"
#include "server/store/queries.hpp"

namespace daeguk::api {

struct Call {
  const ApiContext& context;
  const Request& request;
  const Target& target;
  const Respond& respond;

  const std::string& last_segment() const { return target.path.back(); }

  // A callback that responds with the JSON that `write` makes of a value, or with the refusal in its place.
  template <class T, class Write>
  Done<T> responding_with(Write write) const {
    return [respond = respond, write = std::move(write)](Expected<T> found) {
      const Expected<std::string> body =
          found ? Expected<std::string>(write(std::move(*found))) : found.error();
      respond(body ? api_response(*body) : error_response(body.error()));
    };
  }
};

// A route returns a refusal, or else sees to the response.
using Refused = std::optional<Refusal>;

// These read a query's value, and leave the last argument as it is if there is none.
template <class Enum, std::size_t Count, class Choice>
Refused read_choice(const Target& target, std::string_view name, const Names<Enum, Count>& names,
                    Choice& choice) {
  const auto text = target.find(name);
  if (!text) return std::nullopt;
  const auto found = names.find(*text);
  if (!found) return not_one_of(name, *text, listed(names.all));
  const Enum value = *found;
  choice = value;
  return std::nullopt;
}
Refused read_count(const Target& target, std::string_view name, std::int64_t least, std::int64_t most,
                   std::int64_t& count);
// By default the first.
Expected<const rules::GameType*> game_asked_by(const Target& target);

// play_routes.cpp
Refused post_player(const Call& call);
Refused get_me(const Call& call);
Refused post_account_request(const Call& call);
Refused post_match(const Call& call);
Refused post_match_request(const Call& call);
Refused get_events(const Call& call);
Refused get_bots(const Call& call);
Refused post_tournament(const Call& call);
Refused post_tournament_request(const Call& call);

// tournament_routes.cpp
Refused get_tournament(const Call& call);
Refused get_standings_file(const Call& call);
Refused get_tournament_games(const Call& call);
Refused get_players_tournaments(const Call& call);

// host_routes.cpp
Refused post_host_match(const Call& call);
Refused get_host_results(const Call& call);

// history_routes.cpp
Refused get_history(const Call& call);
Refused get_history_file(const Call& call);
Refused get_rating_history(const Call& call);
Refused get_head_to_head(const Call& call);

// picture_routes.cpp
Refused get_match_picture(const Call& call);
Refused get_board_picture(const Call& call);
Refused get_match_page(const Call& call);

// ranking_routes.cpp
Refused get_leaderboard(const Call& call);
Refused get_player(const Call& call);

// match_routes.cpp
Refused get_match(const Call& call);

// record_routes.cpp
Refused get_match_record(const Call& call);
Refused post_records(const Call& call);
Refused post_record_file(const Call& call);

// study_routes.cpp
Refused post_study(const Call& call);
Refused get_study(const Call& call);

// library_routes.cpp
Refused get_library(const Call& call);
Refused get_library_game(const Call& call);
Refused get_explorer(const Call& call);

// puzzle_routes.cpp
Refused get_puzzles(const Call& call);
Refused get_daily_puzzle(const Call& call);
Refused get_puzzle(const Call& call);
Refused post_puzzle_attempt(const Call& call);

// ai_routes.cpp
Refused post_ai_move(const Call& call);
Refused post_position(const Call& call);
Refused post_review(const Call& call);
Refused post_solve(const Call& call);

}  // namespace daeguk::api
