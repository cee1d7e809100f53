// The bodies of the answers to a review and to a mate problem.
#pragma once

#include <string>

#include "server/analysis/analysis_service.hpp"

namespace daeguk::api {

std::string review_json(const analysis::ReviewPart& part);
std::string solution_json(const engine::MateSolution& solution);

}  // namespace daeguk::api
