// The SQL for the index from positions to games.
#pragma once

#include <vector>

#include "server/core/enum_names.hpp"
#include "server/library/postings.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store {

// The imported games, and the server's own rated matches. The numbers are stored.
enum class GameSource : std::uint8_t { library, server };
inline constexpr Names<GameSource, 2> game_source_names{{"library", "server"}};

namespace posting_rows {

void append(Connection& db, GameSource source, const library::PostingLists& lists);
// In the order of their games' ids.
std::vector<library::Posting> find(Connection& db, GameSource source, library::PositionKey key);
void remove(Connection& db, GameSource source, library::GameId game, std::span<const library::Visit> visits);

}  // namespace posting_rows
}  // namespace daeguk::store
