// ffish, the WebAssembly build of Fairy-Stockfish, as a referee. It is GPL, and only tests load it.
import { createRequire } from 'node:module';

// Its loader takes a global `fetch` to mean a browser, so that is hidden meanwhile. `config` defines more variants.
export async function loadFfish(config = '') {
  const fetch = Object.getOwnPropertyDescriptor(globalThis, 'fetch');
  delete globalThis.fetch;
  const ffish = createRequire(import.meta.url)('ffish');
  if (fetch) Object.defineProperty(globalThis, 'fetch', fetch);
  await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));
  ffish.loadVariantConfig(`[jangginofacing:janggi]\nbikjangRule = false\nflyingGeneral = true\n${config}`);
  return {
    board: (rules, fen) => new ffish.Board(variants[rules], fen),
    notations: ffish.Notation,
    readPgn(pgn) {
      const game = ffish.readGamePGN(pgn);
      const read = { white: game.headers('White'), moves: game.mainlineMoves().split(' ').filter(Boolean) };
      game.delete();
      return read;
    },
    variant: (name, fen = ffish.startingFen(name)) => new ffish.Board(name, fen),
  };
}

const variants = {
  standard: 'janggi',
  'no-facing': 'jangginofacing',
  modern: 'janggimodern',
  federation: 'janggi',
  traditional: 'janggitraditional',
};

export const points = (move) => move.match(/[a-i]\d+/g);
export const isPass = (move) => points(move)[0] === points(move)[1];
export const reversed = (move) => points(move).reverse().join('');

// A seeded source of numbers in [0, 1): the upper half of a 64-bit linear congruential generator.
export function seeded(seed) {
  let state = BigInt(seed);
  const next = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) / 2 ** 32;
  };
  next();
  return { chance: (share) => next() < share, pick: (items) => items[Math.floor(next() * items.length)] };
}
