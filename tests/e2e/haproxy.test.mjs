// docker/haproxy.cfg, run by a real HAProxy with only its addresses changed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';

import { Daeguk } from './support/daeguk.mjs';
import { freePort } from './support/ports.mjs';
import { Postgres } from './support/postgres.mjs';
import { beat, play, sitDown } from './support/seat.mjs';
import { ROOT } from './support/server.mjs';
import { eventually } from './support/waiting.mjs';

const postgres = new Postgres('--fsync=off');

/** Two servers, and a `proxy` that has the clients of one and HAProxy's log. */
async function clusterBehindHaproxy(t, settings) {
  const servers = await postgres.cluster(t, 2, { 'trusted-proxies': '127.0.0.1', ...settings });
  const port = await freePort();
  let text = readFileSync(path.join(ROOT, 'docker/haproxy.cfg'), 'utf8');
  for (const [from, to] of Object.entries({
    'bind :8080': `bind 127.0.0.1:${port}`,
    'parse-resolv-conf': `nameserver unused 127.0.0.1:${port}`,
    'server-1:8080': `127.0.0.1:${servers[0].port}`,
    'server-2:8080': `127.0.0.1:${servers[1].port}`,
    'maxconn 100000': 'maxconn 100', // A test may not have that many files.
  })) {
    assert.ok(text.includes(from), `the example has no ${from}`);
    text = text.replace(from, to);
  }
  const proxy = Object.assign(new Daeguk(t), { url: `http://127.0.0.1:${port}`, socketUrl: `ws://127.0.0.1:${port}/ws` });
  const file = path.join(proxy.folder, 'haproxy.cfg');
  writeFileSync(file, text);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const haproxy = spawn('haproxy', ['-db', '-f', file], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  t.after(() => haproxy.kill('SIGKILL'));
  haproxy.stderr.on('data', (bytes) => (proxy.log += bytes));
  await eventually('HAProxy to listen', () => {
    assert.equal(haproxy.exitCode, null, proxy.log);
    return proxy.exchange('GET', '/healthz').catch(() => false);
  });
  return { servers, proxy };
}

const untilLogged = (proxy, text) => eventually(`HAProxy to say "${text}"`, () => proxy.log.includes(text));

describe('behind HAProxy', () => {
  before(() => postgres.start());
  after(() => postgres.dispose());

  test('a match is played, each client counts by its own address, and /metrics is hidden', async (t) => {
    const { proxy } = await clusterBehindHaproxy(t, { 'nicknames-per-hour': 1 });
    const claim = (nickname, localAddress) => proxy.hello({ nickname, thin: true }, { localAddress });
    await beat(await claim('first', '127.0.0.2'), await claim('second', '127.0.0.3'));
    // Each server counts for itself, so the third claim from an address is one too many for either.
    const forging = (address) => ({ localAddress: '127.0.0.4', headers: { 'x-forwarded-for': address } });
    for (const last of [1, 2]) await proxy.hello({ nickname: `forger${last}` }, forging(`192.0.2.${last}`));
    await (await proxy.connect(forging('192.0.2.3'))).refused('rate-limited', 'hello', { protocol: 1, nickname: 'third' });
    for (const target of ['/metrics', '//metrics', '/%6detrics']) assert.equal((await proxy.exchange('GET', target)).status, 404);
  });

  test('a full server keeps its players, and newcomers go to the other', async (t) => {
    const { servers, proxy } = await clusterBehindHaproxy(t, { 'max-connections': 8 });
    const seats = await sitDown(await proxy.player(), await proxy.player());
    await eventually('the first server to fill up', async () => {
      await servers[0].connect().catch(() => {});
      return proxy.log.includes('servers/server-1 is DOWN');
    });
    await play(seats, 'a4b4', 'a7b7');
    for (const client of await proxy.players(3)) await client.ok('ping');
  });

  test('players stay connected through a pause of PostgreSQL', async (t) => {
    const { proxy } = await clusterBehindHaproxy(t, { 'send-away-after': 600 });
    const seats = await sitDown(await proxy.player(), await proxy.player());
    await postgres.whilePaused(() => untilLogged(proxy, 'has no server available'));
    await Promise.all([1, 2].map((number) => untilLogged(proxy, `servers/server-${number} is UP`)));
    await play(seats, 'a4b4', 'a7b7');
  });
});
