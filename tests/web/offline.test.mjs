// The page with its server stopped, and across a new release.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { useBrowser } from './support/browser.mjs';
import { onLan } from './support/screens.mjs';
import { SITE } from './support/source.mjs';

const keptPaths = ({ page }) =>
  page.evaluate(async () => (await (await caches.open('daeguk')).keys()).map(({ url }) => new URL(url).pathname));
const keptEngine = async (person) => (await keptPaths(person)).filter((kept) => kept.startsWith('/assets/engine'));

async function start(person, game, { level, side }) {
  await person.page.locator('.header nav a').first().click();
  await person.page.getByRole('link', { name: game, exact: true }).click();
  await person.pick('Level', level);
  await person.pick('Your side', side);
  await person.press('Play offline');
}

/** Scattered stones stop nothing, so the AI gets its five. `between` is called after each of its replies. */
async function loseAtOmok(person, between) {
  const { page } = person;
  while (await page.locator('.board.active, .result').first().evaluate((found) => found.matches('.board'))) {
    const before = await page.locator('.list li').count();
    await page.locator('.cells > :nth-child(3n) > .live:nth-child(3n)').first().click();
    await person.seesMoves(before + 2);
    await between?.(before + 2);
  }
  await person.sees('.result', /You lost.*Five in a row.*Not counted: played offline/);
}

/** The built site as another release would have it: each asset has another name, and the page another title. */
function nextRelease(t) {
  const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-site-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const renamed = (text) => text.replace(/((?:assets\/|chunk-)[\w-]+)-[0-9a-f]{10}\./g, '$1-0000000000.');
  const assets = readdirSync(path.join(SITE, 'assets')).map((name) => `assets/${name}`);
  for (const name of [...assets, 'index.html', 'service-worker.js'].filter((each) => !/\.(gz|br)$/.test(each))) {
    const [from, to] = [path.join(SITE, name), path.join(folder, renamed(name))];
    cpSync(from, to);
    if (/\.(js|html)$/.test(name)) writeFileSync(to, renamed(readFileSync(from, 'utf8')));
  }
  return folder;
}

const isNextRelease = ({ page }) => page.evaluate(() => document.scripts[0].src.includes('-0000000000.'));

describe('offline', () => {
  const visit = useBrowser();

  async function install(t) {
    const daeguk = await serve(t);
    const person = await visit(t, daeguk.url, { serviceWorkers: 'allow' });
    await person.page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.deepEqual(await keptEngine(person), []);
    await person.page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    await eventually('the engine to be kept', async () => (await keptEngine(person)).length === 2);
    // Or the browser's own cache could pass for the service worker's.
    await (await person.page.context().newCDPSession(person.page)).send('Network.clearBrowserCache');
    return { daeguk, person };
  }

  test('an installed page opens with no server, and a whole game against the AI survives a reload', async (t) => {
    const { daeguk, person } = await install(t);
    await daeguk.stop();
    await person.page.reload();
    await start(person, 'Omok', { level: 'Normal', side: 'Black' });
    await person.sees('.status .tag', 'Not counted');
    await loseAtOmok(person, async (moves) => {
      if (moves !== 4) return;
      await person.page.reload();
      await person.seesMoves(4);
    });
    assert.equal(await person.page.evaluate(() => crossOriginIsolated), false);
  });

  test('every game has its AI, with hints and undo', async (t) => {
    const { daeguk, person } = await install(t);
    await daeguk.stop();
    await person.page.reload();
    for (const [game, level] of [['Alkkagi', 'Easy'], ['Reverse chess', 'Easy']]) {
      await start(person, game, { level, side: 'White' });
      await person.seesMoves(1);
    }
    await start(person, 'Janggi', { level: 'Beginner', side: 'Cho' });
    await person.press('Outer elephants');
    await person.move('a4b4');
    await person.seesMoves(2);
    await person.press('Undo');
    await person.seesMoves(0);
    await person.press('Hint');
    await person.sees('.board .arrow');

    await daeguk.start({ listen: `127.0.0.1:${daeguk.port}` });
    await person.move('i4h4');
    await person.seesMoves(2);
    await person.page.locator('.header nav a').first().click();
    await person.press('Show all 3');
    await person.press('Discard: vs AI Beginner');
    await person.confirm('Discard');
    await person.page.waitForFunction(() => document.querySelectorAll('.unfinished li').length === 2);
  });

  test('with no service worker, an open page practises, and has the AI only once it has been fetched', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, `${onLan(daeguk)}/?game=omok`);
    assert.equal(await person.page.evaluate(() => 'serviceWorker' in navigator), false);
    await daeguk.stop();
    await person.pick('Your side', 'Black');
    await person.press('Play offline');
    await person.sawMessage('.toast', 'The AI is not on this device yet');
    await person.pick('Way to play', 'Practice');
    await person.press('Play offline');
    await person.mayMove();

    await daeguk.start({ listen: `127.0.0.1:${daeguk.port}` });
    await person.page.goto(`${onLan(daeguk)}/?game=omok`);
    await person.pick('Way to play', 'vs AI');
    await person.press('Play');
    await person.mayMove();
    const fetched = [/engine-\w+\.wasm/, /engine-worker/].map((name) =>
      person.page.waitForEvent('requestfinished', (request) => name.test(request.url())),
    );
    await person.tap('h8');
    await Promise.all(fetched);
    await daeguk.stop();
    await start(person, 'Omok', { level: 'Easy', side: 'White' });
    await person.seesMoves(1);
  });

  test('a new release is used at once, strands no match, and then takes the old one’s place', async (t) => {
    const { daeguk, person } = await install(t);
    await daeguk.stop();
    await start(person, 'Omok', { level: 'Normal', side: 'Black' });
    await person.mayMove();
    const matchUrl = person.page.url();

    await daeguk.start({ listen: `127.0.0.1:${daeguk.port}`, 'web-root': nextRelease(t) });
    const other = await person.newTab(`${daeguk.url}/guide`);
    assert.ok(await isNextRelease(other));
    await other.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await eventually('the new worker', () => other.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));

    // The server no longer has the old engine, which the old tab now starts for the first time.
    await person.tap('a1');
    await person.seesMoves(2);

    await daeguk.stop();
    await Promise.all([person, other].map(({ page }) => page.goto('about:blank')));
    await eventually('the new release to be the one that is kept', async () => {
      await person.page.goto('about:blank');
      await person.page.goto(matchUrl);
      await person.seesMoves(2);
      return isNextRelease(person);
    });
    await loseAtOmok(person);
    assert.deepEqual((await keptPaths(person)).filter((kept) => !kept.includes('-0000000000.')), ['/api/games']);
  });
});
