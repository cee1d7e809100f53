-- Totals, cursors and versions. Updating one also keeps its other writers waiting until the commit.
CREATE TABLE counters (
  name  TEXT PRIMARY KEY,
  value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The library's games, with ids from 1 and no gaps. The names, event and date here are search keys.
CREATE TABLE library_games (
  id        INTEGER PRIMARY KEY,
  digest    INTEGER NOT NULL UNIQUE,  -- The same for two copies of a game.
  revision  INTEGER NOT NULL,         -- Rises with each transaction, so that a server can load just what has changed.
  game      TEXT NOT NULL,
  first     TEXT NOT NULL,
  second    TEXT NOT NULL,
  event     TEXT NOT NULL,
  date      TEXT NOT NULL,
  opening   TEXT NOT NULL,
  commented INTEGER NOT NULL
) STRICT;
CREATE INDEX library_games_by_revision ON library_games (revision);

-- `headers` and `lines` are the JSON members of a game's record.
CREATE TABLE library_records (
  id      INTEGER PRIMARY KEY REFERENCES library_games,
  plies   INTEGER NOT NULL,
  headers TEXT NOT NULL,
  lines   TEXT NOT NULL
) STRICT;

-- Which games reached which positions; see server/library/postings.hpp. A game's id is from `library_games` for
-- source 0, and from `matches` for source 1.
CREATE TABLE posting_lists (
  source   INTEGER NOT NULL,
  bucket   INTEGER NOT NULL,
  segment  INTEGER NOT NULL,
  postings TEXT NOT NULL,
  PRIMARY KEY (source, bucket, segment)
) STRICT;

-- The outbox of matches that have been rated, or voided, since their postings were last written.
CREATE TABLE unindexed_matches (match_id INTEGER PRIMARY KEY) STRICT;
INSERT INTO unindexed_matches SELECT DISTINCT match_id FROM rating_changes;

-- A study's code is a digest of its record.
CREATE TABLE studies (
  code       TEXT PRIMARY KEY,
  created_at INTEGER NOT NULL,
  record     TEXT NOT NULL
) STRICT;

-- A puzzle's code is a digest of its position. The last four columns are its Glicko-2 rating.
CREATE TABLE puzzles (
  code       TEXT PRIMARY KEY,
  game       TEXT NOT NULL,
  rules      TEXT NOT NULL,
  position   TEXT NOT NULL,
  solution   TEXT NOT NULL,
  theme      TEXT NOT NULL,
  value      REAL NOT NULL,
  deviation  REAL NOT NULL,
  volatility REAL NOT NULL,
  games      INTEGER NOT NULL
) STRICT;
CREATE INDEX puzzles_by_rating ON puzzles (game, value, theme, code);

CREATE TABLE puzzle_ratings (
  player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game       TEXT NOT NULL,
  value      REAL NOT NULL,
  deviation  REAL NOT NULL,
  volatility REAL NOT NULL,
  games      INTEGER NOT NULL,
  played_at  INTEGER NOT NULL,
  PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- A player's first attempt at a puzzle, which is the one that is rated.
CREATE TABLE puzzle_attempts (
  player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  puzzle        TEXT NOT NULL REFERENCES puzzles,
  solved        INTEGER NOT NULL,
  rating_before REAL NOT NULL,
  rating_after  REAL NOT NULL,
  PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
