// Reads reverse chess's text forms, for drawing. Whether anything is legal is for the rules to say.
import type { TableState } from '../../rules/rules';
import { endsOf, gridOf, type Placement, placementOf, type Point } from '../grid/grid';

export type Side = 'black' | 'white';
export type Kind = 'k' | 'q' | 'r' | 'b' | 'n' | 'p';

export interface ChessState extends TableState {
  to_move: Side;
  legal: readonly string[];
  captured: Record<Side, string[]>;
  must_capture: boolean;
  moves_left: number;
}

export const asChess = (state: TableState) => state as ChessState;

/** The reach takes in a square's corners. */
export const grid = gridOf({ files: 8, ranks: 8, margin: 50, reach: 0.71 });

export const sideOf = (letter: string): Side => (letter === letter.toUpperCase() ? 'white' : 'black');
export const kindOf = (letter: string) => letter.toLowerCase() as Kind;
export const letterOf = (side: string, kind: string) => (side === 'white' ? kind.toUpperCase() : kind);
export const otherOf = (side: string): Side => (side === 'white' ? 'black' : 'white');

export function kingOf(placement: Placement, side: string): Point {
  return [...placement].find(([, letter]) => letter === letterOf(side, 'k'))?.[0] ?? '';
}

/** Where the piece on `from` may go. */
export function targetsOf(state: ChessState, from: Point): Point[] {
  return [...new Set(state.legal.filter((move) => move.startsWith(from)).map((move) => endsOf(move)[1]))];
}

/** The legal moves that add a promotion to a move's two squares. */
export const promotionsOf = (state: ChessState, squares: string) =>
  state.legal.filter((move) => move !== squares && move.startsWith(squares));

/** Gives a pawn's move to an end rank some promotion, so that the rules name its real fault and not that lack. */
export function completed(state: ChessState, squares: string): string {
  const [from, to] = endsOf(squares);
  const pawn = kindOf(placementOf(state.position).get(from) ?? '') === 'p';
  return pawn && /[18]/.test(to) ? `${squares}q` : squares;
}

/** The captures among which the side to move must choose, each as its two squares. */
export const forcedCapturesOf = (state: ChessState) =>
  state.must_capture && !state.outcome ? [...new Set(state.legal.map((move) => endsOf(move).join('')))] : [];
