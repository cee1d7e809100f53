// The SQL for the library's games.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "server/library/indexed_game.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store::library_rows {

// Returns how many were new. Of two copies of a game the first stays, and takes the second's comments if it
// has none. It needs no turn among the writers, so that on PostgreSQL no match waits for it.
std::int64_t add(Connection& db, std::span<const library::IndexedGame> games);

std::int64_t count(Connection& db, std::string_view game);
std::string summary(Connection& db, library::GameId id);
std::optional<std::string> record(Connection& db, library::GameId id);

// Brings a catalogue from that revision to the latest, which it returns.
std::int64_t refresh(Connection& db, library::Catalogue& catalogue, std::int64_t revision);

}  // namespace daeguk::store::library_rows
