// A list of moves, with the state that the rules give after each.
import type { Endings, Motion, Table, TableState } from './rules';

export interface Ply {
  state: TableState;
  /** What led here; null at the start. */
  last: { move: string; before: TableState; motion?: Motion | null } | null;
}

export class Line {
  readonly #table: Table;
  #plies: readonly Ply[];
  #tip: Ply;

  constructor(table: Table) {
    this.#table = table;
    this.#tip = { state: table.state(), last: null };
    this.#plies = [this.#tip];
  }

  /** The start, then one for each move. A ply stays the same object for as long as it is in the line. */
  get plies(): readonly Ply[] {
    return this.#plies;
  }

  get tip(): Ply {
    return this.#tip;
  }

  /** Becomes these moves, replaying only from where they differ. */
  follow(moves: readonly string[]): void {
    let shared = 0;
    while (shared < moves.length && this.#plies[shared + 1]?.last?.move === moves[shared]) shared++;
    if (shared === moves.length && shared === this.#plies.length - 1) return;

    for (let ply = this.#plies.length - 1; ply > shared; ply--) this.#table.undo();
    const plies = this.#plies.slice(0, shared + 1);
    this.#plies = plies;
    this.#tip = plies[shared] ?? this.#tip;
    for (const move of moves.slice(shared)) {
      this.#table.play(move);
      const last = { move, before: this.#tip.state, motion: this.#table.motion() };
      this.#tip = { state: this.#table.state(), last };
      plies.push(this.#tip);
    }
  }

  objection(move: string): string | null {
    return this.#table.objection(move);
  }

  endings(): Endings {
    return this.#table.endings();
  }

  /** The endings that the other side could choose after a legal move. */
  endingsAfter(move: string): Endings {
    this.#table.play(move);
    const endings = this.#table.endings();
    this.#table.undo();
    return endings;
  }

  close(): void {
    this.#table.close();
  }
}
