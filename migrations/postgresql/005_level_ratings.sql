-- SQLite's migration 006, which explains it.

CREATE TABLE level_results (
  match_id  bigint PRIMARY KEY REFERENCES results,
  game      word NOT NULL,
  level     word NOT NULL,
  player    bigint NOT NULL REFERENCES players,
  value     double precision NOT NULL,
  deviation double precision NOT NULL,
  outcome   bigint NOT NULL
);
CREATE INDEX level_results_by_level ON level_results (game, level, match_id);
