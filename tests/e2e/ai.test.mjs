// The AI in a match, as a giver of hints, and over HTTP.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { KINGS_ALMOST_FACING, LEVELS, MATED, MATE_IN_ONE } from './support/positions.mjs';
import { createLongSearch, occupyWorker } from './support/search-pool.mjs';
import { create } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

test('every level answers with a legal move, in a match and over HTTP', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const player = await server.player('사람');
  const answers = LEVELS.map(async (level) => {
    const seat = await create(player, 'ai', { level, side: 'han' });
    const { players, state } = await seat.next('started');
    assert.deepEqual(players, { cho: `AI (${level})`, han: '사람' });
    assert.deepEqual((await server.get(`/api/matches/${seat.match}`)).ai, { side: 'cho', level });

    const { body } = await server.search({ level, position: state.position });
    const { side, move } = await seat.next('moved');
    assert.equal(side, 'cho');
    for (const answer of [move, body.move]) assert.ok(state.legal.includes(answer), `${level}: ${answer}`);
  });
  await Promise.all(answers);
});

test('in a match a beginner takes its time, and its move is not for the player to make', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'ai', { level: 'beginner' });
  const began = performance.now();
  await Promise.all([
    seat.ok('move', { turn: 0, move: 'a4b4' }),
    seat.refused('not-your-turn', 'move', { turn: 1, move: 'a7b7' }),
    seat.refused('not-your-turn', 'hint'),
    seat.reach(2),
  ]);
  assert.ok(performance.now() - began >= 598);
});

// A stall of the machine is charged to the search too, so these two try again. The fault would spoil every try.

test('the AI is charged for its search, and not for the wait before its reply', async (t) => {
  const player = await (await serve(t, { 'rate-limits': 'off' })).player();
  await eventually('a charge below the wait', async () => {
    const seat = await create(player, 'ai', { level: 'beginner', side: 'han', clock: { main: 60 } });
    return (await seat.reach(1)).clocks.cho.main_ms > 60_000 - 600;
  });
});

test('master keeps within a clock that is shorter than its usual thought', async (t) => {
  const player = await (await serve(t)).player();
  await eventually('a move in time', async () => {
    const seat = await create(player, 'ai', { level: 'master', side: 'han', clock: { main: 2 } });
    await player.until('a move or the end', () => seat.events[1]);
    return seat.events[1].type === 'moved';
  });
});

test('the AI mates, and the match ends', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'ai', { side: 'han', position: MATE_IN_ONE });
  const { winner, reason } = await seat.next('ended');
  assert.deepEqual([winner, reason], ['cho', 'checkmate']);
});

test('a takeback against the AI undoes a pair, once there is one and the AI has answered', async (t) => {
  const player = await (await serve(t)).player();
  const seat = await create(player, 'ai', { level: 'novice', side: 'han' });
  const before = await seat.reach(1);
  await seat.refused('nothing-to-take-back', 'takeback', { turn: 1 });

  await Promise.all([
    seat.ok('move', { turn: 1, move: 'a7b7' }),
    seat.refused('not-your-turn', 'takeback', { turn: 2 }),
  ]);
  await seat.reach(3);
  await seat.ok('takeback', { turn: 3 });
  const { plies, state } = await seat.next('rewound');
  assert.deepEqual([plies, state], [2, { ...before, turn: 4 }]);

  await seat.move('i7h7');
  await seat.reach(6);
});

test('a hint is the best move, and plays nothing', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'self', { position: MATE_IN_ONE });
  assert.equal((await seat.ok('hint')).move, 'b1b10');
  assert.equal((await seat.ok('watch')).seq, 1);
});

test('a hint is dropped if its turn passes first', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'self');
  await Promise.all([seat.refused('stale-turn', 'hint'), seat.move('a4b4')]);
  await Promise.all([seat.refused('match-over', 'hint'), seat.resign()]);
});

test('cheap levels do not wait behind master, and a match that ends cancels its search', async (t) => {
  const server = await serve(t, { 'ai-threads': 1, 'rate-limits': 'off' });
  const [patient, hasty] = await server.players(2);
  const masters = [await occupyWorker(server, patient)];
  masters.push(...(await Promise.all(Array.from({ length: 39 }, () => createLongSearch(patient)))));

  await (await create(hasty, 'ai', { level: 'easy', side: 'han' })).reach(1);
  assert.equal((await server.search({ level: 'novice' })).status, 200);
  const answered = () => masters.filter((seat) => seat.state.turn > 0).length;
  assert.ok(answered() < 10, `${answered()} master searches went first`);

  await Promise.all(masters.map((seat) => seat.resign()));
  assert.equal(await server.metric('daeguk_searches_waiting'), 0);
  assert.equal((await server.search({ level: 'master', position: MATE_IN_ONE })).body.move, 'b1b10');
});

test("one player's many matches do not keep the AI from another's", async (t) => {
  const server = await serve(t, { 'ai-threads': 1 });
  const [greedy, modest] = await server.players(2);
  const occupant = await occupyWorker(server, greedy);
  const many = await Promise.all(Array.from({ length: 10 }, () => createLongSearch(greedy)));
  const last = await create(modest, 'ai', { level: 'master', side: 'han', position: MATE_IN_ONE });

  await occupant.resign();
  await last.next('ended');
  assert.ok(many.filter((seat) => seat.state.turn > 0).length < 5);
});

test('below master, the same request and seed give the same move', async (t) => {
  const server = await serve(t);
  const ask = async (level, seed) => (await server.search({ level, seed, moves: ['a4b4'] })).body.move;
  for (const level of LEVELS.filter((name) => name !== 'master')) {
    assert.equal(await ask(level, 7), await ask(level, 7), level);
  }
  const moves = new Set();
  for (let seed = 0; seed < 20; seed++) moves.add(await ask('beginner', seed));
  assert.ok(moves.size > 1);
});

test('a search follows the given rules, position and moves', async (t) => {
  const server = await serve(t);
  const facing = { level: 'intermediate', position: KINGS_ALMOST_FACING, moves: ['e4d4'] };
  assert.match((await server.search(facing)).body.move, /^e9[df]/); // Passing would lose on points.
  assertRefusal(await server.search({ ...facing, rules: 'no-facing' }), 400, 'illegal-move');
});

test('a search that cannot be made is refused with the cause', async (t) => {
  const server = await serve(t);
  const refusals = [
    [{ game: 'chess' }, 400, 'bad-request'],
    [{ game: undefined }, 400, 'bad-request'],
    [{ level: undefined }, 400, 'bad-request'],
    [{ level: 'godlike' }, 400, 'bad-request'],
    [{ rules: 'house' }, 400, 'bad-request'],
    [{ seed: -1 }, 400, 'bad-request'],
    [{ seed: 0.5 }, 400, 'bad-request'],
    [{ moves: 'a4b4' }, 400, 'bad-request'],
    [{ moves: [7] }, 400, 'bad-request'],
    [{ position: '9/9 w' }, 400, 'bad-position'],
    [{ moves: ['a4b4', 'a4b4'] }, 400, 'illegal-move'],
    [{ position: MATED }, 409, 'match-over'],
    [{ position: MATE_IN_ONE, moves: ['b1b10'] }, 409, 'match-over'],
    [{ moves: Array(5).fill('pass') }, 409, 'match-over'],
  ];
  for (const [fields, status, code] of refusals) {
    assertRefusal(await server.search({ level: 'easy', ...fields }), status, code);
  }
  for (const body of ['', '{', '[]', 'game=janggi']) {
    assertRefusal(await server.http('POST', '/api/ai/move', { body }), 400, 'bad-request');
  }
});
