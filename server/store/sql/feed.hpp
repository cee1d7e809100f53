// The SQL for the outbox of results.
#pragma once

#include "server/store/results_feed.hpp"
#include "server/store/sql/match_rows.hpp"

namespace daeguk::store::feed {

// In the result's own transaction. Writers take turns, so no reader can pass an id that is yet to commit.
void append(Connection& db, const Header& match, bool with_webhook);
Expected<FeedPage> after(Connection& db, FeedCursor cursor, std::int64_t limit);

bool any_webhook_due(Connection& db, Utc now);
std::vector<FeedEntry> claim_webhooks(Connection& db, Utc now, Utc until, std::int64_t limit);
Nothing settle_webhook(Connection& db, FeedCursor cursor, std::optional<Utc> retry_at);

}  // namespace daeguk::store::feed
