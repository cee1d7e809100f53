// A connection's lag as the server measures it, and what that does to a running clock.
import type { Connection } from './connection';
import type { SideClock } from './protocol';
import { Store } from './store';

/** In milliseconds. It is the heartbeat's interval, so an idle connection sends little more than it would. */
const REFRESH_INTERVAL = 15_000;

export class LagMeter {
  /** The round trip in milliseconds. Null while there is no connection, or the server has not said. */
  readonly rtt = new Store<number | null>(null);

  readonly #connection: Connection;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.status.subscribe(() => this.refresh());
    this.refresh();
  }

  /** Asks now. The server measures again as a turn begins, so that is a good time. */
  refresh(): void {
    clearTimeout(this.#timer);
    if (this.#connection.status.value !== 'online') {
      this.rtt.set(null);
      return;
    }
    this.#timer = setTimeout(() => this.refresh(), REFRESH_INTERVAL);
    this.#connection.request('ping', {}).then(
      ({ rtt_ms }) => this.rtt.set(rtt_ms ?? null),
      () => undefined,
    );
  }
}

/**
 * What to add to the time since a running `clock` was heard, to get what a move will be charged. Give `ownRtt` if the
 * move is to be made on this connection: it has yet to travel, whereas another's move is seen once it has.
 */
export function lagAdjustment(clock: SideClock | undefined, ownRtt: number | null): number {
  const allowance = clock?.lag_allowance_ms ?? 0;
  return ownRtt === null ? -allowance : Math.max(0, ownRtt - allowance);
}
