// The shapes on the wire, as docs/client-authors/websocket-protocol.md and docs/client-authors/http-api.md give them.
// Sides, levels, reasons and codes are plain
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

export type Offer = 'takeback' | 'draw';

export interface OfferBySide {
  side: string;
  offer: Offer;
}

export interface MatchState {
  phase: Phase;
  position: string;
  turn: number;
  to_move: string | null;
  check: boolean;
  clocks: Clocks | null;
  offer: OfferBySide | null;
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
  rating_changes?: BySide<RatingChange>;
}

export interface Rating {
  value: number;
  deviation: number;
  provisional: boolean;
  /** From "18급" up to "9단". */
  grade: string;
  games: number;
}

export interface RatingChange {
  before: number;
  after: number;
}

/** Stands for the nickname of a player who has deleted it. */
export const DELETED = '?';

export interface MatchSummary {
  match: string;
  game: string;
  rules: string;
  opponent: Opponent;
  clock: TimeControl | null;
  handicap: string | null;
  public: boolean;
  created_at: string;
  players: BySide<string | null>;
  /** As they stand now, not as they were when the match was played. */
  ratings: BySide<Rating | null>;
  ai: { side: string; level: string } | null;
  result: MatchResult | null;
}

export interface MatchRecord extends MatchSummary {
  /** Where it started. */
  position: string;
  moves: readonly string[];
}

export interface Presence {
  connected: BySide<boolean>;
  watchers: number;
  /** For each side that is gone, how long until the other may claim the win. */
  claim_in_ms?: BySide<number>;
}

export interface MatchSnapshot extends MatchRecord {
  presence: Presence;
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
  handicap?: string;
  public?: boolean;
}

export type Seek = Pick<NewMatch, 'game' | 'rules' | 'clock' | 'setup'>;

export interface Listing extends MatchSummary {
  watchers: number;
}

export interface Lobby {
  game: string;
  challenges: readonly Listing[];
  matches: readonly Listing[];
  seeks: readonly { rules: string; clock: TimeControl | null; players: number }[];
}

export const GREETINGS = ['hello', 'good-luck', 'nice-move', 'oops', 'thanks', 'good-game'] as const;

/** Each request's fields, then what its `ok` carries. */
export interface Requests {
  hello: [{ protocol: 1; nickname?: string; token?: string; recovery_code?: string }, Welcome];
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

  lobby: [{ game: string }, Lobby];
  'leave-lobby': [object, object];
  seek: [Seek, { rating: Rating | null }];
  unseek: [object, object];

  draw: [{ match: string; turn: number }, object];
  accept: [{ match: string; turn: number; offer: Offer }, object];
  decline: [{ match: string; offer: Offer | 'rematch' }, object];
  rematch: [{ match: string; setup?: string }, { match?: string; side?: string }];
  claim: [{ match: string }, object];
  greet: [{ match: string; greeting: (typeof GREETINGS)[number] }, object];

  'recovery-code': [object, { code: string }];
  rename: [{ nickname: string }, { nickname: string }];
  'delete-nickname': [object, object];
}

export type MatchEvent = { match: string; seq: number; state: MatchState } & (
  | ({ type: 'setup' | 'started' } & Pick<MatchSummary, 'players' | 'ratings'>)
  | { type: 'moved'; side: string; move: string }
  | { type: 'rewound'; plies: number }
  | ({ type: 'offered' | 'declined' } & OfferBySide)
  | ({ type: 'ended' } & MatchResult)
);

export type MatchNotice = { match: string; seq?: undefined } & (
  | { type: 'clock'; clocks: Clocks | null }
  | ({ type: 'presence' } & Presence)
  | { type: 'greeting'; side: string; greeting: string }
  | { type: 'rematch'; side: string; status: string }
  | { type: 'paired'; side: string }
);

export type PlayerNotice = { match?: undefined; seq?: undefined } & (
  | ({ type: 'lobby' } & Lobby)
  | { type: 'unpaired'; code: string; message: string; limit?: string }
  | { type: 'renamed'; nickname: string }
  | { type: 'signed-out'; reason: string }
);

/** What the server sends unasked. Types that are not listed here may arrive too. */
export type Push = MatchEvent | MatchNotice | PlayerNotice;

export interface GameInfo {
  name: string;
  sides: readonly [string, string];
  rules: readonly string[];
  default_rules: string;
  setups: readonly string[];
  levels: readonly string[];
  ladder: readonly string[];
  default_level: string;
  drawable: boolean;
  handicaps: readonly string[];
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
  rating: Rating | null;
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
