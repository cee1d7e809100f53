// The client's names for the messages in wire.ts, which is generated from protocol/*.yaml. Sides, levels, reasons and
// codes are plain strings, since each game has its own and a later server may add more.
import type * as wire from './wire';

export type {
  BoardResult,
  Bye,
  Clock as TimeControl,
  Clocks,
  Entry as RankingEntry,
  GameInfo,
  Games as Catalog,
  HeadToHead,
  History,
  InvitationEndedNotice,
  InvitedNotice,
  Leaderboard as Ranking,
  Listing,
  Lobby,
  LobbyChangesNotice,
  Match as MatchRecord,
  MatchStartedNotice,
  MatchSummary,
  Offer,
  OfferBySide,
  OnlineBots,
  Opponent,
  OrganiserAct,
  Player as Profile,
  Presence,
  Rating,
  RatingChange,
  RatingHistory,
  Result as MatchResult,
  SideClock,
  Standing,
  State as MatchState,
  Tournament,
  TournamentBoard,
  TournamentList,
  TournamentStanding,
  TournamentSummary,
} from './wire';

export type BySide<T> = Readonly<Partial<Record<string, T>>>;
export type Phase = wire.State['phase'];
export type Outcome = Pick<wire.Result, 'winner' | 'reason' | 'score' | 'victory'>;

/** A message without its envelope, which the connection adds and reads. */
type Fields<Message> = Omit<Message, 'type' | 'id'>;

export type Welcome = Fields<wire.HelloOk>;
export type MatchSnapshot = Fields<wire.WatchOk>;
export type NewMatch = Fields<wire.Create>;
export type Seek = Fields<wire.Seek>;

// The offer `challenge` is newer than 0.1.0, and would widen a released type. `Connection.declineChallenge` sends it.
type Decline = wire.Decline & { offer: Exclude<wire.Decline['offer'], 'challenge'> };
type Exchanges = Omit<wire.Protocol['requests'], 'decline'> & { decline: { request: Decline; ok: wire.Ok } };

/** Each request's fields, then what its `ok` carries. */
export type Requests = { [T in keyof Exchanges]: [Fields<Exchanges[T]['request']>, Fields<Exchanges[T]['ok']>] };

// A `stopping` notice needs no handling, since the socket closes next. A notice that is newer than 0.1.0 stays out of
// these unions, as it would break a program that switches over all of one.
type Newer = wire.MatchStartedNotice | wire.LobbyChangesNotice | wire.InvitedNotice | wire.InvitationEndedNotice;
type Notice = Exclude<wire.Protocol['notice'], wire.StoppingNotice | Newer>;

export type MatchEvent = wire.Protocol['event'] & { type: string };
export type MatchNotice = Extract<Notice, { match: string }> & { seq?: undefined };
export type PlayerNotice = Exclude<Notice, { match: string }> & { match?: undefined; seq?: undefined };

/** What the server sends unasked. Types that are not listed here may arrive too. */
export type Push = MatchEvent | MatchNotice | PlayerNotice;

/** Stands for the nickname of a player who has deleted it. */
export const DELETED = '?';

export const GREETINGS = [
  'hello',
  'good-luck',
  'nice-move',
  'oops',
  'thanks',
  'good-game',
] as const satisfies readonly wire.KnownGreeting[];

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
