// The rematch offers that stand, in all of a player's finished matches. They are told to the player, not the match.
import type { Connection } from './connection';
import { Store } from './store';

/** How long the server lets an offer stand. It sends no notice of the expiry. */
const OFFER_TTL_MS = 120_000;

export interface RematchOffer {
  /** Who offered it. */
  side: string;
  /** Whether the other side has turned it down. One that is withdrawn just goes. */
  declined: boolean;
}

export class Rematches {
  /** By the finished match's id. */
  readonly offers = new Store<ReadonlyMap<string, RematchOffer>>(new Map());

  readonly #connection: Connection;
  readonly #expiries = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.listen((push) => {
      if (push.type === 'paired' || push.type === 'unpaired') this.#forgetAll();
      if (push.type !== 'rematch') return;
      const { match, side, status } = push;
      const standing = this.offers.value.get(match);
      if (status === 'offered') this.#put(match, { side, declined: false });
      else this.#put(match, standing && standing.side !== side ? { ...standing, declined: true } : null);
    });
    // A withdrawal would go unheard. `refresh` finds an offer that has outlived the connection.
    connection.status.subscribe(() => this.#forgetAll());
  }

  /** Offers a rematch, or accepts the opponent's offer. Only accepting gives the new match; offering ends in `paired`. */
  async ask(match: string, setup?: string): Promise<string | undefined> {
    try {
      const reply = await this.#connection.request('rematch', { match, setup });
      if (reply.match !== undefined) this.#put(match, null);
      return reply.match;
    } catch (error) {
      this.#put(match, null);
      throw error;
    }
  }

  /** Asks the server whether an offer stands in this match, as one may from before this connection. */
  refresh(match: string): void {
    if (this.#connection.status.value !== 'online') return;
    const known = this.offers.value.get(match);
    this.#connection.request('watch', { match }).then(
      ({ rematch }) => {
        // A notice that has come since is at least as new as the reply.
        if (this.offers.value.get(match) !== known || known?.declined) return;
        if (!rematch || rematch.side !== known?.side)
          this.#put(match, rematch ? { side: rematch.side, declined: false } : null);
      },
      () => undefined, // The offer is then not shown, and `ask` still accepts it.
    );
  }

  /** Turns down the opponent's offer, or withdraws one's own. */
  decline(match: string): void {
    this.#put(match, null);
    this.#connection.tell('decline', { match, offer: 'rematch' });
  }

  #put(match: string, offer: RematchOffer | null): void {
    const offers = new Map(this.offers.value);
    clearTimeout(this.#expiries.get(match));
    this.#expiries.delete(match);
    offers.delete(match);
    if (offer) {
      offers.set(match, offer);
      const expiry = setTimeout(() => this.#put(match, null), OFFER_TTL_MS);
      this.#expiries.set(match, expiry);
    }
    this.offers.set(offers);
  }

  #forgetAll(): void {
    for (const match of this.offers.value.keys()) this.#put(match, null);
  }
}
