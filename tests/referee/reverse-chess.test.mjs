// Our reverse chess against ffish over seeded random games, and against recorded games if their folder lies
// beside the checkout. DAEGUK_REFEREE_POSITIONS compares more positions.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { test } from 'node:test';
import { URL } from 'node:url';

import { loadFfish, seeded } from './referee.mjs';
import { startDriver } from './table-driver.mjs';

const positions = Number(process.env.DAEGUK_REFEREE_POSITIONS ?? 60_000);
const records = new URL('../../../shared/data/reverse-chess-games.jsonl', import.meta.url);

// Built up from chess, an option for each rule. ffish cannot express the lone island, and counts repetitions
// and moves its own way, so those three are worked out below from its moves and positions.
const referee = await loadFfish(`
[giveaway-with-check:chess]
startFen = rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1
mustCapture = true
castling = false
enPassantRegion = -
checkmateValue = win
extinctionValue = win
extinctionPieceTypes = *
extinctionPieceCount = 1
nFoldRule = 0
nMoveRule = 0
`);

async function driverFor(t) {
  const driver = await startDriver();
  t.after(driver.close);
  return driver;
}

const sorted = (moves) => [...moves].sort().join(' ');
const withoutCounters = (fen) => fen.split(' ', 2).join(' ');

function kingSquare(fen) {
  const [ranks, side] = fen.split(' ');
  const index = ranks.replace(/\d/g, (empty) => '.'.repeat(Number(empty))).indexOf(side === 'w' ? 'K' : 'k');
  return `${'abcdefgh'[index % 9]}${8 - Math.floor(index / 9)}`;
}

// `history` has every position so far, this one included.
function verdictOf(board, moves, history) {
  const fen = board.fen();
  const mover = board.turn() ? 'white' : 'black';
  const won = (reason) => ({ winner: mover, reason });
  const drawn = (reason) => ({ winner: null, reason });
  if (moves.length === 0) {
    const result = board.result();
    if (result === '1/2-1/2') return drawn('stalemate');
    assert.equal(result, mover === 'white' ? '1-0' : '0-1', fen);
    const army = fen.split(' ')[0].match(mover === 'white' ? /[A-Z]/g : /[a-z]/g);
    return won(army.length === 1 ? 'bare-king' : 'checkmate');
  }
  const king = kingSquare(fen);
  if (moves.every((move) => move.startsWith(king) && !board.isCapture(move)) && !board.isCheck()) {
    return won('lone-island');
  }
  if (history.filter((earlier) => earlier === history.at(-1)).length >= 3) return drawn('repetition');
  return history.length > 200 ? drawn('move-limit') : null;
}

// Random play from the start is seldom mated or stalemated, so some games begin nearer to that.
const cramped = [
  'k7/pp6/8/8/8/8/6PP/2Q3RK b - - 0 1',
  'k7/2Q5/8/7p/7P/8/P7/K7 w - - 0 1',
  '8/1P4k1/8/8/8/8/1p4K1/8 b - - 0 1',
  'k7/b7/8/8/8/8/8/1B5K b - - 0 1',
];

// Nor does it last, so in some games the players think again before they offer a piece.
async function playAtRandom(driver, random, moves, secondThoughts) {
  for (let left = secondThoughts; ; --left) {
    const move = random.pick(moves);
    const table = await driver.play(move);
    if (left === 0 || !table.must_capture) return { move, table };
    await driver.undo();
  }
}

async function compareGame(driver, game, met) {
  const count = (what) => (met[what] = (met[what] ?? 0) + 1);
  const random = seeded(game);
  const position = game % 4 === 0 ? random.pick(cramped) : undefined;
  const board = referee.variant('giveaway-with-check', position);
  const history = [];
  let table = await driver.open('reverse-chess', { position });
  for (;;) {
    const where = `game ${game}: ${table.position}`;
    const moves = board.legalMoves().split(' ').filter(Boolean);
    history.push(withoutCounters(table.position));
    assert.equal(table.position, board.fen(), where);
    assert.deepEqual(table.outcome, verdictOf(board, moves, history), where);
    assert.equal(table.check, board.isCheck(), where);
    count('positions');
    if (table.outcome?.reason === 'bare-king') break; // ffish lists no moves after this ending.
    assert.equal(sorted(table.legal), sorted(moves), where);
    assert.equal(table.must_capture, moves.length > 0 && board.isCapture(moves[0]), where);
    if (table.outcome) break;

    const next = await playAtRandom(driver, random, moves, game % 12 === 0 ? 4 : 0);
    if (table.check) count('checks');
    if (next.move.length === 5) count('promotions');
    table = next.table;
    board.push(next.move);
  }
  count(table.outcome.reason);
  board.delete();
}

test('moves, checks, positions and endings of reverse chess are those of ffish', async (t) => {
  const driver = await driverFor(t);
  const met = { positions: 0 };
  for (let game = 0; met.positions < positions; ++game) await compareGame(driver, game, met);
  t.diagnostic(JSON.stringify(met));
  const endings = ['bare-king', 'checkmate', 'lone-island', 'stalemate', 'repetition', 'move-limit'];
  for (const what of ['checks', 'promotions', ...endings]) assert.ok(met[what] > 0, `no ${what} was met`);
});

const skip = !existsSync(records) && '../shared/data is absent';

test('every recorded game has its number of legal moves throughout, and its ending', { skip }, async (t) => {
  const driver = await driverFor(t);
  const games = readFileSync(records, 'utf8').trim().split('\n');
  for (const { moves, legal, winner, reason } of games.map((line) => JSON.parse(line))) {
    let table = await driver.open('reverse-chess');
    for (const [ply, move] of moves.entries()) {
      assert.deepEqual([table.outcome, table.legal.length], [null, legal[ply]], table.position);
      table = await driver.play(move);
      assert.equal(table.error, undefined, `${move} is refused`);
    }
    assert.deepEqual(table.outcome, { winner, reason }, table.position);
  }
  t.diagnostic(`${games.length} games`);
});
