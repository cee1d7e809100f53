#include "server/store/study/posting_rows.hpp"

#include <algorithm>
#include <set>

namespace daeguk::store::posting_rows {

void append(Connection& db, GameSource source, const library::PostingLists& lists) {
  for (const auto& [segment, buckets] : lists) {
    for (std::int64_t bucket = 0; bucket < library::bucket_count; ++bucket) {
      const std::string& postings = buckets[static_cast<std::size_t>(bucket)];
      if (postings.empty()) continue;
      db.run(
          "INSERT INTO posting_lists VALUES (?, ?, ?, ?) ON CONFLICT (source, bucket, segment)"
          " DO UPDATE SET postings = posting_lists.postings || excluded.postings",
          static_cast<std::int64_t>(source), bucket, segment, postings);
    }
  }
}

std::vector<library::Posting> find(Connection& db, GameSource source, library::PositionKey key) {
  std::vector<library::Posting> found;
  Rows rows =
      db.query("SELECT segment, postings FROM posting_lists WHERE source = ? AND bucket = ? ORDER BY segment",
               static_cast<std::int64_t>(source), library::bucket_of(key));
  while (rows.next())
    library::find_postings(std::get<std::string_view>(rows.at(1)), rows.get<std::int64_t>(0), key, found);
  // Matches do not end in the order in which they began.
  if (source == GameSource::server) std::ranges::sort(found, {}, &library::Posting::game);
  return found;
}

void remove(Connection& db, GameSource source, library::GameId game, std::span<const library::Visit> visits) {
  const auto stored_source = static_cast<std::int64_t>(source);
  const std::int64_t segment = library::segment_of(game);
  std::set<std::int64_t> buckets;
  for (const library::Visit& visit : visits) buckets.insert(library::bucket_of(visit.key));
  for (const std::int64_t bucket : buckets) {
    const auto list = db.one<std::string>(
        "SELECT postings FROM posting_lists WHERE source = ? AND bucket = ? AND segment = ?", stored_source,
        bucket, segment);
    if (!list) continue;
    db.run("UPDATE posting_lists SET postings = ? WHERE source = ? AND bucket = ? AND segment = ?",
           library::without_game(*list, game), stored_source, bucket, segment);
  }
}

}  // namespace daeguk::store::posting_rows
