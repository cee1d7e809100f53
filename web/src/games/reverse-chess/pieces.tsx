// The chessmen, drawn for this project on a square of 100 units about the origin.
import { type Spot, translate } from '../grid/grid';
import drawings from './drawings.json';
import { type Kind, kindOf, sideOf } from './notation';

/** Outlined shapes from back to front, and the lines that are cut into them. The server's pictures use them too. */
const DRAWINGS: Record<Kind, { shapes: readonly string[]; lines?: string }> = drawings;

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
