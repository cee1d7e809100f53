// Reads janggi's text forms, for drawing. Whether anything is legal is for the rules to say.
import type { TableState } from '../../rules/rules';

export const FILES = 9;
export const RANKS = 10;

/** Such as "e2". */
export type Point = string;
export type Side = 'cho' | 'han';
export type Kind = 'k' | 'a' | 'r' | 'c' | 'n' | 'b' | 'p';
/** Each occupied point's FEN letter. */
export type Placement = ReadonlyMap<Point, string>;

export interface JanggiState extends TableState {
  to_move: Side;
  legal: readonly string[];
  score: Record<Side, number>;
  captured: Record<Side, string[]>;
  bikjang: boolean;
  moves_left: number;
}

export const asJanggi = (state: TableState) => state as JanggiState;

/** Both count from 0, at Cho's left corner. */
export const pointOf = (file: number, rank: number): Point => `${String.fromCharCode(97 + file)}${rank + 1}`;
export const fileOf = (point: Point) => point.charCodeAt(0) - 97;
export const rankOf = (point: Point) => Number(point.slice(1)) - 1;

export const sideOf = (letter: string): Side => (letter === letter.toUpperCase() ? 'cho' : 'han');
export const kindOf = (letter: string) => letter.toLowerCase() as Kind;
export const letterOf = (side: string, kind: string) => (side === 'cho' ? kind.toUpperCase() : kind);

export function endsOf(move: string): [from: Point, to: Point] {
  const [from = '', to = ''] = move.match(/[a-i]\d+/g) ?? [];
  return [from, to];
}

export function placementOf(position: string): Placement {
  const placement = new Map<Point, string>();
  const rows = position.split(' ', 1).join().split('/');
  rows.forEach((row, index) => {
    let file = 0;
    for (const character of row) {
      if (/\d/.test(character)) file += Number(character);
      else placement.set(pointOf(file++, RANKS - 1 - index), character);
    }
  });
  return placement;
}

export function kingOf(placement: Placement, side: string): Point {
  return [...placement].find(([, letter]) => letter === letterOf(side, 'k'))?.[0] ?? '';
}

/** Where the piece on `from` may go. A pass is not a place. */
export function targetsOf(state: JanggiState, from: Point): Point[] {
  return state.legal.map(endsOf).flatMap(([start, end]) => (start === from && end !== from ? [end] : []));
}
