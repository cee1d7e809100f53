// The page inside a host site, as examples/host-site has it: under a path, behind nginx, and in a frame.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';

import { Daeguk, serve } from '../e2e/support/daeguk.mjs';
import { API_KEY, caller, HOST_SECRET, HOST_SETTINGS, jwt, seating, WEBHOOK_SECRET } from '../e2e/support/host.mjs';
import { startNginx } from '../e2e/support/nginx.mjs';
import { freePort } from '../e2e/support/ports.mjs';
import { ROOT } from '../e2e/support/server.mjs';
import { eventually, within } from '../e2e/support/waiting.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';

const EXAMPLE = path.join(ROOT, 'examples', 'host-site');

async function startExample(t) {
  const [sitePort, port] = [await freePort(), await freePort()];
  const env = { DAEGUK_HOST_SECRET: HOST_SECRET, DAEGUK_API_KEY: API_KEY, DAEGUK_WEBHOOK_SECRET: WEBHOOK_SECRET };
  const mounted = { 'base-path': '/janggi', 'frame-ancestors': 'self', 'anonymous-nicknames': 'off' };
  const daeguk = await serve(t, { ...mounted, 'webhook-url': `http://127.0.0.1:${sitePort}/webhook` }, env);
  const site = spawn(process.execPath, [path.join(EXAMPLE, 'site.mjs')], { env: { ...env, PORT: sitePort, DAEGUK_URL: daeguk.url } });
  t.after(() => site.kill());
  await within(once(site.stdout, 'data'), 'the site to listen');
  const ports = { 8000: port, 3000: sitePort, 8080: daeguk.port };
  const conf = readFileSync(path.join(EXAMPLE, 'nginx.conf'), 'utf8').replace(/:(\d{4})\b/g, (_, usual) => `:${ports[usual]}`);
  await startNginx(t, daeguk.folder, conf);
  return `http://127.0.0.1:${port}`;
}

describe('a host site', () => {
  const visit = useBrowser();

  test('the example signs two users in, frames their board, and is told the result', async (t) => {
    const url = await startExample(t);
    const enter = async (user, options) => {
      const { page } = await visit(t, `${url}/janggi/guide`, options);
      await page.goto(`${url}/play?user=${user}`);
      return { page, board: page.frameLocator('iframe') };
    };
    const [cho, han] = [await enter(1), await enter(2, PHONE)];
    for (const [{ board }, ...points] of [[cho, 'a4', 'b4'], [han, 'a7', 'b7']]) {
      await board.locator('.board.active').waitFor();
      for (const point of points) await board.locator(`[data-point=${point}]`).click({ force: true });
    }
    assert.equal(await han.board.locator('.header').count(), 0);
    assert.match(han.page.frames()[1].url(), /\/janggi\/embed\/match\/\w+$/);
    await cho.board.locator('.board.active').waitFor();
    await han.board.getByRole('button', { name: 'Resign', exact: true }).click();
    await han.board.getByRole('dialog').getByRole('button', { name: 'Resign', exact: true }).click();
    await cho.page.locator('#result', { hasText: 'You won' }).waitFor();

    await eventually('the webhook', async () => (await (await fetch(url)).text()).includes('달빛 won (resign)'));
    await cho.page.goto(url);
    await cho.page.frameLocator('iframe').locator('.standings .mine', { hasText: '달빛' }).waitFor();
  });

  test('the whole page works under its path and name, and goes to a match that the site makes', async (t) => {
    const daeguk = new Daeguk(t, { ...HOST_SETTINGS, 'base-path': '/janggi', 'site-name': '<한빛> 기원' });
    const style = path.join(daeguk.folder, 'own.css');
    writeFileSync(style, ':root { --accent: rgb(1, 2, 3) }');
    await daeguk.start({ 'site-css': style, 'site-logo': path.join(ROOT, 'web/src/icons/icon-192.png') });
    const person = await visit(t, `${daeguk.url}/janggi/#jwt=${jwt({ sub: 'kim', name: 'kim' })}`, { serviceWorkers: 'allow' });
    const { page } = person;
    await person.sees('.nickname a', 'kim');
    assert.deepEqual([page.url(), await page.locator('.nickname button').count()], [`${daeguk.url}/janggi/`, 0]);
    await person.sees('.brand', '<한빛> 기원');
    await page.waitForFunction(() => document.querySelector('.brand img').naturalWidth === 192 && document.title.endsWith('<한빛> 기원'));
    assert.equal(await page.locator('.start').evaluate((button) => getComputedStyle(button).backgroundColor), 'rgb(1, 2, 3)');
    await page.getByRole('link', { name: 'Ranking' }).click();
    await page.waitForURL('**/janggi/ranking');

    const { match } = await caller(daeguk, API_KEY).post('/api/host/matches', seating('r1'));
    await page.waitForURL(`**/janggi/match/${match}`);
    await person.move('a4b4');
    await page.goBack();
    await person.sees('h1', 'Ranking');

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await daeguk.stop();
    await page.goto(`${daeguk.url}/janggi/guide`);
    await person.sees('.lesson');
  });

  test('a visitor with an old link, or with none, is told to sign in at the site', async (t) => {
    const daeguk = await serve(t, { ...HOST_SETTINGS, 'anonymous-nicknames': 'off' });
    const person = await visit(t, `${daeguk.url}/#jwt=${jwt({ sub: 'kim', name: 'kim', exp: 1 })}`);
    await person.sawMessage('.toast', 'no longer good');
    await person.page.locator('.start').click();
    await person.sawMessage('.toast', 'sign in on the site');
  });
});
