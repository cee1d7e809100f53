// One match, kept current across gaps and reconnects, with the move that is on its way to the server.
import type { Connection } from './connection';
import {
  isRefusal,
  type MatchEvent,
  type MatchNotice,
  type MatchSnapshot,
  type OfferBySide,
  OFFLINE,
  type Push,
  type Refusal,
} from './protocol';
import { Store } from './store';

export interface LiveMatch extends MatchSnapshot {
  /** `performance.now()` when `state.clocks` and `state.setup_ms` were true. */
  heardAt: number;
  /** And when `presence` was. */
  presenceAt: number;
  /** If the latest event turned an offer down, the offer and the side that made it. */
  declined: OfferBySide | null;
  /** A move for `state.turn` that the server has not announced yet. */
  pending: string | null;
}

/** Refusals that are worth a retry. */
const TRANSIENT = ['rate-limited', 'busy', 'unavailable'];
const RETRY_MS = 1500;

/** Feeds of one match share the connection's one subscription, so only the last to close may end it. */
const openFeeds = new Set<MatchFeed>();

function changes(match: LiveMatch, event: MatchEvent): Partial<LiveMatch> {
  switch (event.type) {
    case 'setup':
    case 'started':
      return {
        players: event.players,
        ratings: event.ratings,
        bots: event.bots,
        to: undefined,
        position: event.state.position,
      };
    case 'moved':
      return { moves: [...match.moves, event.move] };
    case 'rewound':
      return { moves: match.moves.slice(0, match.moves.length - event.plies) };
    case 'declined':
      return { declined: match.state.offer?.side === event.side ? null : match.state.offer };
    case 'ended':
      return { result: event };
    default:
      return {}; // An event of a later protocol still carries its `seq` and `state`.
  }
}

export class MatchFeed {
  readonly match = new Store<LiveMatch | null>(null);
  /** Why the match cannot be watched, until it can. */
  readonly failure = new Store<Refusal | null>(null);
  /** The latest greeting. Each is a new object, even if it repeats the last. */
  readonly greeting = new Store<{ side: string; greeting: string } | null>(null);

  readonly #connection: Connection;
  readonly #id: string;
  readonly #subscriptions: (() => void)[];
  /** What has arrived since the latest `watch` was sent, while it is unanswered. */
  #backlog: Push[] | null = null;
  #resend: (() => void) | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(connection: Connection, id: string) {
    this.#connection = connection;
    this.#id = id;
    this.#subscriptions = [
      connection.listen((push) => this.#receive(push)),
      connection.welcome.subscribe(() => this.refresh()),
    ];
    openFeeds.add(this);
    this.refresh();
  }

  /** Asks for the whole match again. While offline there is no need: reconnecting does. */
  refresh(): void {
    if (this.#closed || this.#connection.status.value !== 'online') return;
    clearTimeout(this.#retry);
    const backlog: Push[] = (this.#backlog = []);
    this.#connection.request('watch', { match: this.#id }).then(
      (snapshot) => {
        if (this.#backlog !== backlog) return;
        this.#backlog = null;
        this.failure.set(null);
        this.#update({ ...snapshot, presenceAt: performance.now(), declined: null });
        for (const push of backlog) this.#receive(push);
      },
      (error: unknown) => {
        if (this.#backlog !== backlog) return;
        this.#backlog = null;
        if (isRefusal(error, OFFLINE)) return;
        this.failure.set(error as Refusal);
        if (TRANSIENT.some((code) => isRefusal(error, code))) this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
      },
    );
    // The mover's clock runs, and the server checks the turn, so the move does not wait for the reply.
    this.#resend?.();
  }

  /**
   * Shows as `pending` at once, and is sent again after a reconnect, which a dead socket brings about within seconds.
   * A refusal takes it back, and is thrown.
   */
  async move(move: string): Promise<void> {
    const match = this.match.value;
    if (!match || match.pending !== null) return;
    const { turn } = match.state;
    this.match.set({ ...match, pending: move });
    while (!this.#closed) {
      try {
        await this.#connection.urgent('move', { match: this.#id, turn, move });
        return;
      } catch (error) {
        if (!isRefusal(error, OFFLINE)) {
          this.#withdraw(turn);
          throw error;
        }
      }
      await new Promise<void>((resolve) => (this.#resend = resolve));
    }
  }

  close(): void {
    this.#closed = true;
    this.#backlog = null;
    this.#resend?.();
    clearTimeout(this.#retry);
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    openFeeds.delete(this);
    const shared = [...openFeeds].some((feed) => feed.#connection === this.#connection && feed.#id === this.#id);
    if (!shared) this.#connection.tell('unwatch', { match: this.#id });
  }

  #withdraw(turn: number): void {
    const match = this.match.value;
    if (match?.state.turn === turn) this.match.set({ ...match, pending: null });
  }

  #receive(push: Push): void {
    if (push.match !== this.#id) return;
    const match = this.match.value;
    if (this.#backlog || !match) {
      this.#backlog?.push(push);
    } else if (push.seq === undefined) {
      this.#applyNotice(match, push);
    } else if (push.seq > match.seq + 1) {
      this.refresh();
    } else if (push.seq === match.seq + 1) {
      this.#update({ ...match, declined: null, ...changes(match, push), seq: push.seq, state: push.state });
      // The event has the new ratings' values, but not their grades.
      if (push.type === 'ended' && push.rating_changes) this.refresh();
    }
  }

  #applyNotice(match: LiveMatch, notice: MatchNotice): void {
    if (notice.type === 'clock') this.#update({ ...match, state: { ...match.state, clocks: notice.clocks } });
    else if (notice.type === 'presence') this.match.set({ ...match, presence: notice, presenceAt: performance.now() });
    else if (notice.type === 'greeting') this.greeting.set(notice);
  }

  #update(next: Omit<LiveMatch, 'heardAt' | 'pending'>): void {
    const before = this.match.value;
    const undecided = before?.state.turn === next.state.turn && next.state.phase === 'playing';
    // A seat can be taken on another of the player's connections.
    const nickname = this.#connection.welcome.value?.nickname;
    const seat = nickname ? Object.keys(next.players).find((side) => next.players[side] === nickname) : undefined;
    this.match.set({
      ...next,
      side: next.side ?? seat ?? null,
      heardAt: performance.now(),
      pending: undecided ? before.pending : null,
    });
  }
}
