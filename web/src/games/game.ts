// What a game gives the page. Nothing outside games/ names one.
import type { ComponentType } from 'preact';

import type { Explanation, Outcome } from '../client';
import type { Line, Ply } from '../rules/line';
import type { TableState } from '../rules/rules';
import type { Sound } from '../ui/sound';
import type { Editing } from './editing';
import type { Grid } from './grid/grid';

/** The move that a player makes ahead, in the other side's turn. */
export interface Premove {
  side: string;
  move: string | null;
  /** Null cancels it. Whether it is legal is judged when its turn comes. */
  set: (move: string | null) => void;
}

export interface BoardProps {
  ply: Ply;
  /** The side drawn nearest the player. */
  bottom: string;
  /** Whether the player may move now. */
  active: boolean;
  /** Given while the player waits for their turn, in a game with `premoves`. */
  premove?: Premove | null;
  /** While the ply's motion plays out, the `performance.now()` at which it began. */
  movingSince?: number | null;
  hint: string | null;
  /** Legal moves to mark as needing thought. */
  risky: readonly string[];
  /** The player asks for a move, legal or not. It is on the board only once `ply` says so. */
  onMove: (move: string) => void;
}

export interface Notice {
  text: string;
  tone: 'plain' | 'warning' | 'danger';
}

/** What the side to move should know. */
export interface Advice {
  notice: Notice | null;
  risky: readonly string[];
  /** Moves to confirm first, with how each ends the match. */
  final: ReadonlyMap<string, Outcome>;
  /** Risky moves that the board has no way to mark, and so to confirm first, with the reason. */
  doubtful?: ReadonlyMap<string, string>;
}

/** A move, as the page shows it. */
export interface MoveDescription {
  /** For the move list. */
  written: string;
  /** For a screen reader. */
  spoken: string;
  /** Flashed over the board. */
  callout: Notice | null;
  sound: Sound;
}

export interface GameWords {
  name: string;
  tagline: string;
  sides: Readonly<Record<string, string>>;
  /** An `advanced` rule set is offered only on request. */
  rules: Readonly<Record<string, { name: string; about: string; advanced?: boolean }>>;
  setups: Readonly<Record<string, string>>;
  reasons: Readonly<Record<string, string>>;
  /** In a game that has them: their name as a whole, who gives one and how, and each one's name. */
  handicaps?: { title: string; about: string; names: Readonly<Record<string, string>> };
  /** In a game that names them: each side's formations, and what may follow the two in an opening's name. */
  openings?: { formations: Readonly<Record<string, string>>; kinds: Readonly<Record<string, string>> };
}

export interface Game {
  name: string;
  /** The board's width over its height. */
  aspect: number;
  Board: ComponentType<BoardProps>;
  /** The board looks the same from both seats, so there is nothing to flip. */
  symmetric?: boolean;
  /** The board takes a premove. */
  premoves?: boolean;
  /** In a game with set-ups, the side that chooses first. */
  setsUpFirst?: string;
  /** In a game with handicaps, the side that keeps all its pieces. */
  receivesOdds?: string;
  /** Shared SVG definitions, rendered once, even if several games give the same. */
  Sprites: ComponentType;
  Cover: ComponentType;
  Guide: ComponentType;
  /** In the row of games. Left out, it is the first side's mark. */
  Emblem?: ComponentType;
  SideMark: ComponentType<{ side: string }>;
  /** What a side has won so far, beside its name. */
  Tally: ComponentType<{ state: TableState; side: string }>;
  SetupPicture?: ComponentType<{ side: string; setup: string }>;
  editing?: Editing;
  /** In a game that has an analysis board: where its points are, and the side that turns it round by sitting below. */
  analysis?: { grid: Grid; flippedBy?: string };
  /** The themes of its puzzles, easiest first. */
  puzzleThemes?: readonly string[];

  /** All text is in the current language. */
  words(): GameWords;
  /** How the side to move would pass, legal or not; null in a game without passes. */
  pass(state: TableState): string | null;
  describeMove(move: string, before: TableState, after?: TableState): MoveDescription;
  /** Why a move is good or bad, in a game whose engine says. Undefined for a kind that the page does not know. */
  describeExplanation?(explanation: Explanation): string | undefined;
  advise(line: Line): Advice;
  /** A few words on how far the game has gone. */
  progress(state: TableState): string | null;
  /** Whether the score decided an ending. */
  onPoints(outcome: Outcome): boolean;
  /** An objection of the rules, in the player's words. */
  explain(objection: string): string;
}
