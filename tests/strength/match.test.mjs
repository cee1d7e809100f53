// The match tool: its arithmetic, and whole matches between cheap engines.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { DAEGUK } from '../referee/uci-engine.mjs';
import { opening, play } from './game.mjs';
import { elo, sprt } from './statistics.mjs';

const TOOL = fileURLToPath(new URL('match.mjs', import.meta.url));
const match = (...flags) => spawnSync(process.execPath, [TOOL, ...flags], { encoding: 'utf8', timeout: 120_000 });
const repeated = (times, ...pairs) => Array(times).fill(pairs).flat();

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

test('an illegal move or a missing engine ends the match with the cause', async () => {
  const cheat = { name: 'cheat', engine: { ask: async () => [], search: async () => ({ move: 'a1i10' }) } };
  await assert.rejects(play([cheat, cheat], opening(1), 'go'), /cheat plays the illegal a1i10/);
  const { status, stderr } = match('--second', '/no/such/engine');
  assert.deepEqual([status, /\/no\/such\/engine/.test(stderr)], [1, true]);
});
