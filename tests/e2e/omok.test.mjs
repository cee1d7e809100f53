// Omok on the same rooms, ranking and AI routes as any game.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create, play, sitDown } from './support/seat.mjs';

const OMOK = { game: 'omok', side: 'black' };

test('a renju match refuses a double three by name, ends with its five, and is ranked apart', async (t) => {
  const server = await serve(t);
  const [black, white] = await server.players(2);
  const seats = await sitDown(black, white, { ...OMOK, rules: 'renju' });
  await play(seats, ...'f8 a1 g8 a3 h9 a5 h10 a7'.split(' '));
  assert.deepEqual(seats[0].state.forbidden, { h8: 'double-three' });
  assert.ok(!seats[0].state.legal.includes('h8'));
  const { message } = await seats[0].refused('illegal-move', 'move', { turn: 8, move: 'h8' });
  assert.match(message, /double three/);

  await play(seats, ...'e8 c1 d8 c3 h8'.split(' '));
  const { winner, reason, five, counted } = await seats[1].next('ended');
  assert.deepEqual([winner, reason, five, counted], ['black', 'five', ['d8', 'e8', 'f8', 'g8', 'h8'], true]);
  const { games } = await server.get(`/api/players/${black.nickname}`);
  assert.deepEqual([games.omok.wins, games.janggi.wins], [1, 0]);
});

test('the last point of the board draws the match', async (t) => {
  const rows = Array.from({ length: 15 }, (_, row) => 'xxoo'.repeat(5).slice(2 * (row % 2)).slice(0, 15));
  const position = `1${rows.join('/').slice(1)} b`;
  const seat = await create(await (await serve(t)).player(), 'self', { ...OMOK, position });
  await seat.move('a15');
  const { winner, reason } = await seat.next('ended');
  assert.deepEqual([winner, reason], [null, 'full-board']);
});

test('every level blocks a four, and no sooner than 280 ms', async (t) => {
  const player = await (await serve(t, { 'rate-limits': 'off' })).player();
  const position = `oxxx11${'/15'.repeat(14)} b`;
  const games = ['beginner', 'easy', 'normal', 'hard', 'expert', 'master'].map(async (level) => {
    const seat = await create(player, 'ai', { ...OMOK, level, position });
    const began = performance.now();
    await seat.move('e15');
    await seat.reach(2);
    assert.equal(seat.events.at(-1).move, 'f15');
    assert.ok(performance.now() - began >= 278);
  });
  await Promise.all(games);
});
