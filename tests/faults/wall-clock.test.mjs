// The wall clock jumps, as when it is set by hand or by NTP. libfaketime moves it, and leaves the monotonic clock alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { FakeClock } from '../e2e/support/faketime.mjs';
import { beat, create, play, sitDown } from '../e2e/support/seat.mjs';

const DAY_S = 86_400;

/** A server, and `jump`, which sets its wall clock so many days from the true time. */
async function serveWithFalseClock(t) {
  const clock = new FakeClock();
  return { server: await serve(t, {}, clock.env), jump: (days) => clock.shift(days * DAY_S) };
}

/** That the jump has reached the server, which dates a new match by it. */
async function assertJumped(player, days) {
  const { created_at: date } = await (await create(player, 'self')).ok('watch');
  assert.ok(Math.abs((Date.parse(date) - Date.now()) / 1000 / DAY_S - days) < 0.1, `the server's date is ${date}`);
}

for (const days of [2, 400, -400]) {
  test(`a jump of ${days} days changes no game clock, and results still count`, async (t) => {
    const { server, jump } = await serveWithFalseClock(t);
    const [kim, lee] = await server.players(2);
    const began = performance.now();
    const seats = await sitDown(kim, lee, { clock: { main: 600 } });
    await play(seats, 'a4b4', 'a7b7');

    jump(days);
    await assertJumped(kim, days);
    await play(seats, 'i4h4', 'i7h7');
    const { cho, han } = seats[0].state.clocks;
    const spent = 1_200_000 - cho.main_ms - han.main_ms;
    assert.ok(spent >= 0 && spent <= performance.now() - began + 4, `the clocks have lost ${spent} ms`);
    assert.ok((await seats[1].resign()).counted);

    jump(0);
    await beat(kim, lee);
    const [first] = (await server.get('/api/leaderboard')).entries;
    assert.deepEqual([first.nickname, first.wins, first.rating.games], [kim.nickname, 2, 2]);
    assert.ok(first.rating.value > 1500 && first.rating.deviation < 350);
  });
}

test('after a jump back, a flag still falls, the AI still moves, and a restart keeps the order of moves', async (t) => {
  const { server, jump } = await serveWithFalseClock(t);
  const players = await server.players(2);
  const practice = await create(players[0], 'ai', { level: 'beginner' });

  jump(2);
  const [cho] = await sitDown(...players, { clock: { main: 1.5 } });
  await Promise.all([practice.move('a4b4'), assertJumped(players[0], 2)]);
  jump(0);
  await cho.next('ended');
  await practice.reach(2);

  await server.restart();
  const { moves } = await server.get(`/api/matches/${practice.match}`);
  assert.deepEqual(moves, ['a4b4', practice.events.at(-1).move]);
});
