// The match tool: its arithmetic, and whole matches between cheap engines.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { DAEGUK } from '../referee/uci-engine.mjs';
import { opening, play } from './janggi.mjs';
import { elo, sprt } from './statistics.mjs';

const TOOL = fileURLToPath(new URL('match.mjs', import.meta.url));
const match = (...flags) => spawnSync(process.execPath, [TOOL, ...flags], { encoding: 'utf8', timeout: 600_000 });
const repeated = (times, ...pairs) => Array(times).fill(pairs).flat();

const START = 'rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1';
const CHO_MOVES = ['a4a5', 'c4c5', 'e4e5', 'g4g5', 'i4i5', 'a1a2'];
const HAN_MOVES = ['a10a9', 'i10i9', 'a9b9', 'i9h9', 'b9c9', 'h9g9'];

/** A player of these moves, which always has the same opinion, and keeps the limits that it is given. */
function scripted(name, moves, last = { cp: 0 }) {
  const limits = [];
  const search = async (position, go) => ({ move: moves[limits.push(go) - 1], last });
  return { name, limits, times: [], engine: { ask: async () => [], search } };
}

test('three points in four are 191 Elo, give or take the spread of the pairs', () => {
  // The standard error is 0.25 / √100, so the scores run from 0.701 to 0.799.
  assert.deepEqual(Object.values(elo(repeated(50, 0.5, 1))).map(Math.round), [191, 148, 240]);
});

test('the sequential test waits for evidence, and then takes the nearer hypothesis', () => {
  assert.equal(sprt(repeated(3, 1), [0, 10]).accepted, null);
  assert.equal(sprt(repeated(50, 0.5, 1), [0, 10]).accepted, 10);
  assert.equal(sprt(repeated(50, 0.5, 0), [0, 10]).accepted, 0);
});

test('an engine that meets itself from both sides of an opening comes out even', () => {
  const { stdout, stderr } = match('--second', `${DAEGUK} engine janggi`, '--go', 'depth 2', '--games', '4');
  assert.match(stdout, /^4 games: won (\d), drew \d, lost \1; Elo -?0 /, stderr);
});

test("the score is the first engine's, whichever side it has", () => {
  const { stdout, stderr } = match('--second', `${DAEGUK} engine janggi --level beginner`, '--go', 'depth 4', '--games', '2');
  assert.match(stdout, /^2 games: won 2, drew 0, lost 0/, stderr);
});

for (const [game, go] of [['omok', 'movetime 1000'], ['reverse-chess', 'nodes 100000']]) {
  test(`it plays ${game} too`, () => {
    const level = (name) => `${DAEGUK} engine ${game} --level ${name}`;
    const { stdout, stderr } = match('--game', game, '--first', level('hard'), '--second', level('beginner'), '--go', go, '--games', '2');
    assert.match(stdout, /^2 games: won 2, drew 0, lost 0/, stderr);
  });
}

test('an illegal move or a missing engine ends the match with the cause', async () => {
  const cheat = scripted('cheat', ['a1i10']);
  await assert.rejects(play([cheat, cheat], opening(1), { go: 'depth 1' }), /cheat plays the illegal a1i10/);
  const { status, stderr } = match('--second', '/no/such/engine');
  assert.deepEqual([status, /\/no\/such\/engine/.test(stderr)], [1, true]);
});

test('a clock is charged for each move and earns its increment, and a side that oversteps it loses', async () => {
  const [cho, han] = [scripted('cho', CHO_MOVES), scripted('han', HAN_MOVES)];
  let time = 0;
  const now = () => (time += 400);
  assert.deepEqual(await play([cho, han], START, { clock: { base: 1000, increment: 50 }, now }), {
    score: 0,
    ended: 'on time by cho',
  });
  assert.deepEqual(han.limits, ['go wtime 650 btime 1000 winc 50 binc 50', 'go wtime 300 btime 650 winc 50 binc 50']);
});

test('a game is given up only when both engines have long agreed on who is winning', async () => {
  const between = (cho, han) =>
    play([scripted('cho', CHO_MOVES, cho), scripted('han', HAN_MOVES, han)], START, { go: 'depth 1', resign: 500 });
  assert.deepEqual(await between({ cp: -500 }, { mate: 9 }), { score: 0, ended: 'by agreement' });
  // These run out of moves instead.
  await assert.rejects(between({ cp: 500 }, { cp: -499 }), /illegal undefined/);
  await assert.rejects(between({ cp: 500 }, { cp: 500 }), /illegal undefined/);
});
