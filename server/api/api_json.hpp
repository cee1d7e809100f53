// The bodies of the HTTP API's answers.
#pragma once

#include <string>

#include "protocol/resolve_terms.hpp"
#include "server/store/queries.hpp"

namespace daeguk::api {

std::string ranking_json(const store::Ranking& ranking, bool asked_for_player);
std::string profile_json(const store::Profile& profile);
std::string games_json(const protocol::Defaults& defaults);

}  // namespace daeguk::api
