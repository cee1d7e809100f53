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
  // The record's JSON members, in two parts, since a later copy may bring comments and no headers.
  std::string headers;
  std::string lines;
  std::int64_t plies;
  GameOutcome outcome;
  std::vector<Visit> visits;
};

// The record has no error.
IndexedGame index_game(const records::Record& record);

// The JSON members that a list of games shows.
std::string summary_of(std::string_view headers, std::string_view opening, std::int64_t plies,
                       bool commented);

}  // namespace daeguk::library
