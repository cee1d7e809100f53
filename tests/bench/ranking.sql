-- Fills an empty database with 100,000 players and a million finished janggi matches, the worst case for a ranking:
-- all in one game, and a tenth of them today. The server sums up the current day, week and month as it starts.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -500000;
BEGIN;

CREATE TEMP TABLE numbers AS
  WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000000) SELECT n FROM up;

INSERT INTO players (id, nickname, nickname_key, claimed_at)
  SELECT n, 'player' || n, 'player' || n, 0 FROM numbers WHERE n <= 100000;

-- Squaring makes the low ids play far more than the rest. Three matches in ten are against the AI.
CREATE TEMP TABLE games AS
  SELECT n, 1 + (n * 7919 % 100000) * (n * 7919 % 100000) / 100000 AS host,
         iif(n % 10 < 3, 0, 1 + (n * 104729 / 7) % 100000) AS guest, iif(n % 10 < 3, 'novice', '') AS level,
         n / 3 % 2 AS winner,
         unixepoch() * 1000 - iif(n > 900000, 1000000 - n, (900000 - n) * 5000 + 100000) AS ended_at
  FROM numbers;
UPDATE games SET guest = guest % 100000 + 1 WHERE guest = host;

INSERT INTO matches (id, code, game, rules, rules_version, opponent, level, public, created_at)
  SELECT n, printf('%08x', n), 'janggi', 'standard', 1, iif(guest = 0, 'ai', 'friend'), level, 0, ended_at FROM games;
INSERT INTO results SELECT n, winner, 'resign', NULL, '"score":{"cho":72,"han":73.5}', ended_at, 0, 'complete' FROM games;

CREATE TEMP VIEW parts AS
  SELECT n, 0 AS side, host AS player, guest AS rival, level, 1 - 2 * winner AS outcome, ended_at FROM games
  UNION ALL SELECT n, 1, guest, host, level, 2 * winner - 1, ended_at FROM games WHERE guest != 0;
INSERT INTO seats SELECT n, side, player, 'finished' FROM parts ORDER BY n;
INSERT INTO tallies SELECT player, ended_at, n, 'janggi', rival, level, outcome FROM parts ORDER BY player, ended_at;

INSERT INTO standings
  SELECT 'all', 0, game, opponent, player, sum(outcome = 1), sum(outcome = -1), 0
  FROM filtered_tallies GROUP BY opponent, player;
INSERT INTO ratings
  SELECT player, game, 1500 + 20.5 * (wins - losses) + player % 97, 80, 0.06, wins + losses, 0, 1
  FROM standings WHERE opponent = 'human';
DELETE FROM settings WHERE name = 'timezone';

COMMIT;
