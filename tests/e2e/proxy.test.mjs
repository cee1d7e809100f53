// docker/nginx.conf, run by a real nginx with only its paths and addresses changed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { makeCertificate } from './support/certificates.mjs';
import { serve } from './support/daeguk.mjs';
import { startNginx } from './support/nginx.mjs';
import { freePort } from './support/ports.mjs';
import { beat } from './support/seat.mjs';
import { ROOT } from './support/server.mjs';

const MIB = 2 ** 20;

/** The example, with these changes. */
function configuration(changes) {
  let example = readFileSync(path.join(ROOT, 'docker/nginx.conf'), 'utf8');
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(example.includes(from), `the example has no ${from}`);
    example = example.replace(from, to);
  }
  return example;
}

/** A server whose clients all go through nginx. */
async function serveBehindNginx(t, settings) {
  const server = await serve(t, { 'trusted-proxies': '127.0.0.1', ...settings });
  const { cert, key, pem } = makeCertificate(server.folder, 'proxy');
  const port = await freePort();
  const text = configuration({
    'server 127.0.0.1:8080;': `server 127.0.0.1:${server.port};`,
    'listen 443 ssl;': `listen 127.0.0.1:${port} ssl;`,
    'listen [::]:443 ssl;': '',
    '/etc/ssl/daeguk/fullchain.pem': cert,
    '/etc/ssl/daeguk/privkey.pem': key,
  });
  await startNginx(t, server.folder, text);
  return Object.assign(server, { url: `https://127.0.0.1:${port}`, socketUrl: `wss://127.0.0.1:${port}/ws`, ca: pem });
}

test('through nginx, a match is played and ranked, and the AI answers', async (t) => {
  const server = await serveBehindNginx(t);
  await beat(...(await server.players(2)));
  assert.equal((await server.get('/api/leaderboard')).total, 2);
  assert.equal((await server.search({ level: 'beginner' })).status, 200);
});

test('limits count each client of nginx by its own address, whatever it claims', async (t) => {
  const server = await serveBehindNginx(t, { 'nicknames-per-hour': 1 });
  const claim = async (nickname, localAddress, headers) => {
    const client = await server.connect({ localAddress, headers });
    return (await client.request('hello', { protocol: 1, nickname })).code;
  };
  assert.equal(await claim('first', '127.0.0.2'), undefined);
  assert.equal(await claim('second', '127.0.0.3'), undefined);
  assert.equal(await claim('third', '127.0.0.2', { 'x-forwarded-for': '192.0.2.1' }), 'rate-limited');
});

test('nginx hides /metrics, however it is spelt', async (t) => {
  const server = await serveBehindNginx(t);
  const spellings = ['/metrics', '/metrics?a', '/metrics/', '//metrics', '/%6detrics', '/api/../metrics', '/metrics/..'];
  for (const target of [...spellings, '/metrics#', '/metrics?/..', 'https://127.0.0.1/metrics']) {
    assert.doesNotMatch((await server.exchange('GET', target)).text, /daeguk_connections/, target);
  }
  assert.match(await server.raw('GET /metrics HTTP/1.0\r\n\r\n'), /daeguk_connections/);
});

test('nginx lets through an upload as large as the server takes', async (t) => {
  const server = await serveBehindNginx(t);
  const body = '[Variant "janggi"]\n\n1. a4b4 *\n'.padEnd(16 * MIB);
  const { status, body: answer } = await server.http('POST', '/api/records', { body });
  assert.deepEqual([status, answer.total], [200, 1]);
});
