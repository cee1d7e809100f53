// The page on a slow connection: its signal bars, and clocks that show what will be charged.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { sitDown } from '../e2e/support/seat.mjs';
import { startTcpProxy } from '../e2e/support/tcp-proxy.mjs';
import { useBrowser } from './support/browser.mjs';
import { installFakeTimers, pauseTimers } from './support/fake-timers.mjs';
import { SocketProxy } from './support/socket-proxy.mjs';
import { load } from './support/source.mjs';

const { lagAdjustment } = await load('client/lag.ts');

test("one's own clock runs ahead by the lag that is not credited, and another's waits for their credit", () => {
  const lagging = { lag_allowance_ms: 585 };
  assert.deepEqual([100, 585, 800].map((rtt) => lagAdjustment(lagging, rtt)), [0, 0, 215]);
  assert.equal(lagAdjustment({}, 20), 20);
  assert.equal(lagAdjustment(lagging, null), -585);
});

describe('lag', () => {
  const visit = useBrowser();

  test('behind a slow network the header shows a poor connection, with its round trip', async (t) => {
    const proxy = await startTcpProxy(t, (await serve(t)).url);
    proxy.delay(350);
    const person = await visit(t, proxy.url);
    await person.sees('.connection-quality.poor');
    const label = await person.page.getByRole('img', { name: 'Very slow connection' }).getAttribute('aria-label');
    assert.ok(Number(/\d+/.exec(label)) >= 695, label);
  });

  test("one's clock counts the lag that is not credited, and stands while the move is on its way", async (t) => {
    const daeguk = await serve(t);
    const [cho, han] = await sitDown(...(await daeguk.players(2)), { clock: { main: 600 } });
    // The page is told of a round trip of 31.5 s, none of which is credited.
    const proxy = new SocketProxy();
    proxy.toPage = (frame, forward) =>
      forward(frame.replace(/"rtt_ms":\d+/, '"rtt_ms":31500').replace(/,"lag_allowance_ms":\d+/, ''));
    const prepare = (page) => Promise.all([proxy.attach(page), installFakeTimers(page)]);
    const person = await visit(t, `${daeguk.url}/match/${cho.match}`, { as: han.client, prepare });
    await person.sees('.connection-quality.poor');
    await cho.move('a4b4');
    await person.mayMove();
    await pauseTimers(person.page);
    const shown = async () => {
      const [minutes, seconds] = (await person.page.locator('.player.bottom .clock b').textContent()).split(':');
      return minutes * 60 + Number(seconds);
    };
    assert.ok((await shown()) <= 600 - 31);

    proxy.toServer = (frame, forward) => frame.includes('"move"') || forward(frame);
    await person.move('a7b7');
    const atTheMove = await shown();
    await person.page.clock.runFor(1400);
    assert.equal(await shown(), atTheMove);
  });
});
