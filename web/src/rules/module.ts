// Text and tables across the C ABI of shared-rules/wasm/exports.cpp, which the rules' and the engine's modules share.
import { Refusal } from '../client/protocol';

export type Pointer = number;

export interface Start {
  game: string;
  rules: string;
  position?: string;
  /** In the order of the game's sides. */
  setups?: readonly [string, string];
  handicap?: string;
}

export interface Exports {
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
  table_opening(table: Pointer): Pointer;
  table_check(table: Pointer, move: Pointer): Pointer;
  table_play(table: Pointer, move: Pointer): number;
  table_undo(table: Pointer): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

// Views of the memory are made afresh each time, since any call may grow it and so replace its buffer.
export function read(module: Exports, text: Pointer): string {
  const bytes = new Uint8Array(module.memory.buffer, text);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

export const lastObjection = (module: Exports) => read(module, module.objection());

export function withTexts(
  module: Exports,
  texts: readonly (string | undefined)[],
  call: (...pointers: Pointer[]) => number,
): number {
  const pointers = texts.map((text) => {
    if (text === undefined) return 0;
    const bytes = encoder.encode(`${text.replaceAll('\0', '\uFFFD')}\0`);
    const pointer = module.allocate(bytes.length);
    new Uint8Array(module.memory.buffer).set(bytes, pointer);
    return pointer;
  });
  const result = call(...pointers);
  for (const pointer of pointers) module.release(pointer);
  return result;
}

export function openTable(module: Exports, { game, rules, position, setups = ['', ''], handicap }: Start): Pointer {
  const start = [game, rules, position, ...setups, handicap];
  const table = withTexts(module, start, (...texts) => module.table_open(...texts));
  if (!table) throw new Refusal('bad-position', lastObjection(module));
  return table;
}

export function playMove(module: Exports, table: Pointer, move: string): void {
  if (!withTexts(module, [move], (text) => module.table_play(table, text))) {
    throw new Refusal('illegal-move', `${move} cannot be played on this board`);
  }
}
