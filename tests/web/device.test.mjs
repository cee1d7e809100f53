// What the page asks of a phone: sound in the last seconds, a screen that stays on, and a place on the home screen.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { useBadNetwork } from './support/bad-network.mjs';
import { useBrowser } from './support/browser.mjs';
import { installFakeTimers, pauseTimers } from './support/fake-timers.mjs';

/** Runs in the page. Audio starts in its own time, and never on a machine with no sound card. */
function recordTones() {
  window.tones = [];
  Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
  window.OscillatorNode = class extends OscillatorNode {
    constructor(audio, options) {
      super(audio, options);
      window.tones.push(options.frequency);
    }
  };
}

/** Runs in the page. A headless browser has no screen to keep on. */
function countWakeLocks() {
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => {
    window.wakeLocks++;
    return { release: async () => void window.wakeLocks-- };
  };
}

describe('the device', () => {
  const { sharedServer, atBoard } = useBadNetwork();
  const visit = useBrowser({ whole: true });

  test('the last ten seconds of byo-yomi are counted over the board, each with a tick', async (t) => {
    const prepare = (page) => Promise.all([installFakeTimers(page), page.addInitScript(recordTones)]);
    const terms = { clock: { byoyomi: 120, periods: 2 } };
    const { person } = await atBoard(t, ['a4b4', 'a7b7'], { terms, prepare });
    const { page } = person;
    await person.tap('e6');
    await pauseTimers(page);
    const counted = new Set();
    const count = () => page.evaluate(() => document.querySelector('.countdown')?.dataset.seconds);
    while (!(await count())) await page.clock.runFor(500);
    for (let seconds = await count(); seconds; seconds = await count()) {
      counted.add(Number(seconds));
      await page.clock.runFor(500);
    }
    assert.deepEqual([...counted], [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    const ticks = (await page.evaluate(() => window.tones)).slice(-10);
    assert.deepEqual(ticks, [...Array(7).fill(1320), ...Array(3).fill(1760)]);
  });

  test('the screen is kept on until the match is over', async (t) => {
    const { person, han } = await atBoard(t, ['a4b4', 'a7b7'], { prepare: (page) => page.addInitScript(countWakeLocks) });
    await person.page.waitForFunction(() => window.wakeLocks === 1);
    await han.resign();
    await person.page.waitForFunction(() => window.wakeLocks === 0);
  });

  test('Chromium finds nothing against installing the site', async (t) => {
    const { page } = await visit(t, (await sharedServer()).url);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    assert.deepEqual([errors, JSON.parse(data).display], [[], 'standalone']);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's profile is a private one.
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = Buffer.from(await (await fetch(new URL(src, page.url()))).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
  });
});
