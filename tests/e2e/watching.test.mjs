// Watching a match, and catching up on one.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { START } from './support/positions.mjs';
import { create, join, play, sitDown, watch } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

test('a watcher is told the match as it stands, then each event', async (t) => {
  const server = await serve(t);
  const seats = await sitDown(...(await server.players(2)), { clock: null });
  await play(seats, 'a4b4');
  const [{ match }] = seats;

  const watcher = await server.hello();
  const { type, id, seq, state, side, presence, ...record } = await watcher.ok('watch', { match });
  const { legal, ...stateWithoutLegal } = seats[0].state;
  assert.deepEqual([seq, side, state], [2, null, stateWithoutLegal]);
  const { ended_at, move_times, player_ids, ...stored } = await server.get(`/api/matches/${match}`);
  assert.deepEqual({ ...record, seq, state: seats[0].state }, stored);
  assert.deepEqual([record.position, record.moves, record.result], [START, ['a4b4'], null]);

  await play(seats, 'a7b7');
  await seats[0].resign();
  const { events } = watcher.feed(match);
  await watcher.until('the end', () => events.length === 2);
  assert.deepEqual([events[0].move, events[1].winner], ['a7b7', 'han']);
});

test('the events sent again are the very ones that were sent live', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'self', { setup: 'choose', clock: { main: 600, increment: 1 } });
  for (const setup of ['bnnb', 'nbnb']) await seat.ok('setup', { setup });
  await seat.move('a4b4', 'a7b7');
  await seat.ok('takeback', { turn: 2 });
  await seat.reach(3);
  await seat.move('i7h7');
  await seat.resign();

  const assertCatchesUp = async (since) => {
    const late = await watch(await server.player(), seat.match, { since });
    await late.next('ended');
    assert.deepEqual(late.events, seat.events.slice(since));
  };
  for (let since = 0; since < seat.events.length; since++) await assertCatchesUp(since);
  await server.restart();
  await assertCatchesUp(0);
});

test('a player who reconnects misses nothing, and plays on', async (t) => {
  const server = await serve(t);
  const [cho, han] = await sitDown(...(await server.players(2)));
  await han.client.close();
  await cho.move('a4b4');

  const back = await watch(await server.again(han.client), han.match, { since: han.feed.seq });
  assert.deepEqual([back.side, (await back.next('moved')).move], ['han', 'a4b4']);
  await play([cho, back], 'a7b7');
});

test('catching up joins the live events with no gap and no repeat', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const [player, ...watchers] = await server.players(7);
  const seat = await create(player, 'self');
  const arrivals = [];
  for (let turn = 0; turn < 300; turn += 2) {
    if (turn % 50 === 0) arrivals.push(watch(watchers.pop(), seat.match, { since: 0 }));
    await Promise.all([seat.ok('move', { turn, move: 'a4b4' }), seat.ok('takeback', { turn: turn + 1 })]);
  }
  await seat.resign();

  for (const late of await Promise.all(arrivals)) {
    await late.next('ended');
    assert.deepEqual(late.events, seat.events);
  }
});

test('watching twice, or watching and joining, brings each event once', async (t) => {
  const [kim, lee] = await (await serve(t)).players(2);
  const cho = await create(kim, 'friend');
  await watch(lee, cho.match);
  await watch(lee, cho.match, { since: 0 });
  const han = await join(lee, cho.match);
  await Promise.all([cho.reach(0), han.reach(0)]);
  await play([cho, han], 'a4b4', 'a7b7');
  assert.equal(han.events.length, 3);
});

test('since cannot be ahead of the match', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'self');
  await seat.ok('watch', { since: 1 });
  await seat.refused('bad-request', 'watch', { since: 2 });
  await seat.move('a4b4');
});

test('after unwatch nothing more is heard', async (t) => {
  const [kim, lee] = await (await serve(t)).players(2);
  const seat = await create(kim, 'self');
  const watcher = await watch(lee, seat.match);
  await watcher.ok('unwatch');
  await seat.move('a4b4');
  await lee.ok('ping');
  assert.deepEqual(watcher.events, []);
});

const inMemory = (server, count) =>
  eventually(`${count} in memory`, async () => (await server.metric('daeguk_matches_in_memory')) === count);

test('a finished match leaves memory, and can still be watched', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'self');
  await inMemory(server, 1);
  await seat.resign();
  await inMemory(server, 0);
  assert.equal((await seat.ok('watch')).state.phase, 'over');
  await inMemory(server, 0);
});

test('an idle match leaves memory, and play goes on as if it had not', async (t) => {
  const server = await serve(t, { 'idle-after': 0.05 });
  const seats = await sitDown(...(await server.players(2)), { clock: null });
  for (const move of ['a4b4', 'a7b7']) {
    await inMemory(server, 0);
    await play(seats, move);
  }
});
