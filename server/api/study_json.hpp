// The bodies of the answers to a review and to a mate problem.
#pragma once

#include <string>

#include "server/hub/analysis_service.hpp"

namespace daeguk::api {

std::string review_json(const hub::ReviewPart& part);
std::string solution_json(const engine::Solution& solution);

}  // namespace daeguk::api
