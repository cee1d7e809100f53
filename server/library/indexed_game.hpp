// All that the library stores of a game. It is worked out before a transaction, so that no writer waits for
// it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/library/catalogue.hpp"
#include "server/library/postings.hpp"
#include "server/records/record.hpp"

namespace daeguk::library {

struct IndexedGame {
  std::int64_t digest;  // The same for two copies of a game.
  CatalogueEntry entry;
  std::string summary;  // The JSON members that a list of games shows.
  std::string record;   // A JSON object.
  GameOutcome outcome;
  std::vector<Visit> visits;
};

// The record has no error.
IndexedGame index_game(const records::Record& record);

}  // namespace daeguk::library
