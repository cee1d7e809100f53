#include "server/store/study/puzzle_store.hpp"

#include "server/identity/secrets.hpp"
#include "server/store/study/counters.hpp"
#include "server/store/study/match_index.hpp"
#include "server/store/study/puzzle_rows.hpp"

namespace daeguk::store {
namespace {

using engine::puzzles::Puzzle;

constexpr std::int64_t games_a_batch = 8;
constexpr std::int64_t most_mined = 100'000;

constexpr std::string_view shipped_version = "version of the shipped puzzles";
constexpr std::string_view mined_count = "mined puzzles";
constexpr std::string_view results_cursor = "last result mined";
constexpr std::string_view library_cursor = "last library game mined";

struct Shipped {
  std::vector<Puzzle> puzzles = engine::puzzles::parse_rows(engine::puzzles::shipped_rows()).value();
  std::int64_t version =
      std::stoll(identity::digest(engine::puzzles::shipped_rows()).substr(0, 15), nullptr, 16);
};

// The first call takes some milliseconds, and is the reader's.
const Shipped& shipped() {
  static const Shipped all;
  return all;
}

bool has_current_shipped(Connection& db) { return counters::get(db, shipped_version) == shipped().version; }

Nothing add_shipped(Connection& db) {
  if (has_current_shipped(db)) return {};
  puzzle_rows::add(db, shipped().puzzles);
  counters::set(db, shipped_version, shipped().version);
  return {};
}

Expected<RatedPuzzle> puzzle_of_day(Connection& db, const rules::GameType& game, std::int64_t day) {
  std::vector<const Puzzle*> candidates;
  for (const Puzzle& puzzle : shipped().puzzles) {
    if (puzzle.game == &game && puzzle.solution.size() > 1) candidates.push_back(&puzzle);
  }
  if (candidates.empty()) return Refusal{Code::not_found, std::string(game.name) + " has no puzzles"};
  return puzzle_rows::find(
      db, puzzle_rows::id_of(*candidates[static_cast<std::size_t>(day) % candidates.size()]));
}

// The rows are a cursor and a text. None if there are none.
std::optional<MiningBatch> batch_from(Connection& db, Sql sql, std::string_view cursor_name) {
  std::optional<MiningBatch> batch;
  for (Rows rows = db.query(sql, counters::get(db, cursor_name), games_a_batch); rows.next();) {
    if (!batch) batch = {.cursor_name = cursor_name};
    batch->cursor = rows.get<std::int64_t>(0);
    batch->games.emplace_back(rows.get<std::string>(1));
  }
  return batch;
}

std::optional<MiningBatch> unmined_games(Connection& db, const Calendar& calendar) {
  if (counters::get(db, mined_count) >= most_mined) return std::nullopt;
  auto matches =
      batch_from(db, "SELECT id, code FROM results_feed WHERE id > ? ORDER BY id LIMIT ?", results_cursor);
  if (!matches)
    return batch_from(db,
                      "SELECT id, '{' || headers || ',' || lines || '}' FROM library_records WHERE id > ? "
                      "ORDER BY id LIMIT ?",
                      library_cursor);
  for (const auto& code : std::exchange(matches->games, {})) {
    if (auto record = match_index::record_of(db, std::get<std::string>(code), calendar))
      matches->games.emplace_back(std::move(*record));
  }
  return matches;
}

}  // namespace

template <class T, class Work>
void PuzzleStore::read(Work work, Done<T> done) {
  if (has_shipped_) {
    workers_.reader.submit(std::move(work), std::move(done));
    return;
  }
  const Done<Nothing> go_on = [this, work = std::move(work),
                               done = std::move(done)](const Expected<Nothing>& added) {
    if (added) has_shipped_ = true;
    added ? workers_.reader.submit(work, done) : done(added.error());
  };
  workers_.reader.submit<bool>(has_current_shipped, [this, go_on](const Expected<bool>& current) {
    if (current && !*current) {
      workers_.writer.submit(add_shipped, go_on);
    } else {
      current ? go_on(Nothing{}) : go_on(current.error());
    }
  });
}

void PuzzleStore::list(PuzzleQuery query, Done<PuzzleList> done) {
  read([query = std::move(query)](Connection& db) { return puzzle_rows::list(db, query); }, std::move(done));
}

void PuzzleStore::find(std::string id, Done<RatedPuzzle> done) {
  read([id = std::move(id)](Connection& db) { return puzzle_rows::find(db, id); }, std::move(done));
}

void PuzzleStore::daily(const rules::GameType& game, Utc now, Done<RatedPuzzle> done) {
  const Utc midday = calendar_.start_of(Period::day, now) + std::chrono::hours(12);
  const std::int64_t day = midday.time_since_epoch() / std::chrono::days(1);
  read([&game, day](Connection& db) { return puzzle_of_day(db, game, day); }, std::move(done));
}

void PuzzleStore::rate(PuzzleAttempt attempt, Done<RatedAttempt> done) {
  workers_.writer.submit(
      [attempt = std::move(attempt)](Connection& db) { return puzzle_rows::rate(db, attempt); },
      std::move(done));
}

void PuzzleStore::next_batch(Done<std::optional<MiningBatch>> done) {
  workers_.reader.submit([calendar = calendar_](Connection& db) { return unmined_games(db, calendar); },
                         std::move(done));
}

void PuzzleStore::finish_batch(const MiningBatch& batch, std::vector<Puzzle> found, Done<Nothing> done) {
  auto work = [name = batch.cursor_name, cursor = batch.cursor, found = std::move(found)](Connection& db) {
    if (counters::get(db, name) >= cursor) return Nothing{};
    puzzle_rows::add(db, found);
    counters::add(db, mined_count, std::ssize(found));
    counters::set(db, name, cursor);
    return Nothing{};
  };
  workers_.writer.submit(std::move(work), std::move(done));
}

}  // namespace daeguk::store
