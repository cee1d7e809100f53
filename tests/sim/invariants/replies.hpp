// Invariants of replies and events: each must agree with what is committed at the instant that it is sent.
#pragma once

#include <map>
#include <string_view>

#include "tests/sim/json_view.hpp"
#include "tests/sim/model/db_oracle.hpp"
#include "tests/sim/model/request.hpp"

namespace daeguk::sim {

// Whether this request's move is stored as the player's move in that turn.
bool is_move_stored(const Request& request, PlayerId player);

// Whether the journal has what an acknowledgement of this request about a match promises.
bool is_stored(const Request& request, PlayerId player);
// `in_time` says that it was a legal move, and that the player's flag had not fallen.
void require_valid_refusal(const Request& request, std::string_view code, bool in_time, bool stored);

void require_event(const MatchModel& match, std::int64_t seq, const JsonView& event);
void require_state(const MatchModel& match, std::int64_t seq, const JsonView& state);
// The names and the result in the reply to `watch`.
void require_match_header(const MatchModel& match, const std::map<PlayerId, Account>& accounts,
                          const JsonView& reply);

}  // namespace daeguk::sim
