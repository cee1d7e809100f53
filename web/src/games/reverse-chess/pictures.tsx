// Reverse chess's small pictures: a side, what it has left to lose, and a diagram.
import { useMemo } from 'preact/hooks';

import type { TableState } from '../../rules/rules';
import { rules } from '../../state/resources';
import { CapturedPieces } from '../grid/captured-pieces';
import { CELL, placementOf, type Point } from '../grid/grid';
import { asChess, grid, letterOf, otherOf, sideOf, targetsOf } from './notation';
import { Piece, PieceIcon } from './pieces';
import { ForcedMoveMarks, Squares, Target, Tint } from './surface';
import { words } from './words';

const CAPTURED_ORDER = ['q', 'r', 'b', 'n', 'p'];

export const SideMark = ({ side }: { side: string }) => <PieceIcon letter={letterOf(side, 'k')} />;

/** Progress here is what a side has been rid of, so its own pieces stand beside its name. */
export function Tally({ state, side }: { state: TableState; side: string }) {
  const w = words();
  const left = [...placementOf(state.position).values()].filter((letter) => sideOf(letter) === side).length - 1;
  const lost = asChess(state).captured[otherOf(side)];
  return (
    <div class="tally">
      <b>{w.toLose(left)}</b>
      <CapturedPieces PieceIcon={PieceIcon} letters={lost} order={CAPTURED_ORDER} label={w.lost(lost.map(w.kind))} />
    </div>
  );
}

export interface DiagramProps {
  /** Left out, the usual start, as Black sees it. */
  position?: string;
  /** The piece whose moves are shown. The rules supply them. */
  piece?: Point;
  /** The top left square of the five by five in view. */
  corner?: Point;
  label?: string;
}

export function Diagram({ position, piece, corner, label }: DiagramProps) {
  const state = useMemo(() => asChess(rules.look({ game: 'reverse-chess', rules: 'standard', position })), [position]);
  const placement = placementOf(state.position);
  const at = (point: Point) => grid.spotOf(point, position === undefined);
  const box = corner && `${at(corner).x - CELL / 2} ${at(corner).y - CELL / 2} ${5 * CELL} ${5 * CELL}`;
  return (
    <svg class="diagram chess" viewBox={box ?? grid.viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <Squares />
      <ForcedMoveMarks state={state} placement={placement} at={at} />
      {piece && <Tint at={at(piece)} variant="selected" />}
      {[...placement].map(([point, letter]) => (
        <Piece key={point} letter={letter} at={at(point)} />
      ))}
      {piece &&
        targetsOf(state, piece).map((to) => <Target key={to} point={to} at={at(to)} capture={placement.has(to)} />)}
    </svg>
  );
}
