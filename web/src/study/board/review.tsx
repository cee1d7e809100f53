// A review on the board: the chances after each move, and the count of each side's mistakes.
import { type Mark, MARKS, type Verdict } from '../../client';
import type { Playable } from '../../games';
import { sideName } from '../../games/describe';
import { refusalText, text } from '../../text';
import { words } from '../words';
import { Graph, type View } from './graph';
import { sharedLength } from './tree';
import type { Review } from './use-review';
import type { Study } from './use-study';

import './review.css';

const GLYPHS: Record<Mark, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export function MarkGlyph({ mark }: { mark: Mark }) {
  return (
    <b class={`sign ${mark}`} role="img" aria-label={words().marks[mark]}>
      {GLYPHS[mark]}
    </b>
  );
}

/** How many of each kind a side made. Each count leads to the next of them. */
function Counts({ game, verdicts, view, side }: { game: Playable; verdicts: readonly Verdict[]; view: View; side: string }) {
  return (
    <div class="counts" role="group" aria-label={sideName(game, side)} data-side={side}>
      {MARKS.map((mark) => {
        const plies = verdicts.filter((each) => each.mark === mark && each.to_move === side).map(({ ply }) => ply + 1);
        const next = plies.find((ply) => ply > view.index) ?? plies[0];
        const label = `${words().marks[mark]}: ${plies.length}`;
        return (
          <button
            key={mark}
            type="button"
            aria-label={label}
            title={label}
            aria-disabled={next === undefined}
            onClick={() => next !== undefined && view.show(next)}
          >
            <MarkGlyph mark={mark} />
            {plies.length}
          </button>
        );
      })}
    </div>
  );
}

function Progress({ review: { error, resume, done, verdicts, moves } }: { review: Review }) {
  if (error !== null) {
    return (
      <div class="working">
        <p class="error" role="alert">
          {refusalText(error)}
        </p>
        <button type="button" class="button small" onClick={resume}>
          {text().retry}
        </button>
      </div>
    );
  }
  if (done) return null;
  const total = moves.length + 1;
  return (
    <label class="working">
      <span class="note">{words().reviewing(Math.floor((100 * verdicts.length) / total))}</span>
      <progress value={verdicts.length} max={total} />
    </label>
  );
}

export function Chances({ game, study, review }: { game: Playable; study: Study; review: Review }) {
  const { moves, verdicts } = review;
  const show = (index: number) => study.goTo(moves.slice(0, index));
  const view = { index: sharedLength(study.path, moves), latest: moves.length, show };
  return (
    <div class="chances">
      <Graph game={game} verdicts={verdicts} view={view} />
      {game.info.sides.map((side) => (
        <Counts key={side} {...{ game, verdicts, view, side }} />
      ))}
      <Progress review={review} />
    </div>
  );
}
