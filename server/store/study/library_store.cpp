#include "server/store/study/library_store.hpp"

#include <algorithm>

#include "server/store/study/library_rows.hpp"
#include "server/store/study/match_index.hpp"

namespace daeguk::store {
namespace {

using library::GameId;
using library::Posting;

constexpr std::size_t samples_a_source = 6;

std::optional<ListedGame> sample_of(Connection& db, GameSource source, const Posting& posting,
                                    const Calendar& calendar) {
  if (source == GameSource::library)
    return ListedGame{posting.game, library_rows::summary(db, posting.game), posting.ply};
  const std::string code = match_index::code_of(db, posting.game);
  const auto record = match_index::record_of(db, code, calendar);
  if (!record) return std::nullopt;
  const library::IndexedGame game = library::index_game(*record);
  return ListedGame{code, library::summary_of(game.headers, game.entry.opening, game.plies, false),
                    posting.ply};
}

Exploration exploration_of(Connection& db, const ExplorerQuery& query, const Calendar& calendar) {
  const library::CanonicalPosition position(*query.game, query.position);
  std::vector<Posting> postings;
  std::vector<ListedGame> samples;
  for (const GameSource source : {GameSource::library, GameSource::server}) {
    if (query.source && query.source != source) continue;
    const std::vector<Posting> found = posting_rows::find(db, source, position.key());
    for (std::size_t taken = 1; taken <= std::min(found.size(), samples_a_source); ++taken) {
      if (auto sample = sample_of(db, source, found[found.size() - taken], calendar))
        samples.push_back(std::move(*sample));
    }
    postings.insert(postings.end(), found.begin(), found.end());
  }
  return {move_statistics(position, postings), std::move(samples), library_rows::count(db, query.game->name)};
}

LibraryPage page_of(Connection& db, const library::Catalogue& catalogue, const LibraryQuery& query) {
  std::vector<Posting> postings;
  std::vector<GameId> found;
  if (query.position) {
    const library::CanonicalPosition position(*rules::find_game(query.filter.game), *query.position);
    postings = posting_rows::find(db, GameSource::library, position.key());
    std::ranges::transform(postings, std::back_inserter(found), &Posting::game);
  }
  found = query.position ? catalogue.search(query.filter, found) : catalogue.search(query.filter);

  LibraryPage page{.total = std::ssize(found)};
  auto id = std::ranges::lower_bound(found, query.before);
  while (id != found.begin() && std::ssize(page.games) < query.limit) {
    --id;
    const auto posting = std::ranges::lower_bound(postings, *id, {}, &Posting::game);
    page.games.push_back({*id, library_rows::summary(db, *id),
                          query.position ? std::optional<int>(posting->ply) : std::nullopt});
  }
  if (id != found.begin()) page.next = *id;
  return page;
}

}  // namespace

void LibraryStore::explore(ExplorerQuery query, Done<Exploration> done) {
  workers_.reader.submit([query = std::move(query), calendar = calendar_](
                             Connection& db) { return exploration_of(db, query, calendar); },
                         std::move(done));
}

void LibraryStore::search(LibraryQuery query, Done<LibraryPage> done) {
  auto work = [query = std::move(query), loaded = loaded_](Connection& db) {
    loaded->revision = library_rows::refresh(db, loaded->catalogue, loaded->revision);
    return page_of(db, loaded->catalogue, query);
  };
  workers_.reader.submit(std::move(work), std::move(done));
}

void LibraryStore::record(GameId id, Done<std::string> done) {
  const auto work = [id](Connection& db) -> Expected<std::string> {
    if (auto record = library_rows::record(db, id)) return std::move(*record);
    return Refusal{Code::not_found, "the library has no game " + std::to_string(id)};
  };
  workers_.reader.submit(work, std::move(done));
}

void LibraryStore::index_matches(const Done<bool>& done) {
  using Matches = std::vector<match_index::Pending>;
  const auto write = [&writer = workers_.writer, done](Expected<Matches> pending) {
    if (!pending || pending->empty()) {
      pending ? done(false) : done(pending.error());
      return;
    }
    auto work = [matches = std::move(*pending)](Connection& db) {
      match_index::settle(db, matches);
      return true;
    };
    writer.submit(std::move(work), done);
  };
  workers_.reader.submit<Matches>(
      [calendar = calendar_](Connection& db) { return match_index::pending(db, calendar); }, write);
}

}  // namespace daeguk::store
