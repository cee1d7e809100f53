-- SQLite's migration 004, which explains it.

CREATE INDEX results_to_prune ON results (ended_at) WHERE why_not IN ('aborted', 'self');
CREATE INDEX tallies_by_match ON tallies (match_id);
