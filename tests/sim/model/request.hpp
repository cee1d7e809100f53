// A client's request in structured form, which the invariants compare with its reply.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tests/sim/model/match_model.hpp"

namespace daeguk::sim {

struct Request {
  std::string_view type;
  const MatchModel* match = nullptr;
  std::optional<std::int64_t> turn;
  std::string move;
  std::string_view offer;
  std::optional<std::int64_t> since;
  std::string extra_members;  // Raw JSON, each member after a comma.

  std::string text(int id) const;
};

}  // namespace daeguk::sim
