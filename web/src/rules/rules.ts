// The server's own rules, through the C ABI in shared-rules/wasm/exports.cpp.
import { type Outcome, Refusal } from '../client/protocol';
import { type Exports, lastObjection, openTable, playMove, read, type Start, withTexts } from './module';

export type { Start };

/** A game adds its own members, as it does to a match's `state`. */
export interface TableState {
  position: string;
  to_move: string;
  check: boolean;
  /** Null in a game whose moves cannot be listed. */
  legal: readonly string[] | null;
  outcome: Outcome | null;
}

/** The moves that would end the game. */
export type Endings = Readonly<Record<string, Outcome>>;

/** How a move plays out over time. The frames are in the game's own form. */
export interface Motion {
  ms: number;
  frames: unknown;
}

export interface Table {
  state(): TableState;
  endings(): Endings;
  /** Of the last move; null if it takes no time. */
  motion(): Motion | null;
  /** The name of the opening so far, as the library has it; empty if there is none. Optional, as 0.1.0's tables lack it. */
  opening?(): string;
  /** Why the move is not legal, in English; null if it is. */
  objection(move: string): string | null;
  play(move: string): void;
  undo(): void;
  /** Frees its memory in the module. */
  close(): void;
}

export class Rules {
  readonly #module: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.#module = instance.exports as unknown as Exports;
    this.#module._initialize();
  }

  /** Throws a `bad-position` Refusal if the game cannot start so. */
  open(start: Start): Table {
    const module = this.#module;
    const table = openTable(module, start);
    let played = 0;
    return {
      state: () => JSON.parse(read(module, module.table_state(table))) as TableState,
      endings: () => JSON.parse(read(module, module.table_endings(table))) as Endings,
      motion: () => JSON.parse(read(module, module.table_motion(table))) as Motion | null,
      opening: () => read(module, module.table_opening(table)),
      objection: (move) =>
        withTexts(module, [move], (text) => module.table_check(table, text)) ? null : lastObjection(module),
      play: (move) => {
        playMove(module, table, move);
        played++;
      },
      undo: () => {
        if (played === 0) throw new Refusal('nothing-to-take-back', 'no move has been played');
        module.table_undo(table);
        played--;
      },
      close: () => module.table_close(table),
    };
  }

  /** The state at a start, for a picture. */
  look(start: Start): TableState {
    const table = this.open(start);
    const state = table.state();
    table.close();
    return state;
  }
}
