// Janggi's graded opponents, their ratings, and the reasons that hints and reviews give.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { onBothDatabases } from './support/host.mjs';
import { MATE_IN_ONE, START } from './support/positions.mjs';
import { beat, create } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

test('the grades are listed apart from the ladder, and each gives a move and its candidates', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const [janggi, omok] = (await server.get('/api/games')).games;
  assert.deepEqual([janggi.grades.length, janggi.grades[0], janggi.grades.at(-1), omok.grades], [27, '18k', '9d', []]);
  assert.deepEqual(janggi.ladder, ['beginner', 'novice', 'intermediate', 'advanced', 'master']);
  for (const level of janggi.grades) {
    const ask = async (more) => (await server.search({ level, position: START, seed: 3, ...more })).body;
    const { move, candidates } = await ask({ candidates: true });
    assert.ok(candidates.some((each) => each.move === move));
    assert.ok(Math.abs(candidates.reduce((sum, { chance }) => sum + chance, 0) - 1) < 0.001);
    const again = await ask();
    assert.deepEqual([again.move, again.candidates], [move, undefined]);
  }
  assert.equal((await server.search({ level: 'novice', candidates: true })).body.candidates, undefined);
  const refused = await server.search({ level: '19k' });
  assertRefusal(refused, 400, 'bad-request');
  assert.match(refused.body.message, /hard, 18k to 9d/);
});

test('a grade plays a match, and waits no longer than its clock allows', async (t) => {
  const player = await (await serve(t)).player('사람');
  const seat = await create(player, 'ai', { level: '3k', side: 'han', clock: { main: 5 } });
  assert.equal((await seat.next('started')).players.cho, 'AI (3k)');
  assert.equal((await seat.next('moved')).side, 'cho');
});

test('a hint and a marked mistake say why', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'ai', { position: MATE_IN_ONE });
  await seat.reach(0);
  const { move, explanation } = await seat.ok('hint');
  assert.deepEqual(explanation, { kind: 'mates', line: [move], mate_in: 1, taken: [], given: [], targets: [] });

  const { positions } = (await server.http('POST', '/api/review', { body: { game: 'janggi', moves: ['a4b4', 'a7b7'] } })).body;
  assert.deepEqual(positions.map((each) => each.explanation?.kind), [undefined, 'loses', undefined]);
  assert.deepEqual([positions[1].explanation.line.slice(0, 2), positions[1].explanation.taken[0]], [['a7b7', 'a1a10'], 'r']);
});

onBothDatabases((start) => {
  test("a level is rated by its matches with rated people who took no help, and a void takes one back", async (t) => {
    const [one] = await start(t, { 'admin-socket': 'socket', 'rate-limits': 'off' });
    const admin = (...words) => execFileSync(BINARY, ['admin', '--socket', 'socket', ...words], { cwd: one.folder, env: {}, encoding: 'utf8' });
    const levels = () => JSON.parse(admin('levels', '--json')).levels.map(({ level, rating, verdict }) => [level, rating.games, verdict]);
    const [kim, lee, unrated] = [await one.player('kim'), await one.player('lee'), await one.player('park')];
    await beat(kim, lee);
    const loseTo = async (level, player, help) => {
      const seat = await create(player, 'ai', { level });
      await seat.move('a4b4');
      await seat.reach(2);
      if (help) await seat.ok('takeback', { turn: 2 });
      assert.equal((await seat.resign()).counted, true);
      return seat.match;
    };
    await Promise.all([loseTo('18k', unrated), loseTo('18k', lee, true)]);
    assert.deepEqual(levels(), []);

    const matches = await Promise.all(['18k', '18k', '18k', '5k', 'easy'].map((level) => loseTo(level, kim)));
    assert.deepEqual(levels(), [['5k', 1, 'unsure'], ['easy', 1, null], ['18k', 3, 'too-strong']]);
    assert.match(admin('levels'), /^janggi +18k +3 +1\d{3} +\d+ +too-strong +\d[급단]$/m);
    admin('void', matches[3]);
    assert.deepEqual(levels().map(([level]) => level), ['easy', '18k']);
    admin('ban', 'kim');
    assert.deepEqual(levels(), []);
  });
});
