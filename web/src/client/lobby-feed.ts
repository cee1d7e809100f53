// One game's lobby, kept current across reconnects. A connection can follow one lobby at a time.
import type { Connection } from './connection';
import { isRefusal, type Lobby, OFFLINE, type Refusal } from './protocol';
import { Store } from './store';

export class LobbyFeed {
  readonly lobby = new Store<Lobby | null>(null);
  /** Why the lobby cannot be followed, until it can. */
  readonly failure = new Store<Refusal | null>(null);

  readonly #connection: Connection;
  readonly #game: string;
  readonly #subscriptions: (() => void)[];

  constructor(connection: Connection, game: string) {
    this.#connection = connection;
    this.#game = game;
    this.#subscriptions = [
      connection.listen((push) => push.type === 'lobby' && push.game === game && this.lobby.set(push)),
      connection.welcome.subscribe(() => this.refresh()),
    ];
    this.refresh();
  }

  /** Asks for the lobby again. While offline there is no need: reconnecting does. */
  refresh(): void {
    if (this.#connection.status.value !== 'online') return;
    this.#connection.request('lobby', { game: this.#game }).then(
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
}
