ALTER TABLE matches ADD casual INTEGER NOT NULL DEFAULT 0;     -- Neither counted nor rated.
ALTER TABLE matches ADD exclusive INTEGER NOT NULL DEFAULT 0;  -- Withdrawn when its host starts another match.

-- How many matches against a person they have started. A seek or a rematch offer stands only while this is unchanged.
ALTER TABLE players ADD starts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE live ADD paired INTEGER NOT NULL DEFAULT 0;     -- Made from two seeks, or as a rematch.
ALTER TABLE live ADD withdrawn INTEGER NOT NULL DEFAULT 0;  -- An exclusive challenge that is yet to be aborted.

-- For a move, the network lag that was not charged to the mover's clock. Null for none.
ALTER TABLE journal ADD lag_ms INTEGER;

-- 1 for a win by resignation, flag or claim before the game's least length. Earlier versions' results have 0.
ALTER TABLE results ADD short INTEGER NOT NULL DEFAULT 0;

-- Every command that `daeguk admin` has sent.
CREATE TABLE admin_log (
  id      INTEGER PRIMARY KEY,
  at      INTEGER NOT NULL,
  command TEXT NOT NULL,
  outcome TEXT               -- Null until it is known. It holds no secret.
) STRICT;
