// The server's review of a line, which comes in parts and is then kept on this device.
import { useEffect, useMemo, useState } from 'preact/hooks';

import type { Verdict } from '../../client';
import type { Table } from '../../rules/rules';
import { api } from '../../state/session';
import { retryWhileBusy } from '../retry-while-busy';
import { keepReview, keptReview } from './drafts';
import { useInPlay } from './in-play';
import { withTable } from './lines';
import { mainLine, type Path, sharedLength } from './tree';
import type { Study, Subject } from './use-study';

function positionsAlong(table: Table, moves: Path): string[] {
  return moves.map((move) => {
    table.play(move);
    return table.state().position;
  });
}

export function useReview({ game, record, match, reviewed }: Subject, { start, root }: Study) {
  const keyOf = (moves: Path) => [start.game, start.rules, start.position, ...moves].join(' ');
  const reviewOf = (moves: Path) => ({ moves, verdicts: keptReview(keyOf(moves)) ?? [] });
  const [review, setReview] = useState<{ moves: Path; verdicts: readonly Verdict[] } | null>(() => {
    const kept = [mainLine(root), record.moves].find((moves) => keptReview(keyOf(moves)));
    const moves = kept ?? (reviewed && game.info.review ? record.moves : undefined);
    return moves ? reviewOf(moves) : null;
  });
  const [error, setError] = useState<unknown>(null);
  const { moves = [], verdicts = [] } = review ?? {};
  const positions = useMemo(() => withTable(start, [], (table) => positionsAlong(table, moves)), [review?.moves]);
  const withheld = useInPlay(positions);
  const done = verdicts.length > moves.length;

  useEffect(() => {
    if (review === null || done || error !== null) return undefined;
    let wanted = true;
    const line = match !== undefined && moves === record.moves ? { match } : { ...start, moves };
    retryWhileBusy(
      () => api.review({ ...line, from: verdicts.length }),
      () => wanted,
    ).then(
      ({ positions }) => {
        const more = [...verdicts, ...positions];
        keepReview(keyOf(moves), more);
        if (wanted) setReview({ moves, verdicts: more });
      },
      (failure: unknown) => wanted && setError(failure),
    );
    return () => (wanted = false);
  }, [review, error]);

  return {
    /** False also for a line through the position of a match in play. */
    started: review !== null && !withheld,
    moves,
    /** One for each position so far. */
    verdicts,
    done: done && !withheld,
    error,
    resume: () => setError(null),
    begin: () => setReview(reviewOf(mainLine(root))),
    /** Of the position at the end of a path, and of the move that led there. None off the reviewed line. */
    at(path: Path): { here?: Verdict; before?: Verdict } {
      return !withheld && sharedLength(path, moves) === path.length ? { here: verdicts[path.length], before: verdicts[path.length - 1] } : {};
    },
  };
}

export type Review = ReturnType<typeof useReview>;
