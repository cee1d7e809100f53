// Clocks as a client sees them. The exact arithmetic is tested in C++, where time is injected; every bound here holds
// however slow the machine is.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create, openOnShortClock, sitDown } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

test('two people get the default clock, and other matches none unless asked', async (t) => {
  const player = await (await serve(t)).player();
  const clockOf = async (opponent, options) => {
    const { clock, state } = await (await create(player, opponent, options)).ok('watch');
    assert.equal(state.clocks === null, clock === null);
    return clock;
  };
  assert.deepEqual(await clockOf('friend'), { main: 600, increment: 0, byoyomi: 30, periods: 3 });
  assert.equal(await clockOf('friend', { clock: null }), null);
  assert.equal(await clockOf('ai'), null);
  assert.equal(await clockOf('self'), null);
  assert.deepEqual(await clockOf('ai', { clock: { main: 90.125 } }), {
    main: 90.125,
    increment: 0,
    byoyomi: 0,
    periods: 0,
  });
});

test('a clock that gives no time, or is out of range, is refused', async (t) => {
  const player = await (await serve(t)).player();
  const empty = [{}, { main: 0 }, { main: 0.0001 }, { increment: 5 }, { byoyomi: 30 }, { periods: 3 }];
  const outOfRange = [{ main: -1 }, { main: 86_401 }, { main: 1e300 }, { main: '60' }, { main: 60, increment: -1 }];
  const periods = [101, 1.5, -1].map((count) => ({ byoyomi: 30, periods: count }));
  for (const clock of [...empty, ...outOfRange, ...periods]) {
    await player.refused('bad-request', 'create', { game: 'janggi', opponent: 'friend', clock });
  }
  await create(player, 'friend', { clock: { main: 86_400, increment: 86_400, byoyomi: 86_400, periods: 100 } });
});

test("only the mover's clock runs, and a move earns the increment", async (t) => {
  const server = await serve(t);
  // They answer no pings, so that a slow machine cannot pass for lag.
  const players = await Promise.all(['kim', 'lee'].map((nickname) => server.hello({ nickname }, { autoPong: false })));
  const began = performance.now();
  const [cho, han] = await sitDown(...players, { clock: { main: 600, increment: 100 } });
  const full = { main_ms: 600_000, period_ms: 0, periods: 0 };
  assert.deepEqual(cho.state.clocks, { cho: full, han: full, running: 'cho' });

  await eventually("Cho's clock to run", async () => (await han.ok('watch')).state.clocks.cho.main_ms < 599_950);
  const { clocks } = await cho.move('a4b4');
  const spent = 700_000 - clocks.cho.main_ms;
  assert.ok(spent >= 50 && spent <= performance.now() - began + 2, `charged ${spent} ms`);
  assert.deepEqual([clocks.han, clocks.running], [full, 'han']);
});

test('a move within a byo-yomi period keeps it whole', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'self', {
    clock: { main: 0.01, byoyomi: 100, periods: 2 },
  });
  await eventually('byo-yomi', async () => (await seat.ok('watch')).state.clocks.cho.period_ms < 100_000);
  assert.deepEqual((await seat.move('a4b4')).clocks.cho, { main_ms: 0, period_ms: 100_000, periods: 2 });
});

test('running out of time before both sides have moved aborts the match, once every period is spent', async (t) => {
  const players = await (await serve(t)).players(2);
  const began = performance.now();
  const [cho] = await sitDown(...players, { clock: { main: 0.1, byoyomi: 0.1, periods: 3 } });
  const { winner, reason, counted, state } = await cho.next('ended');
  assert.ok(performance.now() - began >= 398);
  assert.deepEqual([winner, reason, counted], [null, 'aborted', false]);
  assert.deepEqual([state.clocks.cho.main_ms, state.clocks.cho.periods, state.clocks.running], [0, 0, null]);
  await cho.refused('match-over', 'move', { turn: 0, move: 'a4b4' });
});

test('the server ends a match on time by itself, with nobody connected', async (t) => {
  const server = await serve(t, { 'idle-after': 0.05 });
  const players = await server.players(2);
  const seats = await openOnShortClock(...players);
  await Promise.all(players.map((player) => player.close()));

  // The ranking is watched, and not the match, since asking for that might be what ends it.
  await eventually('the loss on time', async () => (await server.get('/api/leaderboard')).total > 0);
  const { result } = await server.get(`/api/matches/${seats[0].match}`);
  assert.deepEqual([result.winner, result.reason, result.counted], ['han', 'timeout', true]);
});

test('a takeback gives no time back', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'self', { clock: { main: 600, increment: 100 } });
  await eventually("Cho's clock to run", async () => (await seat.ok('watch')).state.clocks.cho.main_ms < 599_950);
  const moved = await seat.move('a4b4');
  await seat.ok('takeback', { turn: 1 });
  const { clocks } = (await seat.next('rewound')).state;
  assert.equal(clocks.running, 'cho');
  assert.ok(clocks.cho.main_ms <= moved.clocks.cho.main_ms);
});
