// The library and the explorer, for the server. Every call returns at once, and answers later on the I/O
// thread.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/library/catalogue.hpp"
#include "server/library/explorer.hpp"
#include "server/store/calendar.hpp"
#include "server/store/sql/db_worker.hpp"
#include "server/store/study/posting_rows.hpp"

namespace daeguk::store {

struct ListedGame {
  std::variant<library::GameId, std::string> id;  // In the library, or a match's.
  std::string summary;                            // See library::summary_of.
  std::optional<int> ply;                         // Where it reached the position that was asked for.
};

struct ExplorerQuery {
  const rules::GameType* game;
  std::string position;              // As its table writes it.
  std::optional<GameSource> source;  // None for both.
};

struct Exploration {
  library::MoveStatistics statistics;
  std::vector<ListedGame> samples;
  std::int64_t library_size;  // In games of this kind.
};

struct LibraryQuery {
  library::GameFilter filter;
  std::optional<std::string> position;  // It needs the filter's game.
  library::GameId before = std::numeric_limits<library::GameId>::max();
  std::int64_t limit = 50;
};

struct LibraryPage {
  std::int64_t total;             // Of all pages.
  std::vector<ListedGame> games;  // The latest import first.
  std::optional<library::GameId> next;
};

class LibraryStore {
 public:
  LibraryStore(Workers workers, Calendar calendar) : workers_(workers), calendar_(calendar) {}

  void explore(ExplorerQuery query, Done<Exploration> done);
  void search(LibraryQuery query, Done<LibraryPage> done);
  // As a JSON object.
  void record(library::GameId id, Done<std::string> done);
  // Brings the explorer up to date with a few matches, and says whether there were any.
  void index_matches(const Done<bool>& done);

 private:
  // Only the reader's thread touches it, and may outlive this store.
  struct LoadedCatalogue {
    library::Catalogue catalogue;
    std::int64_t revision = 0;
  };

  Workers workers_;
  Calendar calendar_;
  std::shared_ptr<LoadedCatalogue> loaded_ = std::make_shared<LoadedCatalogue>();
};

}  // namespace daeguk::store
