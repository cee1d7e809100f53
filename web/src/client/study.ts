// The shapes of reviews and mate problems on the wire, as docs/client-authors/analysis-api.md gives them.
import type { Outcome } from './protocol';

export interface GivenLine {
  game: string;
  rules: string;
  position: string;
  moves: readonly string[];
}

export type ReviewRequest = ({ match: string } | GivenLine) & { from?: number };

/** From the first side's view. It has one of `score`, `forced` and `ending`. */
export interface Evaluation {
  /** In percent. */
  chances: number;
  score?: number;
  forced?: { winner: string; plies: number; mate: boolean };
  ending?: Outcome;
}

export const MARKS = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Mark = (typeof MARKS)[number];

/** A position, and what the move played from it gave away. */
export interface Verdict {
  ply: number;
  to_move: string;
  evaluation: Evaluation;
  best: string | null;
  move: string | null;
  loss: number;
  mark: Mark | null;
}

export interface ReviewPart {
  positions: readonly Verdict[];
  total: number;
  next: number | null;
}

export interface Problem {
  game: string;
  rules: string;
  position: string;
  within?: number;
  checks_only?: boolean;
}

export type Solution = { none_within: number; nodes: number } & (
  | { result: 'mate'; mate_in: number; shortest: boolean; line: readonly string[]; ending: string }
  | { result: 'none' | 'unknown' }
);
