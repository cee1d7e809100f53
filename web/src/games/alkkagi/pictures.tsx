// Alkkagi's small pictures: its emblem, the stones that a side has left, and a diagram.
import { useMemo } from 'preact/hooks';

import type { TableState } from '../../rules/rules';
import { rules } from '../../state/resources';
import { StoneShape } from '../stones';
import { AimLine, StoneOnBoard, Surface } from './drawing';
import { aimOfMove, asAlkkagi, shooterOf } from './shots';
import { words } from './words';

/** A stone in flight, since one at rest would be omok's. */
export const Emblem = () => (
  <svg class="piece-icon" viewBox="-68 -40 108 108" aria-hidden="true">
    <path class="streaks" d="M-34 34l-24 24M-44 12l-18 18M-12 44l-18 18" />
    <StoneShape side="white" radius={35} />
  </svg>
);

export function Tally({ state, side }: { state: TableState; side: string }) {
  const left = asAlkkagi(state).score[side] ?? 0;
  return (
    <div class="tally">
      <span class="points">
        <b>{words().stonesLeft(left)}</b>
      </span>
    </div>
  );
}

interface DiagramProps {
  /** With five stones a side. Left out, the usual start. */
  position?: string;
  /** A shot of black's, drawn as its aim. */
  shot?: string;
  label?: string;
}

export function Diagram({ position, shot, label }: DiagramProps) {
  const state = useMemo(
    () => asAlkkagi(rules.look({ game: 'alkkagi', rules: position ? '5' : '7', position })),
    [position],
  );
  const aim = shot === undefined ? undefined : aimOfMove(shot);
  const from = aim && shooterOf(state, aim);
  const view = { radius: state.radius, bottom: 'black' };
  return (
    <div class="diagram alkkagi" role="img" aria-label={label} aria-hidden={!label}>
      <Surface>
        {state.stones.map((stone) => (
          <StoneOnBoard key={stone.side + String(stone.number)} stone={stone} {...view} />
        ))}
        {aim && from && <AimLine aim={aim} from={from} {...view} />}
      </Surface>
    </div>
  );
}
