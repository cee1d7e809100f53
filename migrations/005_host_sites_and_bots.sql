-- A host site's user: the site's id for them, and the name that it last gave. Their nickname may differ from it.
ALTER TABLE players ADD host_sub TEXT;
ALTER TABLE players ADD host_name TEXT;
CREATE UNIQUE INDEX players_by_host_sub ON players (host_sub) WHERE host_sub IS NOT NULL;

-- Null for a person. For a bot, the game that it plays; empty for any.
ALTER TABLE players ADD bot TEXT;
CREATE INDEX bots ON players (id) WHERE bot IS NOT NULL;

-- For a match that a host site made: its idempotency key, and a digest of what it asked for.
ALTER TABLE matches ADD reference TEXT;
ALTER TABLE matches ADD request_digest TEXT;
CREATE UNIQUE INDEX matches_by_reference ON matches (reference) WHERE reference IS NOT NULL;

-- The only player who may take the free seat.
ALTER TABLE live ADD invited INTEGER;
CREATE INDEX live_by_invited ON live (invited) WHERE invited IS NOT NULL;

-- The outbox of results, in the order of their commits. No row is ever deleted, so an id is a cursor for good.
CREATE TABLE results_feed (
  id         INTEGER PRIMARY KEY,
  code       TEXT NOT NULL,               -- Of the match, which may since have been pruned.
  attempts   INTEGER NOT NULL DEFAULT 0,  -- To deliver its webhook.
  deliver_at INTEGER                      -- When to try next. Null once delivered, and with no webhook.
) STRICT;
CREATE INDEX results_to_deliver ON results_feed (deliver_at) WHERE deliver_at IS NOT NULL;

-- For the ranking of a past period.
CREATE INDEX tallies_by_time ON tallies (game, ended_at);
