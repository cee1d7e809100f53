-- The matches that `prune-after-days` may delete, oldest first.
CREATE INDEX results_to_prune ON results (ended_at) WHERE why_not IN ('aborted', 'self');

-- Without it, the foreign key would have each deletion of a result read all the tallies.
CREATE INDEX tallies_by_match ON tallies (match_id);
