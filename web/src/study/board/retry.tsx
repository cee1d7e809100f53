// "Retry my mistakes": the position before each of them, until the player finds a move that loses nothing.
import { useState } from 'preact/hooks';

import type { Verdict } from '../../client';
import type { Playable } from '../../games';
import { analyse } from '../../offline/engine';
import { useTask } from '../../ui/hooks';
import { showToast } from '../../ui/toast';
import { words } from '../words';
import { endingAt } from './describe';
import { withTable } from './lines';
import type { Path } from './tree';
import type { Review } from './use-review';
import type { Study } from './use-study';

const JUDGING_NODES = 60_000;
/** In points of winning chances: less than a review would mark. */
const HARMLESS_LOSS = 5;

type Stage = 'trying' | 'wrong' | 'right' | 'shown';

export const mistakesOf = ({ verdicts }: Review, side: string) =>
  verdicts.filter(({ mark, best, to_move }) => mark && best && to_move === side);

/** The first side's. */
async function chancesAfter(game: Playable, { start }: Study, moves: Path): Promise<number> {
  const ending = endingAt(game, { state: withTable(start, moves, (table) => table.state()), last: null });
  if (ending) return ending.chances;
  return (await analyse({ start, moves, nodes: JUDGING_NODES, count: 1 }))?.[0]?.evaluation.chances ?? NaN;
}

async function isGoodEnough(game: Playable, study: Study, { best, move: played, to_move }: Verdict, move: string) {
  if (move === best || move === played) return move === best;
  const withBest = await chancesAfter(game, study, [...study.path, best ?? '']);
  const gain = (await chancesAfter(game, study, [...study.path, move])) - withBest;
  return (to_move === game.info.sides[0] ? gain : -gain) > -HARMLESS_LOSS;
}

export function useRetry(game: Playable, study: Study, review: Review) {
  const [state, setState] = useState<{ mistakes: Verdict[]; index: number; stage: Stage; tried?: string } | null>(null);
  const [busy, run] = useTask();
  const mistake = state?.mistakes[state.index];

  function open(mistakes: Verdict[], index: number) {
    const next = mistakes[index];
    setState(next ? { mistakes, index, stage: 'trying' } : null);
    if (next) study.goTo(review.moves.slice(0, next.ply));
  }

  function settle(stage: Stage, move: string) {
    setState((now) => now && { ...now, stage, tried: move });
    if (stage !== 'wrong') study.play(move);
  }

  function attempt(move: string) {
    const objection = withTable(study.start, study.path, (table) => table.objection(move));
    if (objection !== null) showToast(game.explain(objection));
    else if (mistake) run(async () => settle((await isGoodEnough(game, study, mistake, move)) ? 'right' : 'wrong', move));
  }

  return {
    state,
    mistake,
    busy,
    /** Whether the answer is still to be found, and so must be hidden. */
    asking: state?.stage === 'trying' || state?.stage === 'wrong',
    attempt,
    begin: (side: string) => open(mistakesOf(review, side), 0),
    next: () => state && open(state.mistakes, state.index + 1),
    showAnswer: () => settle('shown', mistake?.best ?? ''),
    stop: () => setState(null),
  };
}

export type Retry = ReturnType<typeof useRetry>;

export function RetryPrompt({ game, study, retry }: { game: Playable; study: Study; retry: Retry }) {
  const t = words().retry;
  const { state, mistake, asking, busy } = retry;
  if (!state || !mistake) return null;
  const written = (move?: string | null) => game.describeMove(move ?? '', study.node.ply.state).written;
  const isLast = state.index + 1 === state.mistakes.length;
  const advice = {
    trying: () => t.trying(written(mistake.move)),
    wrong: () => t.wrong(written(state.tried)),
    right: () => t.right,
    shown: () => t.shown,
  }[state.stage]();
  const button = (label: string, onClick: () => void, variant = '') => (
    <button type="button" class={`button small ${variant}`} aria-disabled={busy} onClick={busy ? undefined : onClick}>
      {label}
    </button>
  );
  return (
    <div class="comment retry" data-stage={state.stage}>
      <p class="headline">{t.title(state.index + 1, state.mistakes.length)}</p>
      <p class="advice" role="status" aria-busy={busy}>
        {busy ? t.judging : advice}
      </p>
      <div class="buttons">
        {asking && button(t.answer, retry.showAnswer)}
        {!isLast && button(t.next, retry.next, asking ? '' : 'primary')}
        {button(t.stop, retry.stop, isLast && !asking ? 'primary' : '')}
      </div>
    </div>
  );
}
