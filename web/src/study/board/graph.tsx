// The first side's chances through the game. Pressing or dragging on it goes to that move.
import type { TargetedPointerEvent } from 'preact';

import type { Verdict } from '../../client';
import type { Playable } from '../../games';
import { text } from '../../text';
import { words } from '../words';

/** A place on the reviewed line. */
export interface View {
  index: number;
  latest: number;
  show: (index: number) => void;
}

interface GraphProps {
  game: Playable;
  verdicts: readonly Verdict[];
  view: View;
}

export function Graph({ game, verdicts, view: { index, latest, show } }: GraphProps) {
  const x = (ply: number) => (100 * ply) / Math.max(latest, 1);
  const y = ({ evaluation }: Verdict) => 100 - evaluation.chances;
  const curve = verdicts.map((verdict) => `${x(verdict.ply)} ${y(verdict)}`).join('L');
  const reached = x(Math.max(verdicts.length - 1, 0));
  const area = `M0 50L${curve}L${reached} 50z`;

  function seek(event: TargetedPointerEvent<HTMLElement>) {
    const { currentTarget: plot, pointerId } = event;
    if (event.type === 'pointerdown') plot.setPointerCapture(pointerId);
    else if (!plot.hasPointerCapture(pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    show(Math.round(Math.min(Math.max((event.clientX - left) / width, 0), 1) * latest));
  }

  // The arrow keys, Home and End are the move list's, wherever the focus is.
  return (
    <div class="graph">
      <div class="graph-sides">
        {game.info.sides.map((side) => (
          <game.SideMark key={side} side={side} />
        ))}
      </div>
      <div
        class="plot"
        role="slider"
        tabIndex={0}
        aria-label={words().graph}
        aria-valuemin={0}
        aria-valuemax={latest}
        aria-valuenow={index}
        aria-valuetext={text().match.reviewing(index, latest)}
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <clipPath id="graph-area">{curve && <path d={area} />}</clipPath>
          <rect class="first" width="100" height="50" clip-path="url(#graph-area)" />
          <rect class="second" y="50" width="100" height="50" clip-path="url(#graph-area)" />
          <path class="level" d="M0 50H100" />
          {curve && <path class="curve" d={`M${curve}`} />}
        </svg>
        <i class="cursor" style={{ left: `${x(index)}%` }} />
        {verdicts.slice(1).map((verdict, before) => {
          const mark = verdicts[before]?.mark;
          const place = { left: `${x(verdict.ply)}%`, top: `${y(verdict)}%` };
          return mark && <i key={before} class={`dot ${mark}`} style={place} />;
        })}
      </div>
    </div>
  );
}
