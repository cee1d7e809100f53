// Reads janggi's text forms, for drawing. Whether anything is legal is for the rules to say.
import type { TableState } from '../../rules/rules';
import { endsOf, type Placement, type Point } from '../grid/grid';

export { endsOf, fileOf, type Placement, placementOf, type Point, pointOf, rankOf } from '../grid/grid';

export const FILES = 9;
export const RANKS = 10;

export type Side = 'cho' | 'han';
export type Kind = 'k' | 'a' | 'r' | 'c' | 'n' | 'b' | 'p';

export interface JanggiState extends TableState {
  to_move: Side;
  legal: readonly string[];
  score: Record<Side, number>;
  captured: Record<Side, string[]>;
  bikjang: boolean;
  moves_left: number;
}

export const asJanggi = (state: TableState) => state as JanggiState;

export const sideOf = (letter: string): Side => (letter === letter.toUpperCase() ? 'cho' : 'han');
export const kindOf = (letter: string) => letter.toLowerCase() as Kind;
export const letterOf = (side: string, kind: string) => (side === 'cho' ? kind.toUpperCase() : kind);

export function kingOf(placement: Placement, side: string): Point {
  return [...placement].find(([, letter]) => letter === letterOf(side, 'k'))?.[0] ?? '';
}

/** Where the piece on `from` may go. A pass is not a place. */
export function targetsOf(state: JanggiState, from: Point): Point[] {
  return state.legal.map(endsOf).flatMap(([start, end]) => (start === from && end !== from ? [end] : []));
}
