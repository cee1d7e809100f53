-- Each counted match of an AI level against a rated person who took no help, with that person's rating then.
-- A level's rating is worked out from its latest of these.
CREATE TABLE level_results (
  match_id  INTEGER PRIMARY KEY REFERENCES results,
  game      TEXT NOT NULL,
  level     TEXT NOT NULL,
  player    INTEGER NOT NULL REFERENCES players,
  value     REAL NOT NULL,
  deviation REAL NOT NULL,
  outcome   INTEGER NOT NULL  -- The level's: 1, 0 or -1.
) STRICT;
CREATE INDEX level_results_by_level ON level_results (game, level, match_id);
