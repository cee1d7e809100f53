// The SQL for puzzles and their ratings.
#pragma once

#include <span>

#include "server/store/study/puzzle_store.hpp"

namespace daeguk::store::puzzle_rows {

std::string id_of(const engine::puzzles::Puzzle& puzzle);

// Leaves out those whose position is already a puzzle's.
void add(Connection& db, std::span<const engine::puzzles::Puzzle> puzzles);
Expected<RatedPuzzle> find(Connection& db, const std::string& id);
Expected<PuzzleList> list(Connection& db, const PuzzleQuery& query);
Expected<RatedAttempt> rate(Connection& db, const PuzzleAttempt& attempt);

}  // namespace daeguk::store::puzzle_rows
