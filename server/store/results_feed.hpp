// The outbox of results, which a host site reads as a feed or is sent as webhooks. Every call returns at
// once, and answers later on the I/O thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/store/queries.hpp"

namespace daeguk::store {

// A place in the feed: 0 before the first result.
using FeedCursor = std::int64_t;

struct FeedEntry {
  FeedCursor cursor;
  PastMatch match;  // Its `side` is that of either person.
  std::optional<std::string> reference;
  BySide<std::optional<std::string>> subs;
  std::int64_t attempts = 0;  // To deliver it, counting the one that has just claimed it.
};

struct FeedPage {
  std::vector<FeedEntry> entries;
  FeedCursor next;
};

inline Refusal unknown_cursor() {
  return {Code::bad_request, R"("after" is no cursor that this server has given)"};
}

class ResultsFeed {
 public:
  virtual ~ResultsFeed() = default;

  virtual void results_after(FeedCursor cursor, std::int64_t limit, Done<FeedPage> done) = 0;
  // Takes webhooks that are due. Each is due again at `until`, unless it is settled first.
  virtual void claim_webhooks(Utc now, Utc until, std::int64_t limit, Done<std::vector<FeedEntry>> done) = 0;
  // With no time to retry at, it has been delivered.
  virtual void settle_webhook(FeedCursor cursor, std::optional<Utc> retry_at, Done<Nothing> done) = 0;
};

}  // namespace daeguk::store
