// Omok's points and positions, and where they are drawn. Lengths are in the SVG's units.
import type { TableState } from '../../rules/rules';

export type Point = string;
export type Side = 'black' | 'white';
export type Foul = 'overline' | 'double-four' | 'double-three';
export type Stones = ReadonlyMap<Point, Side>;

export interface OmokState extends TableState {
  /** The stones of the winning row, if there is one. */
  five: readonly Point[];
  /** To the side to move. */
  forbidden: Readonly<Partial<Record<Point, Foul>>>;
}

export const asOmok = (state: TableState) => state as OmokState;

export const SIZE = 15;
export const CELL = 100;
export const MARGIN = 92;
export const SPAN = (SIZE - 1) * CELL;
export const INDICES = Array.from({ length: SIZE }, (_, index) => index);

const COLUMNS = 'abcdefghijklmno';

/** Rows count from the top, as they are drawn. */
export const pointIn = (column: number, row: number): Point => `${COLUMNS.charAt(column)}${SIZE - row}`;
export const ROWS = INDICES.map((row) => INDICES.map((column) => pointIn(column, row)));

export const spotOf = (point: Point) => ({
  x: COLUMNS.indexOf(point.charAt(0)) * CELL,
  y: (SIZE - Number(point.slice(1))) * CELL,
});

export function stonesOf(position: string): Stones {
  const stones = new Map<Point, Side>();
  for (const [row, text] of position.slice(0, position.indexOf(' ')).split('/').entries()) {
    let column = 0;
    for (const token of text.match(/\d+|./g) ?? []) {
      if (token === 'x' || token === 'o') stones.set(pointIn(column, row), token === 'x' ? 'black' : 'white');
      column += Number(token) || 1;
    }
  }
  return stones;
}
