#include "server/store/sql/feed.hpp"

#include <utility>

namespace daeguk::store::feed {
namespace {

// None if the match has been pruned.
std::optional<FeedEntry> read_entry(Connection& db, FeedCursor cursor, const std::string& id) {
  const auto header = find_header(db, id);
  if (!header) return std::nullopt;
  FeedEntry entry{
      .cursor = cursor,
      .reference = db.one<std::string>("SELECT reference FROM matches WHERE id = ?", header->key)};
  Side side = Side::first;
  for (Rows rows = db.query("SELECT side, host_sub FROM seats JOIN players ON id = player WHERE match_id = ?",
                            header->key);
       rows.next();) {
    side = rows.get<Side>(0);
    entry.subs[side] = rows.get<std::optional<std::string>>(1);
  }
  entry.match = read_past_match(db, *header, side);
  return entry;
}

}  // namespace

void append(Connection& db, const Header& match, bool with_webhook) {
  const auto& place = match.terms.tournament;
  db.run("INSERT INTO results_feed (code, deliver_at, tournament) VALUES (?, CASE ? WHEN 1 THEN 0 END, ?)",
         match.id, with_webhook ? 1 : 0, place ? std::optional(place->tournament) : std::nullopt);
}

Expected<FeedPage> after(Connection& db, FeedCursor cursor, std::int64_t limit) {
  if (cursor != 0 && db.count("SELECT count(*) FROM results_feed WHERE id = ?", cursor) == 0)
    return unknown_cursor();
  FeedPage page{.next = cursor};
  Rows rows = db.query("SELECT id, code FROM results_feed WHERE id > ? ORDER BY id LIMIT ?", cursor, limit);
  while (rows.next()) {
    page.next = rows.get<FeedCursor>(0);
    if (auto entry = read_entry(db, page.next, rows.get<std::string>(1)))
      page.entries.push_back(std::move(*entry));
  }
  return page;
}

bool any_webhook_due(Connection& db, Utc now) {
  return db.count("SELECT 1 FROM results_feed WHERE deliver_at <= ? LIMIT 1", now) != 0;
}

std::vector<FeedEntry> claim_webhooks(Connection& db, Utc now, Utc until, std::int64_t limit) {
  std::vector<std::pair<FeedCursor, std::string>> due;
  for (Rows rows =
           db.query("SELECT id, code FROM results_feed WHERE deliver_at <= ? ORDER BY deliver_at, id LIMIT ?",
                    now, limit);
       rows.next();)
    due.emplace_back(rows.get<FeedCursor>(0), rows.get<std::string>(1));
  std::vector<FeedEntry> claimed;
  for (const auto& [cursor, id] : due) {
    auto entry = read_entry(db, cursor, id);
    if (!entry) {
      settle_webhook(db, cursor, std::nullopt);
      continue;
    }
    entry->attempts = db.count(
        "UPDATE results_feed SET deliver_at = ?, attempts = attempts + 1 WHERE id = ? RETURNING attempts",
        until, cursor);
    claimed.push_back(std::move(*entry));
  }
  return claimed;
}

Nothing settle_webhook(Connection& db, FeedCursor cursor, std::optional<Utc> retry_at) {
  db.run("UPDATE results_feed SET deliver_at = ? WHERE id = ? AND deliver_at IS NOT NULL", retry_at, cursor);
  return {};
}

}  // namespace daeguk::store::feed
