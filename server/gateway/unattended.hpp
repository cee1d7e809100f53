// The making of a match that no connection has asked for, as a host site's or a tournament's is.
#pragma once

#include "server/gateway/match_router.hpp"

namespace daeguk::gateway {

// Its first entries, under a new id.
Expected<store::Commit> first_commit(match::Terms terms, const match::Pair& seats,
                                     const Dependencies& dependencies);
// Stores them and tells the players. The answer is the match's id, or that of the same match made earlier.
void create_unattended(store::Commit commit, MatchRouter& router, MetricsSink& metrics,
                       Done<std::string> done);

}  // namespace daeguk::gateway
