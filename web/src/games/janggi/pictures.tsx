// Janggi's small pictures: a side, its captures, a set-up, and a diagram.
import { useMemo } from 'preact/hooks';

import type { TableState } from '../../rules/rules';
import { rules } from '../../state/resources';
import { CapturedPieces } from '../grid/captured-pieces';
import { CELL, MARGIN, spotOf } from './geometry';
import { asJanggi, kindOf, letterOf, placementOf, type Point, type Side, targetsOf } from './notation';
import { Piece, PieceIcon } from './pieces';
import { Halo, Lines, Target } from './surface';
import { words } from './words';

const CAPTURED_ORDER = ['r', 'c', 'n', 'b', 'a', 'p'];

export const SideMark = ({ side }: { side: string }) => <PieceIcon letter={letterOf(side, 'k')} />;

export function Tally({ state, side }: { state: TableState; side: string }) {
  const w = words();
  const { score, captured } = asJanggi(state);
  const taken = captured[side as Side];
  const crowded = new Set(taken).size > 2;
  return (
    <div class="tally">
      <span class="points" title={side === 'han' ? w.withDeom : undefined}>
        <b>{w.points(score[side as Side])}</b>
        {side === 'han' && <small class={crowded ? 'sr-only' : undefined}>{w.withDeom}</small>}
      </span>
      <CapturedPieces
        PieceIcon={PieceIcon}
        letters={taken}
        order={CAPTURED_ORDER}
        label={w.captured(taken.map(w.piece))}
      />
    </div>
  );
}

/** A set-up's code is its horses and elephants from the player's left, so the picture needs no rules. */
export function SetupPicture({ side, setup }: { side: string; setup: string }) {
  return (
    <svg class="setup-picture wood" viewBox="-62 -66 484 132" aria-hidden="true">
      <path class="line" d="M-62 0H422M0 0v-66M96 0v-66M264 0v-66M360 0v-66M180 0v-66" />
      <Piece letter={letterOf(side, 'k')} at={{ x: 180, y: 0 }} scale={0.56} />
      {[0, 96, 264, 360].map((x, index) => (
        <Piece key={x} letter={letterOf(side, setup.charAt(index))} at={{ x, y: 0 }} scale={0.94} />
      ))}
    </svg>
  );
}

interface DiagramProps {
  /** Left out, the usual start. */
  position?: string;
  /** The piece whose moves are shown. The rules supply them. */
  piece?: Point;
  /** The top left and bottom right points in view. */
  view?: readonly [Point, Point];
  label?: string;
}

export function Diagram({ position, piece, view = ['a10', 'i1'], label }: DiagramProps) {
  const state = useMemo(() => asJanggi(rules.look({ game: 'janggi', rules: 'standard', position })), [position]);
  const placement = placementOf(state.position);
  const [first, last] = [spotOf(view[0]), spotOf(view[1])];
  const margin = last.x - first.x < 8 * CELL ? 70 : MARGIN;
  const box = [first.x - margin, first.y - margin, last.x - first.x + 2 * margin, last.y - first.y + 2 * margin];
  const inView = [...placement].filter(([point]) => {
    const { x, y } = spotOf(point);
    return x >= first.x && x <= last.x && y >= first.y && y <= last.y;
  });
  const kings = [...placement].filter(([, letter]) => kindOf(letter) === 'k');
  const [one, other] = kings.map(([point]) => spotOf(point));
  const checked = state.check && kings.find(([, letter]) => letter === letterOf(state.to_move, 'k'));
  return (
    <svg class="diagram wood" viewBox={box.join(' ')} role="img" aria-label={label} aria-hidden={!label}>
      <Lines />
      {state.bikjang && one && other && <path class="bikjang" d={`M${one.x} ${one.y}V${other.y}`} />}
      {checked && <Halo at={spotOf(checked[0])} letter="k" variant="check" />}
      {piece && <Halo at={spotOf(piece)} letter={placement.get(piece) ?? 'p'} variant="selected" />}
      {inView.map(([point, letter]) => (
        <Piece key={point} letter={letter} at={spotOf(point)} />
      ))}
      {piece &&
        targetsOf(state, piece).map((to) => <Target key={to} point={to} at={spotOf(to)} victim={placement.get(to)} />)}
    </svg>
  );
}
