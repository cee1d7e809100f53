// Puzzles, their ratings and their solvers', and how far the miner has come. Every call returns at once, and
// answers later on the I/O thread.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/puzzles/puzzle.hpp"
#include "server/rating/glicko.hpp"
#include "server/records/record.hpp"
#include "server/store/calendar.hpp"
#include "server/store/sql/db_worker.hpp"

namespace daeguk::store {

struct RatedPuzzle {
  std::string id;
  engine::puzzles::Puzzle puzzle;
  rating::Rating rating;
};

struct PuzzleQuery {
  std::string game;
  std::optional<std::string> theme;
  std::optional<std::int64_t> rating;  // By default the solver's, or a newcomer's.
  std::int64_t limit;
  std::optional<std::string> token_hash;  // Of a solver, whose earlier puzzles are left out.
  Utc now;
};

struct PuzzleList {
  std::vector<RatedPuzzle> puzzles;  // The nearest in rating first.
  std::optional<rating::Rating> solver;
};

struct PuzzleAttempt {
  std::string token_hash;
  std::string puzzle;
  bool solved;
  Utc at;
};

// What the solver's first attempt at the puzzle did to their rating, which no later one changes.
struct RatedAttempt {
  bool solved;
  double before;
  double after;
  bool is_first;
};

// A few games that have not been mined. A library's comes as its JSON.
struct MiningBatch {
  std::vector<std::variant<records::Record, std::string>> games;
  std::string_view cursor_name;
  std::int64_t cursor;  // After them.
};

class PuzzleStore {
 public:
  PuzzleStore(Workers workers, Calendar calendar) : workers_(workers), calendar_(calendar) {}

  void list(PuzzleQuery query, Done<PuzzleList> done);
  void find(std::string id, Done<RatedPuzzle> done);
  // The same on every server of one version and time zone.
  void daily(const rules::GameType& game, Utc now, Done<RatedPuzzle> done);
  void rate(PuzzleAttempt attempt, Done<RatedAttempt> done);

  // None if all are mined, or there are puzzles enough.
  void next_batch(Done<std::optional<MiningBatch>> done);
  // With no harm if another server has mined the same games.
  void finish_batch(const MiningBatch& batch, std::vector<engine::puzzles::Puzzle> found, Done<Nothing> done);

 private:
  // Reads once the shipped puzzles are in the database. A server that nobody asks for one never loads them.
  template <class T, class Work>
  void read(Work work, Done<T> done);

  Workers workers_;
  Calendar calendar_;
  bool has_shipped_ = false;
};

}  // namespace daeguk::store
