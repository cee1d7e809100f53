// Matchmaking. The server drops a seek with its connection, so this makes it again after each reconnect.
import type { Connection } from './connection';
import { isRefusal, OFFLINE, type Push, Refusal, type Seek, type Welcome } from './protocol';
import { Store } from './store';

export interface Search {
  seek: Seek;
  /** `performance.now()` when it began. */
  since: number;
}

export interface SeekerOptions {
  /** A match that was made just before a disconnect, whose `paired` notice was lost. */
  onMissed: (match: string) => void;
  /** The search has ended with no match. */
  onRefused: (refusal: Refusal) => void;
}

export class Seeker {
  /** Null again once it is paired, refused or cancelled. */
  readonly search = new Store<Search | null>(null);

  readonly #connection: Connection;
  readonly #options: SeekerOptions;
  #welcome: Welcome | null;

  constructor(connection: Connection, options: SeekerOptions) {
    this.#connection = connection;
    this.#options = options;
    this.#welcome = connection.welcome.value;
    connection.listen((push) => this.#receive(push));
    connection.welcome.subscribe((welcome) => this.#onWelcome(welcome));
  }

  /** Takes the place of any search before it. The connection needs a nickname. */
  start(seek: Seek): void {
    const search = { seek, since: performance.now() };
    this.search.set(search);
    if (this.#connection.status.value === 'online') this.#attempt(search, []);
  }

  cancel(): void {
    if (!this.search.value) return;
    this.search.set(null);
    this.#connection.tell('unseek', {});
  }

  #onWelcome(welcome: Welcome | null): void {
    const before = this.#welcome;
    this.#welcome = welcome;
    const search = this.search.value;
    if (!search) return;
    if (!welcome?.token) {
      this.search.set(null);
      return;
    }
    const newMatches = welcome.matches.filter((match) => !before?.matches.includes(match));
    this.#attempt(search, newMatches);
  }

  #attempt(search: Search, newMatches: readonly string[]): void {
    this.#seekUnlessSeated(search, newMatches).catch((error: unknown) => {
      if (this.search.value === search && !isRefusal(error, OFFLINE)) this.#fail(error as Refusal);
    });
  }

  async #seekUnlessSeated(search: Search, newMatches: readonly string[]): Promise<void> {
    for (const match of newMatches) {
      const { game, opponent, public: listed, state } = await this.#connection.request('watch', { match });
      if (this.search.value !== search) return;
      const justBegun = state.phase === 'setup' || (state.phase === 'playing' && state.turn < 2);
      if (game === search.seek.game && opponent === 'friend' && listed && justBegun) {
        this.search.set(null);
        this.#options.onMissed(match);
        return;
      }
    }
    await this.#connection.request('seek', search.seek);
  }

  #receive(push: Push): void {
    // A rematch is announced as `paired` too, and leaves the seek standing unless it is withdrawn.
    if (push.type === 'paired') this.cancel();
    else if (push.type === 'unpaired' && this.search.value)
      this.#fail(new Refusal(push.code, push.message, push.limit));
  }

  #fail(refusal: Refusal): void {
    this.search.set(null);
    this.#options.onRefused(refusal);
  }
}
