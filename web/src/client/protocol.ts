// The shapes on the wire, as docs/protocol.md and docs/http.md give them. Sides, levels, reasons and codes are plain
// strings, since each game has its own and a later server may add more.

export type Opponent = 'friend' | 'ai' | 'self';
export type Phase = 'waiting' | 'setup' | 'playing' | 'over';
export type BySide<T> = Readonly<Partial<Record<string, T>>>;

/** In seconds. */
export interface TimeControl {
  main: number;
  increment: number;
  byoyomi: number;
  periods: number;
}

export interface SideClock {
  main_ms: number;
  period_ms: number;
  periods: number;
}

export type Clocks = BySide<SideClock> & { running: string | null; held_ms?: number };

export interface MatchState {
  phase: Phase;
  position: string;
  turn: number;
  to_move: string | null;
  check: boolean;
  clocks: Clocks | null;
  setups?: BySide<string | null>;
  setup_ms?: number;
}

export interface Outcome {
  winner: string | null;
  reason: string;
  score?: BySide<number>;
}

export interface MatchResult extends Outcome {
  counted: boolean;
  why_not?: string;
}

export interface MatchSummary {
  match: string;
  game: string;
  rules: string;
  opponent: Opponent;
  clock: TimeControl | null;
  created_at: string;
  players: BySide<string | null>;
  ai: { side: string; level: string } | null;
  result: MatchResult | null;
}

export interface MatchRecord extends MatchSummary {
  /** Where it started. */
  position: string;
  moves: readonly string[];
}

export interface MatchSnapshot extends MatchRecord {
  seq: number;
  state: MatchState;
  /** The caller's seat. */
  side: string | null;
}

export interface Welcome {
  nickname: string | null;
  token: string | null;
  matches: readonly string[];
}

export interface NewMatch {
  game: string;
  opponent: Opponent;
  level?: string;
  side?: string;
  rules?: string;
  setup?: string;
  clock?: TimeControl | null;
  position?: string;
}

/** Each request's fields, then what its `ok` carries. */
export interface Requests {
  hello: [{ protocol: 1; nickname?: string; token?: string }, Welcome];
  create: [NewMatch, { match: string; side: string }];
  join: [{ match: string; setup?: string }, { match: string; side: string }];
  setup: [{ match: string; setup: string }, object];
  move: [{ match: string; turn: number; move: string }, object];
  takeback: [{ match: string; turn: number }, object];
  resign: [{ match: string }, object];
  hint: [{ match: string }, { move: string }];
  watch: [{ match: string; since?: number }, MatchSnapshot];
  unwatch: [{ match: string }, object];
  ping: [object, object];
}

export type MatchEvent = { match: string; seq: number; state: MatchState } & (
  | { type: 'setup' | 'started'; players: BySide<string | null> }
  | { type: 'moved'; side: string; move: string }
  | { type: 'rewound'; plies: number }
  | ({ type: 'ended' } & MatchResult)
);

export interface ClockNotice {
  type: 'clock';
  match: string;
  seq?: undefined;
  clocks: Clocks | null;
}

/** What the server sends unasked. Types that are not listed here may arrive too. */
export type Push = MatchEvent | ClockNotice;

export interface GameInfo {
  name: string;
  sides: readonly [string, string];
  rules: readonly string[];
  default_rules: string;
  setups: readonly string[];
  levels: readonly string[];
  ladder: readonly string[];
  default_level: string;
  review: boolean;
  solver: boolean;
  /** The formats in which a match can be saved. */
  records: readonly string[];
}

export interface Catalog {
  games: readonly GameInfo[];
  default_clock: TimeControl | null;
}

export interface Standing {
  rank: number | null;
  wins: number;
  losses: number;
  draws: number;
}

export interface RankingEntry extends Standing {
  nickname: string;
}

export interface Ranking {
  entries: readonly RankingEntry[];
  total: number;
  player?: RankingEntry | null;
}

export interface Profile {
  nickname: string;
  games: Readonly<Partial<Record<string, Standing>>>;
  matches: readonly (MatchSummary & { side: string })[];
}

/** The code of a request that got no answer. It may or may not have been carried out. */
export const OFFLINE = 'offline';

/** A request that the server refused, with its `code`, or that got no answer. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly limit?: string,
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown, code: string): boolean => error instanceof Refusal && error.code === code;
