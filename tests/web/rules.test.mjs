// The rules as the page has them: the WebAssembly module, its TypeScript binding, and the words for its objections.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { seeded } from '../referee/referee.mjs';
import { startDriver } from '../referee/table-driver.mjs';
import { load, loadRules, WASM } from './support/source.mjs';

const RULE_SETS = ['standard', 'no-facing', 'modern', 'association', 'federation', 'traditional'];
const SETUPS = ['nbbn', 'nbnb', 'bnbn', 'bnnb'];
const POINTS = [...'abcdefghi'].flatMap((file) => Array.from({ length: 10 }, (_, rank) => file + (rank + 1)));
const STANDARD = { game: 'janggi', rules: 'standard' };

const rules = await loadRules();
const { Line } = await load('rules/line.ts');

const startOf = (game, random) => ({
  game: 'janggi',
  rules: RULE_SETS[game % 3],
  setups: [random.pick(SETUPS), random.pick(SETUPS)],
});

/** One game in four goes back and forth, since random play almost never repeats itself. */
function nextMove(game, random, legal, played) {
  const back = played
    .at(-2)
    ?.match(/[a-i]\d+/g)
    .reverse()
    .join('');
  return game % 4 === 0 && legal.includes(back) && random.chance(0.6) ? back : random.pick(legal);
}

test('the module imports nothing', () => {
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(WASM))), []);
});

test('the WebAssembly and native builds agree on 60,000 positions', async (t) => {
  const native = await startDriver();
  t.after(native.close);
  const positions = new Set();
  const reasons = new Set();
  for (let game = 0; positions.size < 60_000; game++) {
    const random = seeded(game);
    const start = startOf(game, random);
    const table = rules.open(start);
    const played = [];
    const states = [table.state()];
    const tries = [];
    while (!states.at(-1).outcome) {
      const move = random.pick(POINTS) + random.pick(POINTS);
      tries.push([move, table.objection(move)]);
      played.push(nextMove(game, random, states.at(-1).legal, played));
      table.play(played.at(-1));
      states.push(table.state());
    }
    table.close();

    // The whole game is asked at once: a round trip a move would take most of the time.
    const opened = native.open('janggi', start);
    const answers = played.map((move, ply) => Promise.all([native.check(tries[ply][0]), native.play(move)]));
    const [first, ...rest] = await Promise.all([opened, ...answers]);
    [first, ...rest.map(([, state]) => state)].forEach((expected, ply) => {
      const outcome = expected.outcome && { ...expected.outcome, score: expected.score };
      assert.deepEqual(states[ply], { ...expected, outcome }, `game ${game}, ply ${ply}`);
      positions.add(expected.position.split(' ', 2).join());
    });
    rest.forEach(([{ error = null }], ply) => assert.equal(tries[ply][1], error, `game ${game}: ${tries[ply][0]}`));
    reasons.add(states.at(-1).outcome.reason);
  }
  t.diagnostic(`${positions.size} distinct positions; endings: ${[...reasons].sort().join(', ')}`);
  for (const reason of ['checkmate', 'bikjang', 'repetition', 'move-limit']) assert.ok(reasons.has(reason), reason);
});

test('every objection that a player can meet has Korean words', async () => {
  const { ko } = await load('games/janggi/words/ko.ts');
  const { placementOf, sideOf } = await load('games/janggi/notation.ts');
  const met = new Set();
  for (let game = 0; game < 18; game++) {
    const random = seeded(game);
    const table = rules.open(startOf(game, random));
    for (let state = table.state(); !state.outcome; state = table.state()) {
      const own = [...placementOf(state.position)].filter(([, letter]) => sideOf(letter) === state.to_move);
      const [king] = own.find(([, letter]) => letter.toLowerCase() === 'k');
      for (const from of [king, random.pick(own)[0]]) {
        for (const to of POINTS) if (to !== from || from === king) met.add(table.objection(from + to));
      }
      table.play(random.pick(state.legal));
    }
    table.close();
  }
  met.delete(null);
  assert.deepEqual([...met].sort(), Object.keys(ko.objections).sort());
});

test('a bad start or move is refused with its cause, and changes nothing', () => {
  assert.throws(() => rules.open({ game: 'chess', rules: '' }), { code: 'bad-position', message: /no game called/ });
  assert.throws(() => rules.open({ ...STANDARD, position: '' }), { code: 'bad-position', message: /10 ranks/ });
  const table = rules.open(STANDARD);
  const before = table.state();
  for (const move of ['', 'a4a5\0', '졸', 'a'.repeat(1 << 20)]) assert.match(table.objection(move), /two points/);
  assert.throws(() => table.play('e5e6'), { code: 'illegal-move' });
  assert.throws(() => table.undo(), { code: 'nothing-to-take-back' });
  assert.deepEqual(table.state(), before);
});

test('a line follows moves forwards, backwards and sideways, keeping the plies that are shared', () => {
  const fresh = (moves) => {
    const line = new Line(rules.open(STANDARD));
    line.follow(moves);
    return line;
  };
  const line = fresh(['a4b4', 'a7b7', 'a1a10']);
  const [, kept] = line.plies;
  for (const moves of [['a4b4'], ['a4b4', 'i7h7', 'a1a7'], ['a4b4', 'i7h7', 'a1a7'], ['a4b4', 'a7b7']]) {
    line.follow(moves);
    assert.deepEqual(line.plies, fresh(moves).plies);
    assert.equal(line.tip, line.plies.at(-1));
    assert.equal(line.plies[1], kept);
  }
});

test('a line sees the endings one and two moves ahead, without moving', () => {
  const line = new Line(rules.open(STANDARD));
  line.follow(['a4b4', 'a7b7', 'b4a4', 'b7a7', 'a4b4', 'a7b7']);
  const repetition = { b7a7: { winner: 'han', reason: 'repetition', victory: 'points', score: { cho: 72, han: 73.5 } } };
  assert.deepEqual(line.endingsAfter('b4a4'), repetition);
  assert.deepEqual(line.endings(), {});
  line.follow([...line.plies.slice(1).map(({ last }) => last.move), 'b4a4']);
  assert.deepEqual(line.endings(), repetition);
});
