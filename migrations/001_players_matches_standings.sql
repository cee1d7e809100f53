-- Times are UTC milliseconds since 1970, and lengths of time are milliseconds. A side is 0 (moves first) or 1.

CREATE TABLE settings (
  name  TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,  -- Never reused: a connection may outlive a lapsed claim.
  nickname      TEXT,                               -- Null once deleted.
  nickname_key  TEXT UNIQUE,                        -- In NFKC and case-folded.
  recovery_hash TEXT UNIQUE,
  status        TEXT NOT NULL DEFAULT 'active',     -- active, banned or deleted. Only the active are ranked.
  claimed_at    INTEGER NOT NULL,
  lapses_at     INTEGER                             -- Null once the player has made use of the nickname.
) STRICT;
CREATE INDEX players_by_lapse ON players (lapses_at) WHERE lapses_at IS NOT NULL;

-- One for each device.
CREATE TABLE tokens (
  id     INTEGER PRIMARY KEY,
  hash   TEXT NOT NULL UNIQUE,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;
CREATE INDEX tokens_by_player ON tokens (player);

-- A match's terms. They never change.
CREATE TABLE matches (
  id            INTEGER PRIMARY KEY,   -- Rises, so that the journals of live matches lie together on disk.
  code          TEXT NOT NULL UNIQUE,  -- The id that clients see.
  game          TEXT NOT NULL,
  rules         TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  opponent      TEXT NOT NULL,         -- friend, ai or self
  level         TEXT NOT NULL,         -- Empty unless against the AI.
  position      TEXT,                  -- Null for the usual start.
  handicap      TEXT,
  public        INTEGER NOT NULL,
  main_ms       INTEGER,               -- These four are null without a clock.
  increment_ms  INTEGER,
  byoyomi_ms    INTEGER,
  periods       INTEGER,
  created_at    INTEGER NOT NULL
) STRICT;

-- Everything that happened in a match, in order. Rows are only ever added.
--
--   kind       side          number                 text
--   seated     the seat      player; 0 for the AI   set-up; null if yet to be chosen
--   chose      who chose                            set-up
--   hinted     who was helped
--   setup-due  who is due
--   started
--   moved      who moved     1 if it ends the match the move
--   rewound    who asked     plies
--   offered    who offered                          takeback or draw
--   declined   who declined                         takeback or draw
--   ended      (see results)
CREATE TABLE journal (
  match_id INTEGER NOT NULL REFERENCES matches,
  n        INTEGER NOT NULL,
  at       INTEGER NOT NULL,
  kind     TEXT NOT NULL,
  side     INTEGER,
  number   INTEGER,
  text     TEXT,
  main_ms  INTEGER,  -- With periods, the clock of the side that was to move, if this stopped it.
  periods  INTEGER,
  PRIMARY KEY (match_id, n)
) STRICT, WITHOUT ROWID;

-- As decided at the time, unless the operator has voided it. The key is what makes a match end once.
CREATE TABLE results (
  match_id INTEGER PRIMARY KEY REFERENCES matches,
  winner   INTEGER,
  reason   TEXT NOT NULL,
  why_not  TEXT,           -- Null if it counts.
  details  TEXT NOT NULL,  -- The game's own JSON members.
  ended_at INTEGER NOT NULL
) STRICT;

-- The tables below are derived from those above, in the same transactions.

-- Unfinished matches, and when each must next be in memory: 0 if all the time, for a clock or the AI.
CREATE TABLE live (
  match_id INTEGER PRIMARY KEY REFERENCES matches,
  wake_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX live_by_wake ON live (wake_at);

-- The people in each match. One who plays both sides has one row.
CREATE TABLE seats (
  match_id INTEGER NOT NULL REFERENCES matches,
  side     INTEGER NOT NULL,
  player   INTEGER NOT NULL REFERENCES players,
  status   TEXT NOT NULL,  -- live, finished or aborted
  PRIMARY KEY (match_id, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, status, match_id);

-- Each person's part in each counted result.
CREATE TABLE tallies (
  player   INTEGER NOT NULL REFERENCES players,
  ended_at INTEGER NOT NULL,
  match_id INTEGER NOT NULL REFERENCES results,
  game     TEXT NOT NULL,
  rival    INTEGER NOT NULL,  -- A player, or 0 for the AI.
  level    TEXT NOT NULL,
  outcome  INTEGER,           -- 1 a win, 0 a draw, -1 a loss; null once voided.
  PRIMARY KEY (player, ended_at, match_id)
) STRICT, WITHOUT ROWID;

-- Each tally once for every `opponent` filter of the ranking that takes it in.
CREATE VIEW filtered_tallies AS
  SELECT 'all' AS opponent, * FROM tallies
  UNION ALL SELECT iif(rival = 0, 'ai', 'human'), * FROM tallies
  UNION ALL SELECT 'ai:' || level, * FROM tallies WHERE rival = 0;

-- The tallies summed for every filter, so that a ranking is read off an index.
CREATE TABLE standings (
  period   TEXT NOT NULL,     -- all, day, week or month
  since    INTEGER NOT NULL,  -- When the period began in the time zone of `settings`; 0 for all.
  game     TEXT NOT NULL,
  opponent TEXT NOT NULL,
  player   INTEGER NOT NULL,
  wins     INTEGER NOT NULL,
  losses   INTEGER NOT NULL,
  draws    INTEGER NOT NULL,
  PRIMARY KEY (period, since, game, opponent, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_wins ON standings (period, since, game, opponent, wins DESC, losses, player);

-- How many players of each ranking have each number of wins, so that no rank is found by counting players.
CREATE TABLE rungs (
  period   TEXT NOT NULL,
  since    INTEGER NOT NULL,
  game     TEXT NOT NULL,
  opponent TEXT NOT NULL,
  wins     INTEGER NOT NULL,
  players  INTEGER NOT NULL,
  PRIMARY KEY (period, since, game, opponent, wins)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER standing_added AFTER INSERT ON standings BEGIN
  INSERT INTO rungs VALUES (new.period, new.since, new.game, new.opponent, new.wins, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
  UPDATE rungs SET players = players - 1
    WHERE (period, since, game, opponent, wins) = (old.period, old.since, old.game, old.opponent, old.wins);
END;
CREATE TRIGGER standing_changed AFTER UPDATE OF wins ON standings WHEN new.wins != old.wins BEGIN
  INSERT INTO rungs VALUES (new.period, new.since, new.game, new.opponent, new.wins, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
  UPDATE rungs SET players = players - 1
    WHERE (period, since, game, opponent, wins) = (old.period, old.since, old.game, old.opponent, old.wins);
END;
CREATE TRIGGER rung_emptied AFTER UPDATE ON rungs WHEN new.players = 0 BEGIN
  DELETE FROM rungs
    WHERE (period, since, game, opponent, wins) = (new.period, new.since, new.game, new.opponent, new.wins);
END;
