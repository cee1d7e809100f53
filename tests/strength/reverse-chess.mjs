// One game of reverse chess between two UCI engines.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { loadFfish, seeded } from '../referee/referee.mjs';
import { startUci } from './players.mjs';
import { playRefereed } from './refereed.mjs';

const OPENING_MOVES = 4;
// For Fairy-Stockfish, as a kind of its `losers`. It cannot be told of the lone island, nor of the limit of moves.
const VARIANT = `
[reversechess:losers]
startFen = rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1
castling = false
enPassantRegion = -
stalemateValue = draw
nMoveRule = 0
`;

const referee = await loadFfish(VARIANT);

export async function start(command) {
  const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-'));
  try {
    const file = path.join(folder, 'variants.ini');
    writeFileSync(file, VARIANT);
    return await startUci(command, [`VariantPath value ${file}`, 'UCI_Variant value reversechess']);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function opening(seed) {
  const { pick } = seeded(seed);
  const board = referee.variant('reversechess');
  const moves = [];
  while (moves.length < OPENING_MOVES) board.push(moves[moves.push(pick(board.legalMoves().split(' '))) - 1]);
  board.delete();
  return moves;
}

export async function play(players, first, { go }) {
  await Promise.all(players.map(({ engine }) => engine.ask('ucinewgame')));
  const moveOf = async ({ engine }, moves) =>
    (await engine.search(`position startpos moves ${moves.join(' ')}`, `go ${go}`)).move;
  return playRefereed('reverse-chess', players, first, moveOf);
}
