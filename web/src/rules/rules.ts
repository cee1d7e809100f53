// The server's own rules, through the C ABI in shared-rules/wasm/exports.cpp.
import { type Outcome, Refusal } from '../client/protocol';

/** A game adds its own members, as it does to a match's `state`. */
export interface TableState {
  position: string;
  to_move: string;
  check: boolean;
  /** Null in a game whose moves cannot be listed. */
  legal: readonly string[] | null;
  outcome: Outcome | null;
}

export interface Start {
  game: string;
  rules: string;
  position?: string;
  /** In the order of the game's sides. */
  setups?: readonly [string, string];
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
  /** Why the move is not legal, in English; null if it is. */
  objection(move: string): string | null;
  play(move: string): void;
  undo(): void;
  /** Frees its memory in the module. */
  close(): void;
}

type Pointer = number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): Pointer;
  release(memory: Pointer): void;
  objection(): Pointer;
  table_open(...texts: Pointer[]): Pointer;
  table_close(table: Pointer): void;
  table_state(table: Pointer): Pointer;
  table_endings(table: Pointer): Pointer;
  table_motion(table: Pointer): Pointer;
  table_check(table: Pointer, move: Pointer): Pointer;
  table_play(table: Pointer, move: Pointer): number;
  table_undo(table: Pointer): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Rules {
  readonly #module: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.#module = instance.exports as unknown as Exports;
    this.#module._initialize();
  }

  /** Throws a `bad-position` Refusal if the game cannot start so. */
  open({ game, rules, position, setups = ['', ''] }: Start): Table {
    const module = this.#module;
    const table = this.#withTexts([game, rules, position, ...setups], (...texts) => module.table_open(...texts));
    if (!table) throw new Refusal('bad-position', this.#read(module.objection()));
    let played = 0;
    return {
      state: () => JSON.parse(this.#read(module.table_state(table))) as TableState,
      endings: () => JSON.parse(this.#read(module.table_endings(table))) as Endings,
      motion: () => JSON.parse(this.#read(module.table_motion(table))) as Motion | null,
      objection: (move) =>
        this.#withTexts([move], (text) => module.table_check(table, text)) ? null : this.#read(module.objection()),
      play: (move) => {
        if (!this.#withTexts([move], (text) => module.table_play(table, text))) {
          throw new Refusal('illegal-move', `${move} cannot be played on this board`);
        }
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

  // Views of the memory are made afresh each time, since any call may grow it and so replace its buffer.
  #read(text: Pointer): string {
    const bytes = new Uint8Array(this.#module.memory.buffer, text);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  #withTexts(texts: readonly (string | undefined)[], call: (...pointers: Pointer[]) => number): number {
    const pointers = texts.map((text) => {
      if (text === undefined) return 0;
      const bytes = encoder.encode(`${text.replaceAll('\0', '\uFFFD')}\0`);
      const pointer = this.#module.allocate(bytes.length);
      new Uint8Array(this.#module.memory.buffer).set(bytes, pointer);
      return pointer;
    });
    const result = call(...pointers);
    for (const pointer of pointers) this.#module.release(pointer);
    return result;
  }
}
