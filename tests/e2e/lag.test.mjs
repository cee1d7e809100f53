// Lag compensation, behind a proxy that delays. The exact figures are tested in C++, where time is injected, and
// measured by tests/bench/lag.mjs. The bounds here come from times that the test itself observes.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { serve } from './support/daeguk.mjs';
import { laggingPlayer, pongStaller } from './support/lagging.mjs';
import { Postgres } from './support/postgres.mjs';
import { sitDown } from './support/seat.mjs';
import { startTcpProxy } from './support/tcp-proxy.mjs';
import { eventually } from './support/waiting.mjs';

const LONG = { clock: { main: 600 } };
const ROUNDING_MS = 5;
const PAUSE_MS = 2000;

const chargedToHan = ({ clocks }) => 600_000 - clocks.han.main_ms;

/** Han, 250 ms away, replies at once. Only what the exchange took beyond the round trip may be charged. */
async function assertInstantReplyIsCredited([cho, han]) {
  const began = performance.now();
  const replied = han.reach(1).then(() => han.move('a7b7'));
  await cho.move('a4b4');
  const charged = chargedToHan(await cho.reach(2));
  const took = performance.now() - began;
  assert.ok(charged <= took - 500 + ROUNDING_MS, `charged ${charged} ms of ${took}`);
  await replied;
}

async function assertFlagWaits(host, lagging) {
  const [han, cho] = await sitDown(host, lagging, { side: 'han', clock: { byoyomi: 2, periods: 1 } });
  // The first event's clock is full as of a moment that the test cannot see, so it asks for one that it can.
  const asked = performance.now();
  const { clocks } = (await han.ok('watch')).state;
  await han.next('ended');
  if (clocks.cho.period_ms > 0) assert.ok(performance.now() - asked >= clocks.cho.period_ms + 500 - ROUNDING_MS);
  assert.ok((await cho.next('started')).state.clocks.cho.lag_allowance_ms >= 500 - ROUNDING_MS);
}

test('ping reports the round trip that the server measured, and a pong cannot be sent early', async (t) => {
  const server = await serve(t);
  const { rtt_ms } = await (await laggingPlayer(t, server, 250)).ok('ping');
  assert.ok(rtt_ms >= 500 - ROUNDING_MS, `${rtt_ms} ms`);

  const guesser = await server.hello({}, { autoPong: false });
  for (const guess of ['', '0', '1']) guesser.socket.pong(guess);
  assert.equal((await guesser.ok('ping')).rtt_ms, undefined);
});

test('an instant reply is not charged for its round trip', async (t) => {
  const server = await serve(t);
  await assertInstantReplyIsCredited(await sitDown(await server.player(), await laggingPlayer(t, server, 250), LONG));
});

test("a flag waits for the mover's lag", async (t) => {
  const server = await serve(t);
  await assertFlagWaits(await server.player(), await laggingPlayer(t, server, 250));
});

test('a client that stalls its pongs gains at most a second a move', async (t) => {
  const server = await serve(t);
  const [cho, han] = await sitDown(await server.player(), await pongStaller(server, 1500), LONG);
  assert.equal((await cho.move('a4b4')).clocks.han.lag_allowance_ms, 1000);
  await sleep(1600);
  assert.ok(chargedToHan(await han.move('a7b7')) >= 600 - ROUNDING_MS);
});

describe('in a cluster', () => {
  const postgres = new Postgres('--fsync=off');
  before(() => postgres.start());
  after(() => postgres.dispose());

  test("a move carries its connection's lag to the owner, and the flag waits for it", async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [near, far] = [await one.player(), await laggingPlayer(t, two, 250)];
    await assertInstantReplyIsCredited(await sitDown(near, far, LONG));
    await assertFlagWaits(near, far);
  });

  test('lag is still credited after a failover', async (t) => {
    const [one, two, three] = await postgres.cluster(t, 3);
    const host = await one.player();
    const [cho, han] = await sitDown(host, await laggingPlayer(t, two, 250), LONG);
    await one.stop();
    const again = await three.again(host);
    await again.ok('move', { match: cho.match, turn: 0, move: 'a4b4' });
    await han.reach(1);
    await sleep(500);
    // The clock is read a round trip before the move arrives, so only an uncredited move is charged more.
    const asked = performance.now();
    const read = chargedToHan((await again.ok('watch', { match: cho.match })).state);
    const moved = han.move('a7b7');
    const { state } = await again.until('the move', () => again.feed(cho.match).events.at(-1));
    assert.ok(chargedToHan(state) <= read + (performance.now() - asked) - 500 + ROUNDING_MS);
    await moved;
  });

  test('a move that reached another server in time stands, though PostgreSQL paused until after the flag', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const players = [await one.player(), await two.player('lee')];
    // On a machine too slow to make the move in time, it tries again.
    const reply = await eventually('a move that is made in time', async () => {
      const began = performance.now();
      const [han, cho] = await sitDown(...players, { side: 'han', clock: { byoyomi: 1.5, periods: 1 } });
      const [inTime, ...replies] = await postgres.whilePaused(async () => {
        const moved = cho.request('move', { turn: 0, move: 'a4b4' });
        await cho.client.ok('ping');
        const arrivedAfter = performance.now() - began;
        await sleep(PAUSE_MS);
        // This reaches the owner before the move does, and after the deadline.
        const watched = han.request('watch');
        await han.client.ok('ping');
        return [arrivedAfter < 750, moved, watched];
      });
      const [moved] = await Promise.all(replies);
      return inTime && moved;
    });
    assert.equal(reply.type, 'ok', reply.message);
  });

  test("a player is not charged while the bus holds up the opponent's move", async (t) => {
    const [one] = await postgres.cluster(t, 1);
    const proxy = await startTcpProxy(t, one.db);
    const two = await one.another({ db: proxy.url });
    const [cho, han] = await sitDown(await one.player(), await two.player('lee'), LONG);
    proxy.stall();
    await cho.move('a4b4');
    await sleep(PAUSE_MS);
    const resumed = performance.now();
    proxy.resume();
    await han.reach(1);
    const charged = chargedToHan(await han.move('a7b7'));
    assert.ok(charged < performance.now() - resumed + PAUSE_MS / 2, `charged ${charged} ms`);
    await cho.client.notice('clock');
  });
});
