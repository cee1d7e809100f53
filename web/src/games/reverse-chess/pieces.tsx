// The chessmen, drawn for this project on a square of 100 units about the origin.
import { type Spot, translate } from '../grid/grid';
import { type Kind, kindOf, sideOf } from './notation';

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
/** A bar with round ends, centred on the piece. */
const band = (half: number, top: number, height: number) =>
  `M${-half} ${top}H${half}a${height / 2} ${height / 2} 0 0 1 0 ${height}H${-half}a${height / 2} ${height / 2} 0 0 1 0 ${-height}z`;
const foot = (half: number) => `M${-half} 39v-4q0-7 8-7H${half - 8}q8 0 8 7v4z`;

const PEARLS = [
  [-33, -20],
  [-18, -31],
  [0, -35],
  [18, -31],
  [33, -20],
] as const;

/** Outlined shapes from back to front, and the lines that are cut into them. */
const DRAWINGS: Record<Kind, { shapes: readonly string[]; lines?: string }> = {
  p: { shapes: ['M-7 0C-7 13-12 21-17 29H17C12 21 7 13 7 0z', disc(0, -17, 13), band(12, -6, 7), foot(24)] },
  r: {
    shapes: [
      'M-15-12L-19 29H19L15-12z',
      'M-24-33h11v8h7.5v-8h11v8H13v-8h11v15l-8 8h-32l-8-8z',
      band(19, 21, 7),
      foot(29),
    ],
    lines: 'M-17-18h34',
  },
  n: {
    shapes: [
      'M-18 29C-18 14-3 10-2-5C-6 0-12 1-16 3S-21 10-26 9-34 3-32-2C-28-10-21-16-18-23Q-16-27-11-29L-10-39L-1-31C20-31 29-6 24 29z',
      foot(29),
    ],
    lines: 'M-14-17l2-2M-26 1v.1M6-23C16-17 19-1 17 20',
  },
  b: {
    shapes: [
      'M-8 12C-8 20-12 24-17 29H17C12 24 8 20 8 12z',
      'M0-31C11-23 20-13 20-3C20 4 16 8 12 10H-12C-16 8-20 4-20-3C-20-13-11-23 0-31z',
      disc(0, -34, 5),
      band(13, 9, 7),
      foot(27),
    ],
    lines: 'M9-18L-1-4',
  },
  q: {
    shapes: [
      'M-21 21L-33-20L-16-1L-18-31L-6-4L0-35L6-4L18-31L16-1L33-20L21 21z',
      ...PEARLS.map(([x, y]) => disc(x, y, 4.5)),
      band(20, 20, 8),
      foot(29),
    ],
    lines: 'M-16 12Q0 7 16 12',
  },
  k: {
    shapes: [
      'M-3.5-42h7v6h6.5v7H3.5v12h-7v-12H-10v-7h6.5z',
      'M-20 21C-22 11-33 5-33-6C-33-19-14-22 0-9C14-22 33-19 33-6C33 5 22 11 20 21z',
      'M0-21C12-21 10-4 0 9C-10-4-12-21 0-21z',
      band(20, 20, 8),
      foot(29),
    ],
    lines: 'M-15 14Q0 10 15 14',
  },
};

export function Piece({ letter, at = { x: 0, y: 0 }, scale = 1 }: { letter: string; at?: Spot; scale?: number }) {
  const { shapes, lines } = DRAWINGS[kindOf(letter)];
  return (
    <g class={`chessman ${sideOf(letter)}`} transform={`${translate(at)} scale(${scale})`}>
      <path class="rim" d={shapes.join('')} />
      {shapes.map((shape) => (
        <path key={shape} d={shape} />
      ))}
      <path class="cut" d={lines} />
    </g>
  );
}

/** One piece on its own, as large as the style sheet makes it. */
export function PieceIcon({ letter }: { letter: string }) {
  return (
    <svg class="piece-icon" viewBox="-48 -49 96 96" aria-hidden="true">
      <Piece letter={letter} />
    </svg>
  );
}
