// What is drawn on the wood: lines, palaces, coordinates, and the marks for moves.
import { range } from '../grid/grid';
import { CELL, MARGIN, pointIn, type Spot, spotOf, translate } from './geometry';
import { FILES, type Point, RANKS } from './notation';
import { octagon, pieceRadius } from './pieces';
import { words } from './words';

const RIGHT = (FILES - 1) * CELL;
const BOTTOM = (RANKS - 1) * CELL;

const LINES = [
  ...range(FILES).map((file) => `M${file * CELL} 0V${BOTTOM}`),
  ...range(RANKS).map((rank) => `M0 ${rank * CELL}H${RIGHT}`),
  ...[0, 7].map((top) => `M300 ${top * CELL}l200 200m0-200l-200 200`),
].join('');

// A board marks where the cannons and soldiers start.
const STARS = 'b3 h3 b8 h8 a4 c4 e4 g4 i4 a7 c7 e7 g7 i7'.split(' ').map((point) => spotOf(point));

export function Lines() {
  return (
    <g class="lines">
      <path class="palace" d="M300 0h200v200H300zM300 700h200v200H300z" />
      <path d={LINES} />
      <rect class="frame" width={RIGHT} height={BOTTOM} />
      {STARS.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="6" />
      ))}
    </g>
  );
}

export function Coordinates({ flipped }: { flipped: boolean }) {
  const { file, rank } = words().coordinates;
  return (
    <g class="coordinates">
      {range(FILES).map((column) => (
        <text key={column} x={column * CELL} y={BOTTOM + MARGIN - 7}>
          {file(pointIn(column, 0, flipped))}
        </text>
      ))}
      {range(RANKS).map((row) => (
        <text key={FILES + row} x={16 - MARGIN} y={row * CELL + 7}>
          {rank(pointIn(0, row, flipped))}
        </text>
      ))}
    </g>
  );
}

/** A glow behind a piece. */
export function Halo({ at, letter, variant }: { at: Spot; letter: string; variant: string }) {
  return <path class={`halo ${variant}`} d={octagon(pieceRadius(letter) + 7)} transform={translate(at)} />;
}

interface TargetProps {
  point: Point;
  at: Spot;
  /** The piece that would be captured. */
  victim: string | undefined;
  risky?: boolean;
}

export function Target({ point, at, victim, risky }: TargetProps) {
  return (
    <g class={risky ? 'target risky' : 'target'} transform={translate(at)} data-target={point}>
      {victim ? <path class="capture" d={octagon(pieceRadius(victim) + 3)} /> : <circle r={risky ? 21 : 15} />}
      {risky && <path class="mark" d="M0-11v12M0 10v1" />}
    </g>
  );
}
