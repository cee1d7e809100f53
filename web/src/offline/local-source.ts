// Plays a match on this device: stores the player's moves, and has the AI answer while the match is on the screen.
import { type LiveMatch, type MatchFeed, Refusal, Store } from '../client';
import type { Found } from '../rules/engine';
import { cancelSearch, search } from './engine';
import { changeLocalMatch, findLocalMatch, type LocalMatch, localMatches } from './local-matches';
import { type LocalView, viewOf } from './local-view';
import type { Ending, Hint, MatchSource } from './match-source';

/** The AI's move is held back this long, so that it does not land with the player's own. */
const REPLY_AFTER_MS = 400;

export class LocalSource implements MatchSource {
  readonly match = new Store<LiveMatch | null>(null);
  readonly failure = new Store<Refusal | null>(null);
  readonly greeting = new Store<MatchFeed['greeting']['value']>(null);

  readonly #id: string;
  #view: LocalView | null = null;
  #held = false;
  /** The turn that the AI has been asked about. */
  #askedAt: number | null = null;

  constructor(id: string) {
    this.#id = id;
    this.refresh();
  }

  refresh(): void {
    const local = findLocalMatch(this.#id);
    this.#view = local ? viewOf(local) : null;
    this.failure.set(this.#view ? null : new Refusal('no-such-match', 'this device has no such match'));
    this.match.set(this.#view?.match ?? null);
    if (!local || !this.#view) return;
    const { phase, to_move } = this.#view.match.state;
    if (this.#held && phase === 'playing' && to_move === local.ai?.side) void this.#reply(local, this.#view);
  }

  hold(): () => void {
    // Another tab's changes come this way too.
    const unsubscribe = localMatches.subscribe(() => this.refresh());
    this.#held = true;
    this.refresh();
    return () => {
      unsubscribe();
      this.#held = false;
      this.#askedAt = null;
      cancelSearch();
    };
  }

  chooseSetup(setup: string): Promise<void> {
    const side = this.match.value?.state.to_move ?? '';
    return this.#change('setup', ({ setups }) => ({ setups: { ...setups, [side]: setup } }));
  }

  move(move: string): void {
    void this.#change('playing', (local) => {
      const moved = { moves: [...local.moves, move], turn: local.turn + 1 };
      return { ...moved, ended: viewOf({ ...local, ...moved })?.match.result ? 'played-out' : null };
    });
  }

  takeBack(): Promise<void> {
    return this.#change('playing', ({ ai, moves, turn }) => ({ moves: moves.slice(0, ai ? -2 : -1), turn: turn + 1 }));
  }

  async hint(): Promise<Hint | null> {
    const local = findLocalMatch(this.#id);
    return local && this.#view ? this.#search(local, this.#view, null) : null;
  }

  end(ended: Ending): Promise<void> {
    if (!findLocalMatch(this.#id)?.ended) changeLocalMatch(this.#id, { ended });
    return Promise.resolve();
  }

  #change(phase: LiveMatch['state']['phase'], changes: (local: LocalMatch) => Partial<LocalMatch>): Promise<void> {
    const local = findLocalMatch(this.#id);
    if (local && this.match.value?.state.phase === phase) changeLocalMatch(this.#id, changes(local));
    return Promise.resolve();
  }

  #search({ moves, seed, turn }: LocalMatch, { start }: LocalView, level: string | null): Promise<Found | null> {
    return search({ start, moves, level, seed: seed + turn });
  }

  async #reply(local: LocalMatch, view: LocalView): Promise<void> {
    if (this.#askedAt === local.turn) return;
    this.#askedAt = local.turn;
    const begun = performance.now() + view.settleMs;
    try {
      const found = await this.#search(local, view, local.ai?.level ?? null);
      const due = begun + (found?.thinking_ms ?? REPLY_AFTER_MS);
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      if (found && this.#held && findLocalMatch(this.#id)?.turn === local.turn) this.move(found.move);
    } catch (error) {
      this.#askedAt = null;
      this.failure.set(error as Refusal);
    }
  }
}
