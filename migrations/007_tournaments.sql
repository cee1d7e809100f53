-- Correspondence: the days a move. Such a clock is also stored as one byo-yomi period of that length.
ALTER TABLE matches ADD days INTEGER;

-- `complete` or `points`, in a game that has both kinds of win.
ALTER TABLE results ADD victory TEXT;

CREATE TABLE tournaments (
  code         TEXT PRIMARY KEY,
  name         TEXT NOT NULL,
  organiser    INTEGER NOT NULL REFERENCES players,
  format       TEXT NOT NULL,
  scoring      TEXT NOT NULL,
  rounds       INTEGER,
  pause_ms     INTEGER,
  no_show_ms   INTEGER NOT NULL,
  -- The terms of its matches.
  game         TEXT NOT NULL,
  rules        TEXT NOT NULL,
  casual       INTEGER NOT NULL,
  main_ms      INTEGER,
  increment_ms INTEGER,
  byoyomi_ms   INTEGER,
  periods      INTEGER,
  days         INTEGER,
  created_at   INTEGER NOT NULL,
  -- The rest follows from its journal and its matches.
  status       TEXT NOT NULL,
  version      INTEGER NOT NULL,  -- Rises with each change to either.
  heard        INTEGER NOT NULL,  -- The last row of `results_feed` that its journal has taken in.
  wake_at      INTEGER            -- When it next has something to do.
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, created_at);
CREATE INDEX tournaments_by_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tournaments_in_play ON tournaments (code) WHERE status = 'playing';

-- kind      player         number         text             detail
-- joined    who            their rating   their set-up
-- left      who                           why
-- round
-- paired    first mover    the other
-- bye       who
-- match                                   its code                    These two also have `round` and `board`.
-- scored                   winning side   kind of result   its source
-- finished                                why
CREATE TABLE tournament_journal (
  tournament TEXT NOT NULL REFERENCES tournaments,
  n          INTEGER NOT NULL,
  at         INTEGER NOT NULL,
  kind       TEXT NOT NULL,
  player     INTEGER,
  number     INTEGER,
  text       TEXT,
  detail     TEXT,
  round      INTEGER,
  board      INTEGER,
  PRIMARY KEY (tournament, n)
) STRICT, WITHOUT ROWID;

-- Everyone who has joined, for finding a player's tournaments.
CREATE TABLE entrants (
  tournament TEXT NOT NULL REFERENCES tournaments,
  player     INTEGER NOT NULL REFERENCES players,
  active     INTEGER NOT NULL,
  PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);

-- A tournament's match. The index makes it one for each board, however many servers try.
ALTER TABLE matches ADD tournament TEXT;
ALTER TABLE matches ADD round INTEGER;
ALTER TABLE matches ADD board INTEGER;
CREATE UNIQUE INDEX matches_by_board ON matches (tournament, round, board) WHERE tournament IS NOT NULL;

ALTER TABLE results_feed ADD tournament TEXT;
CREATE INDEX results_by_tournament ON results_feed (tournament, id) WHERE tournament IS NOT NULL;
