-- SQLite's migration 007, which explains it.

ALTER TABLE matches ADD days integer, ADD tournament word, ADD round integer, ADD board integer;
CREATE UNIQUE INDEX matches_by_board ON matches (tournament, round, board) WHERE tournament IS NOT NULL;

ALTER TABLE results ADD victory word;

ALTER TABLE results_feed ADD tournament word;
CREATE INDEX results_by_tournament ON results_feed (tournament, id) WHERE tournament IS NOT NULL;

CREATE TABLE tournaments (
  code         word PRIMARY KEY,
  name         text NOT NULL,
  organiser    bigint NOT NULL REFERENCES players,
  format       word NOT NULL,
  scoring      word NOT NULL,
  rounds       integer,
  pause_ms     bigint,
  no_show_ms   bigint NOT NULL,
  game         word NOT NULL,
  rules        word NOT NULL,
  casual       smallint NOT NULL,
  main_ms      bigint,
  increment_ms bigint,
  byoyomi_ms   bigint,
  periods      integer,
  days         integer,
  created_at   bigint NOT NULL,
  status       word NOT NULL,
  version      bigint NOT NULL,
  heard        bigint NOT NULL,
  wake_at      bigint
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, created_at);
CREATE INDEX tournaments_by_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tournaments_in_play ON tournaments (code) WHERE status = 'playing';

CREATE TABLE tournament_journal (
  tournament word NOT NULL REFERENCES tournaments,
  n          integer NOT NULL,
  at         bigint NOT NULL,
  kind       word NOT NULL,
  player     bigint,
  number     bigint,
  text       word,
  detail     word,
  round      integer,
  board      integer,
  PRIMARY KEY (tournament, n)
);

CREATE TABLE entrants (
  tournament word NOT NULL REFERENCES tournaments,
  player     bigint NOT NULL REFERENCES players,
  active     smallint NOT NULL,
  PRIMARY KEY (tournament, player)
);
CREATE INDEX entrants_by_player ON entrants (player);
