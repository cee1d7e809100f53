// The endings of `daeguk engine janggi` under each UCI_Variant, with ffish as the referee.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { isPass, loadFfish, reversed, seeded } from './referee.mjs';
import { startEngine } from './uci-engine.mjs';

const START = 'rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR';
const referee = await loadFfish();
const variant = (name) => `setoption name UCI_Variant value ${name}`;

async function endingOf(engine, fen, moves) {
  const lines = await engine.ask(`position fen ${fen} moves ${moves.join(' ')}`, 'd');
  assert.equal(lines.length, 2, lines[0]);
  return lines[1].replace('Ending: ', '');
}

// Random play almost never repeats itself, so this player likes to go back, to check and to pass.
function restlessMove(random, habits, board, played) {
  const legal = board.legalMoves().split(' ');
  const back = played.length >= 2 && !isPass(played.at(-2)) && reversed(played.at(-2));
  if (legal.includes(back) && random.chance(habits.back)) return back;
  if (legal.some(isPass) && random.chance(habits.pass)) return legal.find(isPass);
  const marked = (sign) => (habits.check ? legal.filter((move) => board.sanMove(move).includes(sign)) : []);
  return random.pick([marked('#'), marked('+'), legal].find((moves) => moves.length > 0));
}

// Plays until ffish sees an ending, or calls a draw for want of pieces, which the engine does not know.
function playOut(name, game) {
  const random = seeded(game);
  const habits = { back: random.pick([0, 0.9]), pass: random.pick([0, 0.2]), check: random.chance(0.5) };
  const pieces = random.pick([START, '4k4/R8/9/9/8p/9/9/9/3K5/1R7', '5k3/R8/9/9/2p6/6P2/9/9/r8/3K5', '4k4/4a4/1c7/R8/9/4p4/8r/1B7/3K5/9']);
  const fen = `${pieces} w - - ${random.pick([0, name === 'janggimodern' ? 190 : 90])} 1`;
  const board = referee.variant(name, fen);
  const moves = [];
  while (board.result(true) === '*') board.push(moves[moves.push(restlessMove(random, habits, board, moves)) - 1]);
  const winner = board.isInsufficientMaterial() ? null : { '1-0': 'cho', '0-1': 'han', '1/2-1/2': 'drawn' }[board.result(true)];
  board.delete();
  return { fen, moves, winner };
}

for (const [name, endings] of [
  ['janggi', ['bikjang', 'checkmate', 'repetition', 'the move limit', 'two passes']],
  ['janggimodern', ['checkmate', 'repetition', 'the move limit', 'two passes']],
  ['janggitraditional', ['bikjang', 'checkmate', 'repetition', 'the move limit', 'two passes']],
  ['janggicasual', ['checkmate', 'repetition', 'the move limit', 'two passes']],
]) {
  test(`${name} ends when it does in ffish, with the same winner`, async (t) => {
    const engine = startEngine(t);
    await engine.ask(variant(name));
    const met = new Set();
    for (let game = 0; game < 100; ++game) {
      const { fen, moves, winner } = playOut(name, game);
      const where = `game ${game}: ${fen} moves ${moves.join(' ')}`;
      assert.equal(await endingOf(engine, fen, moves.slice(0, -1)), 'none', where);
      if (winner === null) continue;
      const [ours, means] = (await endingOf(engine, fen, moves)).split(/(?: wins)? by /);
      assert.equal(ours, winner, where);
      met.add(means);
    }
    assert.deepEqual([...met].sort(), endings);
  });
}

test('only our own rule sets stop at 200 moves, in the search too', async (t) => {
  const engine = startEngine(t);
  const board = referee.variant('janggimodern');
  const random = seeded(1);
  const moves = [];
  while (moves.length < 200) {
    const move = random.pick(board.legalMoves().split(' '));
    board.push(move);
    if (board.isGameOver(true) || board.isCheck()) board.pop();
    else moves.push(move);
  }
  const lastOf = async (name) =>
    (await engine.search(variant(name), `position startpos moves ${moves.slice(0, -1).join(' ')}`, 'go depth 2')).last;
  assert.equal(Math.abs((await lastOf('modern')).mate), 1);
  assert.match(await endingOf(engine, START, moves), /wins by the move limit/);
  assert.equal((await lastOf('janggimodern')).mate, undefined);
  assert.equal(await endingOf(engine, START, moves), 'none');
});

test('the search knows where janggi differs from standard', async (t) => {
  const engine = startEngine(t);
  const chase = 'fen 3k5/9/9/9/9/9/R8/9/4AK3/2P5p w moves a4d4 d10e10 d4e4 e10d10 e4d4 d10e10 d4e4 e10d10';
  for (const [position, go, inJanggi, inStandard] of [
    ['startpos moves e2e2', '', 1, undefined], // Han leads, and a second pass ends the game.
    [`fen ${START} b - - 99 60`, '', 1, undefined], // So does a hundredth move without a capture.
    ['fen 3k5/9/9/9/9/9/p8/9/5K3/R8 w', '', undefined, 1], // A bare king plays on.
    [chase, 'searchmoves e4d4', -1, 1], // Perpetual check loses, whatever the points.
  ]) {
    const mateIn = async (name) =>
      (await engine.search(variant(name), `position ${position}`, `go depth 1 ${go}`)).last.mate;
    assert.deepEqual([await mateIn('janggi'), await mateIn('standard')], [inJanggi, inStandard], position);
  }
});

test('where points are not counted, the search takes a draw when it is behind, and none when it is ahead', async (t) => {
  const engine = startEngine(t);
  const afterPass = async (side, pass) =>
    engine.search(variant('janggicasual'), `position fen 3k5/4a4/9/9/9/9/9/9/4A4/R4K3 ${side} moves ${pass}`, 'go depth 4');
  const behind = await afterPass('w', 'f1f1');
  assert.deepEqual([behind.move, behind.last.cp], ['d10d10', 0]);
  assert.notEqual((await afterPass('b', 'd10d10')).move, 'f1f1');
});

test('a repetition that nobody claims is played on in janggi, and ends a standard game', async (t) => {
  const engine = startEngine(t);
  const position = `position startpos moves ${'a1a2 a10a9 a2a1 a9a10 '.repeat(2)}`;
  assert.notEqual((await engine.search(position, 'go depth 2')).move, '(none)');
  assert.equal((await engine.search(variant('standard'), position, 'go depth 2')).move, '(none)');
});
