// The pieces: octagons in three sizes. Han's have a ring, so that the sides differ in shape as well as colour.
import { settings } from '../../state/settings';
import { type Spot, translate } from './geometry';
import glyphs from './glyphs.json';
import { type Kind, kindOf, sideOf } from './notation';

/** Cho's face, then Han's where it differs. */
const FACES = {
  hanja: { k: '楚漢', a: '士', r: '車', c: '包', n: '馬', b: '象', p: '卒兵' },
  hangul: { k: '초한', a: '사', r: '차', c: '포', n: '마', b: '상', p: '졸병' },
};

const SCALES: Record<Kind, number> = { k: 1.1, r: 0.89, c: 0.89, n: 0.89, b: 0.89, a: 0.72, p: 0.72 };

/** A regular octagon with a flat top, `half` from its centre to each side. */
export function octagon(half: number): string {
  const edge = (half * Math.tan(Math.PI / 8)).toFixed(1);
  return `M-${edge}-${half}H${edge}L${half}-${edge}V${edge}L${edge} ${half}H-${edge}L-${half} ${edge}V-${edge}z`;
}

const OUTLINE = octagon(48);
const BEVEL = octagon(44);
const RING = octagon(42.5);

export const pieceRadius = (letter: string) => 50 * SCALES[kindOf(letter)];

export function Sprites() {
  return (
    <svg class="sprites" aria-hidden="true">
      <linearGradient id="ivory" x2="0.35" y2="1">
        <stop stop-color="#fffefa" />
        <stop offset="1" stop-color="#f1e4c6" />
      </linearGradient>
      <radialGradient id="shadow">
        <stop offset="0.72" stop-color="#2e1800" stop-opacity="0.5" />
        <stop offset="1" stop-color="#2e1800" stop-opacity="0" />
      </radialGradient>
      <defs>
        {Object.entries(glyphs).map(([character, path]) => (
          <path key={character} id={`glyph-${character}`} d={path} />
        ))}
      </defs>
    </svg>
  );
}

interface PieceProps {
  letter: string;
  at?: Spot;
  /** In place of the size of its kind. */
  scale?: number;
  faces?: keyof typeof FACES;
}

export function Piece({ letter, at = { x: 0, y: 0 }, scale, faces = settings.value.faces }: PieceProps) {
  const side = sideOf(letter);
  const face = FACES[faces][kindOf(letter)].at(side === 'cho' ? 0 : -1) ?? '';
  return (
    <g class={`piece ${side} ${faces}`} transform={`${translate(at)} scale(${scale ?? SCALES[kindOf(letter)]})`}>
      <circle class="shadow" cx="2" cy="7" r="62" />
      <path class="edge" d={OUTLINE} transform="translate(0 3)" />
      <g transform="translate(0 -2)">
        <path class="top" d={OUTLINE} />
        {side === 'han' ? <path class="ring" d={RING} /> : <path class="bevel" d={BEVEL} />}
        <use class="face" href={`#glyph-${face}`} />
      </g>
    </g>
  );
}

/** One piece on its own, as large as the style sheet makes it. */
export function PieceIcon(props: Omit<PieceProps, 'at' | 'scale'>) {
  return (
    <svg class="piece-icon" viewBox="-54 -54 108 108" aria-hidden="true">
      <Piece {...props} scale={1} />
    </svg>
  );
}
