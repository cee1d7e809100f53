// One tournament, kept current by polling. An unchanged one costs an empty response.
import type { httpApi } from './http';
import { isRefusal, type Refusal, type Tournament } from './protocol';
import { Store } from './store';

const POLL_MS = 2000;
/** A changed tournament comes whole, so a large one is polled less often. */
const POLL_MS_PER_BOARD = 10;
/** A finished tournament changes only if its organiser corrects a result. */
const POLL_WHEN_OVER_MS = 30_000;

export class TournamentFeed {
  readonly tournament = new Store<Tournament | null>(null);
  /** Why the latest poll failed, until one succeeds. */
  readonly failure = new Store<Refusal | null>(null);

  readonly #read: (since?: number) => Promise<Tournament | null>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #polls = 0;
  #closed = false;

  constructor(api: Pick<ReturnType<typeof httpApi>, 'tournament'>, id: string) {
    this.#read = (since) => api.tournament(id, since);
    void this.refresh();
  }

  /** Polls now. It never rejects. */
  async refresh(): Promise<void> {
    clearTimeout(this.#timer);
    const poll = ++this.#polls;
    const isLatest = () => poll === this.#polls && !this.#closed;
    try {
      const changed = await this.#read(this.tournament.value?.version);
      if (!isLatest()) return;
      if (changed) this.tournament.set(changed);
      this.failure.set(null);
    } catch (error) {
      if (!isLatest()) return;
      this.failure.set(error as Refusal);
      if (isRefusal(error, 'no-such-tournament')) return;
    }
    const { status, rounds = [] } = this.tournament.value ?? {};
    const wait = Math.max(status === 'over' ? POLL_WHEN_OVER_MS : POLL_MS, rounds.flat().length * POLL_MS_PER_BOARD);
    this.#timer = setTimeout(() => void this.refresh(), wait);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }
}
