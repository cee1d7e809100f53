// One match, kept current across gaps and breaks, with the move that is on its way to the server.
import type { Connection } from './connection';
import { isRefusal, type MatchEvent, type MatchSnapshot, OFFLINE, type Push, type Refusal } from './protocol';
import { Store } from './store';

export interface LiveMatch extends MatchSnapshot {
  /** `performance.now()` when `state.clocks` and `state.setup_ms` were true. */
  heardAt: number;
  /** A move for `state.turn` that the server has not announced yet. */
  pending: string | null;
}

/** Refusals that time mends. */
const PASSING = ['rate-limited', 'busy', 'unavailable'];
const RETRY_MS = 1500;

function changes(match: LiveMatch, event: MatchEvent): Partial<LiveMatch> {
  switch (event.type) {
    case 'setup':
    case 'started':
      return { players: event.players, position: event.state.position };
    case 'moved':
      return { moves: [...match.moves, event.move] };
    case 'rewound':
      return { moves: match.moves.slice(0, match.moves.length - event.plies) };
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
        this.#update(snapshot);
        for (const push of backlog) this.#receive(push);
        this.#resend?.();
      },
      (error: unknown) => {
        if (this.#backlog !== backlog) return;
        this.#backlog = null;
        if (isRefusal(error, OFFLINE)) return;
        this.failure.set(error as Refusal);
        if (PASSING.some((code) => isRefusal(error, code))) this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
      },
    );
  }

  /** Shows as `pending` at once, and is sent again after any break. A refusal takes it back, and is thrown. */
  async move(move: string): Promise<void> {
    const match = this.match.value;
    if (!match || match.pending !== null) return;
    const { turn } = match.state;
    this.match.set({ ...match, pending: move });
    while (!this.#closed) {
      try {
        await this.#connection.request('move', { match: this.#id, turn, move });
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
    if (this.#connection.status.value !== 'online') return;
    // If this fails, the worst is some events that nobody listens to.
    this.#connection.request('unwatch', { match: this.#id }).catch(() => undefined);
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
      if ('clocks' in push) this.#update({ ...match, state: { ...match.state, clocks: push.clocks } });
    } else if (push.seq > match.seq + 1) {
      this.refresh();
    } else if (push.seq === match.seq + 1) {
      this.#update({ ...match, ...changes(match, push), seq: push.seq, state: push.state });
    }
  }

  #update(next: MatchSnapshot): void {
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
