// One game's lobby, kept current across reconnects. A connection can follow one lobby at a time.
import type { Connection } from './connection';
import { isRefusal, type Lobby, type LobbyChangesNotice, OFFLINE, type Push, type Refusal } from './protocol';
import { Store } from './store';

export interface LobbyFeedOptions {
  /** Has the server send only what changes. The connection's other listeners then hear no `lobby` notices. */
  changes?: boolean;
}

const SECTIONS = ['challenges', 'matches', 'seeks'] as const;

function withChanges(lobby: Lobby, { changes }: LobbyChangesNotice): Lobby {
  const lists = SECTIONS.map((section) => {
    const list: unknown[] = [...lobby[section]];
    for (const change of changes) if (change.section === section) list.splice(change.at, change.remove, ...change.insert);
    return [section, list] as const;
  });
  return { ...lobby, ...Object.fromEntries(lists) };
}

export class LobbyFeed {
  readonly lobby = new Store<Lobby | null>(null);
  /** Why the lobby cannot be followed, until it can. */
  readonly failure = new Store<Refusal | null>(null);

  readonly #connection: Connection;
  readonly #game: string;
  readonly #options: LobbyFeedOptions;
  readonly #subscriptions: (() => void)[];

  constructor(connection: Connection, game: string, options: LobbyFeedOptions = {}) {
    this.#connection = connection;
    this.#game = game;
    this.#options = options;
    this.#subscriptions = [
      // Under Node a notice can be heard before the promise of the reply ahead of it has settled.
      connection.listen((push) => queueMicrotask(() => this.#apply(push))),
      connection.welcome.subscribe(() => this.refresh()),
    ];
    this.refresh();
  }

  /** Asks for the lobby again. While offline there is no need: reconnecting does. */
  refresh(): void {
    if (this.#connection.status.value !== 'online') return;
    this.#connection.request('lobby', { game: this.#game, ...this.#options }).then(
      (lobby) => {
        this.failure.set(null);
        this.lobby.set(lobby);
      },
      (error: unknown) => isRefusal(error, OFFLINE) || this.failure.set(error as Refusal),
    );
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#connection.tell('leave-lobby', {});
  }

  #apply(push: Push | LobbyChangesNotice): void {
    if (!('game' in push) || push.game !== this.#game) return;
    const shown = this.lobby.value;
    if (push.type === 'lobby') this.lobby.set(push);
    if (push.type === 'lobby-changes' && shown) this.lobby.set(withChanges(shown, push));
  }
}
