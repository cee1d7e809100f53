// Alkkagi through the server: what its physics asks of matches, clocks, the AI and the ranking.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create, play, sitDown, watch } from './support/seat.mjs';

const FIVES = { game: 'alkkagi', rules: '5', side: 'black' };

/** Each side drives its own stones off the board, until a stone each is left. */
const THROWN_AWAY = [0, 1, 3, 4].flatMap((stone) => [`${stone}:0,-26000`, `${stone}:0,26000`]);

async function recordOf(server, game, nickname) {
  const { entries } = await server.get(`/api/leaderboard?game=${game}`);
  const entry = entries.find((row) => row.nickname === nickname);
  return entry && [entry.wins, entry.losses, entry.draws];
}

test('a match survives a kill to the last digit, and its knockout counts in a ranking of its own', async (t) => {
  const server = await serve(t);
  const players = await server.players(2);
  const seats = await sitDown(...players, FIVES);
  assert.deepEqual(seats[0].state.stones[6], { side: 'white', number: 1, x: 325, y: 800 });
  assert.equal(seats[0].state.legal, undefined);
  await seats[0].refused('illegal-move', 'move', { turn: 0, move: '2:1,26000' });
  await play(seats, ...THROWN_AWAY, '2:1234,5678');
  await seats[1].refused('illegal-move', 'move', { turn: 9, move: '0:0,500' });

  await server.kill();
  await server.restart();
  const white = await watch(await server.again(players[1]), seats[0].match);
  assert.equal(white.state.position, seats[0].state.position);
  await white.move('2:0,26000');
  const { winner, reason, counted, score } = await white.next('ended');
  assert.deepEqual([winner, reason, counted, score], ['black', 'knockout', true, { black: 1, white: 0 }]);
  assert.deepEqual(await recordOf(server, 'alkkagi', players[0].nickname), [1, 0, 0]);
  assert.equal(await recordOf(server, 'janggi', players[0].nickname), undefined);
});

test('a shot that empties both sides is a draw, which the ranking counts for both', async (t) => {
  const server = await serve(t);
  const players = await server.players(2);
  const seats = await sitDown(...players, FIVES);
  await play(seats, ...THROWN_AWAY, '2:-1700,20000', '2:0,7500', '2:0,26000');
  const { winner, reason, counted } = await seats[0].next('ended');
  assert.deepEqual([winner, reason, counted], [null, 'knockout', true]);
  for (const { nickname } of players) assert.deepEqual(await recordOf(server, 'alkkagi', nickname), [0, 0, 1]);
});

test('no clock runs while stones move', async (t) => {
  const seats = await sitDown(...(await (await serve(t)).players(2)), { ...FIVES, clock: { main: 60 } });
  await play(seats, '2:0,26000');
  const { settles_ms, state } = await seats[1].next('moved');
  assert.ok(settles_ms > 1200);
  assert.deepEqual([state.clocks.running, state.clocks.white.main_ms], ['white', 60_000]);
  assert.ok(state.clocks.held_ms > 0 && state.clocks.held_ms <= settles_ms);
});

test('the AI waits for the stones to rest and 650 ms more, and a hint and a takeback follow', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'ai', { ...FIVES, level: 'easy' });
  const start = (await seat.reach(0)).position;
  const began = performance.now();
  await seat.move('2:0,5000');
  const { settles_ms } = await seat.next('moved');
  await seat.reach(2);
  assert.ok(performance.now() - began >= settles_ms + 648);

  assert.match((await seat.ok('hint')).move, /^[0-4]:-?\d+,-?\d+$/);
  await seat.ok('takeback', { turn: 2 });
  assert.equal((await seat.next('rewound')).state.position, start);
});

test('every level answers over HTTP with one of the stones that it has left', async (t) => {
  const server = await serve(t);
  const position = '500,300;-;-;-;-/-;-;-;500,700;- w 7';
  for (const level of ['easy', 'normal', 'hard', 'master']) {
    assert.match((await server.search({ game: 'alkkagi', rules: '5', level, position })).body.move, /^3:/);
  }
});
