-- SQLite's migration 008, which explains it.

CREATE TABLE counters (
  name  word PRIMARY KEY,
  value bigint NOT NULL
);

CREATE TABLE library_games (
  id        bigint PRIMARY KEY,
  digest    bigint NOT NULL UNIQUE,
  revision  bigint NOT NULL,
  game      word NOT NULL,
  first     word NOT NULL,
  second    word NOT NULL,
  event     word NOT NULL,
  date      word NOT NULL,
  opening   word NOT NULL,
  commented smallint NOT NULL
);
CREATE INDEX library_games_by_revision ON library_games (revision);

CREATE TABLE library_records (
  id      bigint PRIMARY KEY REFERENCES library_games,
  plies   integer NOT NULL,
  headers text NOT NULL,
  lines   text NOT NULL
);

CREATE TABLE posting_lists (
  source   smallint NOT NULL,
  bucket   integer NOT NULL,
  segment  bigint NOT NULL,
  postings text NOT NULL,
  PRIMARY KEY (source, bucket, segment)
);
-- Hashes do not compress, and a list is quicker to read from its own row.
ALTER TABLE posting_lists SET (toast_tuple_target = 8160);

CREATE TABLE unindexed_matches (match_id bigint PRIMARY KEY);
INSERT INTO unindexed_matches SELECT DISTINCT match_id FROM rating_changes;

CREATE TABLE studies (
  code       word PRIMARY KEY,
  created_at bigint NOT NULL,
  record     text NOT NULL
);

CREATE TABLE puzzles (
  code       word PRIMARY KEY,
  game       word NOT NULL,
  rules      word NOT NULL,
  position   word NOT NULL,
  solution   word NOT NULL,
  theme      word NOT NULL,
  value      double precision NOT NULL,
  deviation  double precision NOT NULL,
  volatility double precision NOT NULL,
  games      bigint NOT NULL
);
CREATE INDEX puzzles_by_rating ON puzzles (game, value, theme, code);

CREATE TABLE puzzle_ratings (
  player     bigint NOT NULL REFERENCES players ON DELETE CASCADE,
  game       word NOT NULL,
  value      double precision NOT NULL,
  deviation  double precision NOT NULL,
  volatility double precision NOT NULL,
  games      bigint NOT NULL,
  played_at  bigint NOT NULL,
  PRIMARY KEY (player, game)
);

CREATE TABLE puzzle_attempts (
  player        bigint NOT NULL REFERENCES players ON DELETE CASCADE,
  puzzle        word NOT NULL REFERENCES puzzles,
  solved        smallint NOT NULL,
  rating_before double precision NOT NULL,
  rating_after  double precision NOT NULL,
  PRIMARY KEY (player, puzzle)
);
