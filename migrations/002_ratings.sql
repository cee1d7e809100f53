-- Glicko-2 ratings, from counted matches between two people.

CREATE TABLE ratings (
  player     INTEGER NOT NULL REFERENCES players,
  game       TEXT NOT NULL,
  value      REAL NOT NULL,
  deviation  REAL NOT NULL,
  volatility REAL NOT NULL,
  games      INTEGER NOT NULL,
  played_at  INTEGER NOT NULL,
  ranked     INTEGER NOT NULL,  -- 0 while the player is banned.
  PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_value ON ratings (game, ranked, value DESC, player);

-- What each rated match did to each side's value, so that voiding it can give that back.
CREATE TABLE rating_changes (
  match_id INTEGER NOT NULL REFERENCES results,
  side     INTEGER NOT NULL,
  before   REAL NOT NULL,
  after    REAL NOT NULL,
  PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
