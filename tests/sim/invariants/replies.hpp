// What a reply or an event says of a match, held against what is stored of it at that instant.
#pragma once

#include <map>
#include <string_view>

#include "tests/sim/model/db_oracle.hpp"
#include "tests/sim/model/request.hpp"

namespace daeguk::sim {

// Whether the move of this request is stored as the player's answer to its turn.
bool has_made(const Request& request, PlayerId player);

// For a request that got `ok`.
void require_stored(const Request& request, PlayerId player);
// `in_time` says that it was a legal move, and that the player's flag had not fallen.
void require_fair_refusal(const Request& request, PlayerId player, std::string_view code, bool in_time);

void require_event(const History& match, std::int64_t seq, const Fields& event);
void require_state(const History& match, std::int64_t seq, const Fields& state);
// The names and the result in the reply to `watch`.
void require_heading(const History& match, const std::map<PlayerId, Account>& accounts, const Fields& reply);

}  // namespace daeguk::sim
