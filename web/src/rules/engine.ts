// The server's own AI, through the C ABI in engine/wasm/exports.cpp. A search blocks its thread.
import { Refusal } from '../client/protocol';
import type { Evaluation, Explanation } from '../client/study';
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

export interface Analysis {
  start: Start;
  moves: readonly string[];
  /** For each of the `count` lines. At most `MOST_NODES`. */
  nodes: number;
  count: number;
}

export interface PrincipalVariation {
  depth: number;
  moves: readonly string[];
  evaluation: Evaluation;
}

export const MOST_NODES = 1_000_000;

interface EngineExports extends Exports {
  analyser_open(table: Pointer, nodes: number): Pointer;
  analyser_close(analyser: Pointer): void;
  analyser_lines(analyser: Pointer, table: Pointer, nodes: number, count: number): Pointer;
  engine_think(table: Pointer, level: Pointer, seed: bigint, nodes: number): Pointer;
  engine_hint(table: Pointer, seed: bigint): Pointer;
}

export interface Engine {
  (search: Search): Found;
  /** The best lines, best first. Each search builds on the last, as long as the rules are the same. */
  analyse(analysis: Analysis): PrincipalVariation[];
}

/** Gives the function that finds a move. */
export async function loadEngine(bytes: BufferSource): Promise<Engine> {
  const clock_time_get = (_clock: number, _precision: bigint, nanoseconds: Pointer) => {
    new DataView(module.memory.buffer).setBigUint64(nanoseconds, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  };
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: { clock_time_get } });
  const module = instance.exports as unknown as EngineExports;
  module._initialize();

  function onTable(start: Start, moves: readonly string[], run: (table: Pointer) => Pointer): unknown {
    const table = openTable(module, start);
    try {
      for (const move of moves) playMove(module, table, move);
      const found = run(table);
      if (!found) throw new Refusal('not-allowed', lastObjection(module));
      return JSON.parse(read(module, found));
    } finally {
      module.table_close(table);
    }
  }

  const find = ({ start, moves, level, seed }: Search) =>
    onTable(start, moves, (table) =>
      level === null
        ? module.engine_hint(table, BigInt(seed))
        : withTexts(module, [level], (name) => module.engine_think(table, name, BigInt(seed), 0)),
    ) as Found;

  let analyser = { rules: '', pointer: 0 };
  const analyse = ({ start, moves, nodes, count }: Analysis) =>
    onTable(start, moves, (table) => {
      const rules = `${start.game} ${start.rules}`;
      if (analyser.rules !== rules) {
        module.analyser_close(analyser.pointer);
        analyser = { rules, pointer: module.analyser_open(table, MOST_NODES) };
      }
      return analyser.pointer && module.analyser_lines(analyser.pointer, table, nodes, count);
    }) as PrincipalVariation[];

  return Object.assign(find, { analyse });
}
