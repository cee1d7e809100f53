// The server's own AI, through the C ABI in engine/wasm/exports.cpp. A search blocks its thread.
import { Refusal } from '../client/protocol';
import type { Explanation } from '../client/study';
import { type Exports, lastObjection, openTable, playMove, type Pointer, read, type Start, withTexts } from './module';

export interface Search {
  start: Start;
  moves: readonly string[];
  /** Null for a hint. */
  level: string | null;
  seed: number;
}

export interface Found {
  move: string;
  /** Of a hint. */
  explanation?: Explanation | null;
  /** Of a grade: how long a person might take. */
  thinking_ms?: number;
}

interface EngineExports extends Exports {
  engine_think(table: Pointer, level: Pointer, seed: bigint, nodes: number): Pointer;
  engine_hint(table: Pointer, seed: bigint): Pointer;
}

/** Gives the function that finds a move. */
export async function loadEngine(bytes: BufferSource): Promise<(search: Search) => Found> {
  const clock_time_get = (_clock: number, _precision: bigint, nanoseconds: Pointer) => {
    new DataView(module.memory.buffer).setBigUint64(nanoseconds, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  };
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: { clock_time_get } });
  const module = instance.exports as unknown as EngineExports;
  module._initialize();

  return ({ start, moves, level, seed }) => {
    const table = openTable(module, start);
    try {
      for (const move of moves) playMove(module, table, move);
      const found =
        level === null
          ? module.engine_hint(table, BigInt(seed))
          : withTexts(module, [level], (name) => module.engine_think(table, name, BigInt(seed), 0));
      if (!found) throw new Refusal('not-allowed', lastObjection(module));
      return JSON.parse(read(module, found)) as Found;
    } finally {
      module.table_close(table);
    }
  };
}
