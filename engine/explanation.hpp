// Why a move is good or bad (훈수), as facts that a client puts into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared-rules/json_writer.hpp"

namespace daeguk::engine {

struct Explanation {
  // docs/client-authors/analysis-api.md says what each claims.
  enum class Kind : std::uint8_t {
    mates,
    forks,
    wins,
    recaptures,
    stops_mate,
    saves,
    allows_mate,
    allows_fork,
    loses,
    misses_mate,
    misses_win
  };

  Kind kind;
  std::vector<std::string> line;  // From the position before the move. Playing it out shows the claim.
  int mate_in = 0;
  // Pieces, by their letters in the game's notation.
  std::string taken{};    // By the side that gains,
  std::string given{};    // and from it.
  std::string targets{};  // Of a fork.
};

// Writes the member `explanation`, which is null if there is none.
void write_explanation(JsonWriter& out, const std::optional<Explanation>& explanation);

}  // namespace daeguk::engine
