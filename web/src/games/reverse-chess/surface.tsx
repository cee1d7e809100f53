// What is drawn under and over the pieces: squares, coordinates, and the marks for moves.
import { CELL, endsOf, fileOf, type Placement, type Point, range, rankOf, type Spot, translate } from '../grid/grid';
import { type ChessState, forcedCapturesOf, grid, kingOf } from './notation';

const HALF = CELL / 2;
const isDark = (point: Point) => (fileOf(point) + rankOf(point)) % 2 === 0;

// Turning the board round leaves its pattern as it was.
const DARK_SQUARES = range(64)
  .map((index) => grid.pointIn(index % 8, Math.floor(index / 8), false))
  .filter(isDark)
  .map((point) => grid.spotOf(point))
  .map(({ x, y }) => `M${x - HALF} ${y - HALF}h${CELL}v${CELL}h${-CELL}z`)
  .join('');

export function Squares() {
  return (
    <g class="squares">
      <rect x={-HALF} y={-HALF} width={grid.width} height={grid.height} />
      <path d={DARK_SQUARES} />
    </g>
  );
}

export function Coordinates({ flipped }: { flipped: boolean }) {
  return (
    <g class="square-names">
      {range(8).map((index) => (
        <g key={index}>
          <text x={index * CELL + 41} y={7 * CELL + 45}>
            {grid.pointIn(index, 7, flipped).charAt(0)}
          </text>
          <text x={-41} y={index * CELL - 31}>
            {grid.pointIn(0, index, flipped).charAt(1)}
          </text>
        </g>
      ))}
    </g>
  );
}

/** Colours a square. */
export function Tint({ at, variant, ...data }: { at: Spot; variant: string; 'data-attacker'?: Point }) {
  return <rect class={`tint ${variant}`} x={at.x - HALF} y={at.y - HALF} width={CELL} height={CELL} {...data} />;
}

interface ForcedMoveMarksProps {
  state: ChessState;
  placement: Placement;
  at: (point: Point) => Spot;
}

/** What the position demands of the side to move: an answer to check, or one of these captures. */
export function ForcedMoveMarks({ state, placement, at }: ForcedMoveMarksProps) {
  const forcedCaptures = forcedCapturesOf(state).map(endsOf);
  const squares = (end: 0 | 1) => [...new Set(forcedCaptures.map((capture) => capture[end]))];
  const king = at(kingOf(placement, state.to_move));
  return (
    <>
      {squares(0).map((from) => (
        <Tint key={from} at={at(from)} variant="attacker" data-attacker={from} />
      ))}
      {squares(1).map((to) => (
        <Tint key={to} at={at(to)} variant="victim" />
      ))}
      {forcedCaptures.map(([from, to]) => (
        <path key={from + to} class="forced-capture" d={`M${at(from).x} ${at(from).y}L${at(to).x} ${at(to).y}`} />
      ))}
      {squares(1).map((to) => (
        <circle key={`ring ${to}`} class="victim-ring" r="44" transform={translate(at(to))} data-victim={to} />
      ))}
      {state.check && <circle class="checked" r="50" transform={translate(king)} />}
    </>
  );
}

export function Target({ point, at, capture, risky }: { point: Point; at: Spot; capture: boolean; risky?: boolean }) {
  return (
    <g class={risky ? 'target risky' : 'target'} transform={translate(at)} data-target={point}>
      {capture ? <circle class="capture" r="44" /> : <circle r={risky ? 21 : 15} />}
      {risky && !capture && <path class="mark" d="M0-11v12M0 10v1" />}
    </g>
  );
}

export function Sprites() {
  return (
    <svg class="sprites" aria-hidden="true">
      <radialGradient id="checked">
        <stop offset="0.45" stop-color="#e01e12" />
        <stop offset="1" stop-color="#e01e12" stop-opacity="0" />
      </radialGradient>
    </svg>
  );
}
