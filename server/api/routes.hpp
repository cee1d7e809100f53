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

// ranking_routes.cpp
Refused get_leaderboard(const Call& call);
Refused get_player(const Call& call);

// match_routes.cpp
Refused get_match(const Call& call);

// record_routes.cpp
Refused get_match_record(const Call& call);
Refused post_records(const Call& call);

// ai_routes.cpp
Refused post_ai_move(const Call& call);
Refused post_review(const Call& call);
Refused post_solve(const Call& call);

}  // namespace daeguk::api
