// A short game in WebKit and in Firefox, online and then with the server stopped, by WebDriver:
//   xvfb-run node tests/web/other-browsers.mjs [FOLDER for screenshots]
// It needs Debian's webkit2gtk-driver and firefox-esr, and geckodriver on the PATH.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { freePort } from '../e2e/support/ports.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { SHORT_MATE } from './support/screens.mjs';

const BROWSERS = {
  webkit: { driver: 'WebKitWebDriver', capabilities: {} },
  firefox: { driver: 'geckodriver', capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } } },
};

async function startSession(t, { driver, capabilities }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: 'ignore' });
  const call = async (method, route, body) => {
    const request = { method, headers: { 'Content-Type': 'application/json' }, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${route}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${route}: ${value?.error} ${value?.message}`);
    return value;
  };
  await eventually(driver, () => call('GET', '/status').catch(() => false));
  const session = await call('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
  const command = (route, body) => call(body ? 'POST' : 'GET', `/session/${session.sessionId}${route}`, body);
  t.after(() => call('DELETE', `/session/${session.sessionId}`).finally(() => child.kill()));
  t.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);

  const run = (script, ...args) => command('/execute/sync', { script, args });
  const find = (selector) => eventually(selector, () => run('return document.querySelector(arguments[0])', selector));
  async function click(selector) {
    const origin = await find(selector);
    await run('arguments[0].scrollIntoView({ block: "nearest" })', origin);
    await eventually('it to take taps', () => run('return arguments[0].getAnimations().length === 0', origin));
    const actions = [
      { type: 'pointerMove', origin, x: 0, y: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await command('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }
  async function move(text) {
    await find('.board.active');
    for (const point of text.match(/[a-i]\d+/g)) await click(`[data-point=${point}]`);
    await find(`.last-move[data-move=${text}]`);
  }
  return { command, run, find, click, move };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays janggi to mate, and plays the AI with the server stopped`, async (t) => {
    const daeguk = await serve(t);
    const { command, run, find, click, move } = await startSession(t, browser);
    const photograph = async (screen) => {
      const png = Buffer.from(await command('/screenshot'), 'base64');
      if (process.argv[2]) writeFileSync(path.join(process.argv[2], `${name}-${screen}.png`), png);
    };
    await command('/url', { url: daeguk.url });
    await click('.modes label:last-of-type');
    await click('.start');
    for (const side of ['han', 'cho']) {
      await find(`.player.to-move[data-side=${side}]`);
      await click('.setups button');
    }
    for (const each of SHORT_MATE) await move(each);
    await find('.result');
    await photograph('result');

    await click('.header nav a');
    await click('.modes label');
    await run('dispatchEvent(new Event("appinstalled"))');
    const kept = 'return caches.open("daeguk").then((cache) => cache.keys()).then((all) => all.map(({ url }) => url))';
    await eventually('the engine', async () => (await run(kept)).filter((url) => url.includes('engine')).length === 2);
    await daeguk.stop();
    await command('/url', { url: daeguk.url }); // WebDriver's refresh would bypass the service worker.
    await find('.new-match .caution');
    await click('.start');
    await click('.setups button');
    await move((await run('return document.querySelector(".player.bottom").dataset.side')) === 'cho' ? 'a4b4' : 'a7b7');
    await find('.list li + li');
    await find('.board.active');
    await photograph('offline');
  });
}
