// The log's two formats: what goes into it, and what never does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { beat, create } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

const PARSERS = {
  text: (line) => /^(?<time>\S+) (?<level>\w+) (?<message>.*)$/.exec(line)?.groups ?? assert.fail(`a broken line: ${line}`),
  json: JSON.parse,
};

/** Stops the server, and gives its log's entries, each of which must be one whole line with no control character. */
async function entriesOf(server, format) {
  await server.stop();
  assert.ok(server.log.endsWith('\n'));
  return server.log
    .slice(0, -1)
    .split('\n')
    .map((line) => {
      assert.doesNotMatch(line, /[\p{Cc}\u2028\u2029\ufffd]/u); // The last stands for a byte that was not UTF-8.
      const { time, level, message } = PARSERS[format](line);
      assert.match(time, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
      assert.ok(Math.abs(Date.parse(time) - Date.now()) < 600_000, `${time} is not the time in UTC`);
      assert.match(level, /^(debug|info|warn|warning|error)$/);
      assert.equal(typeof message, 'string');
      return { level, message };
    });
}

for (const format of Object.keys(PARSERS)) {
  const serveLogging = (t, level) => serve(t, { 'log-format': format, 'log-level': level }, { TZ: 'Asia/Seoul' });

  test(`as ${format}, connections and refusals are logged at debug, and only then`, async (t) => {
    for (const level of ['debug', 'info']) {
      const server = await serveLogging(t, level);
      await (await server.connect({ localAddress: '127.0.0.2' })).refused('hello-first', 'watch', { match: 'abcdefgh' });
      await server.exchange('GET', '/api/nothing');

      const entries = await entriesOf(server, format);
      for (const sign of ['127.0.0.2', 'hello-first', 'not-found']) {
        const levels = entries.filter(({ message }) => message.includes(sign)).map((entry) => entry.level);
        assert.deepEqual([...new Set(levels)], level === 'debug' ? ['debug'] : [], sign);
      }
      assert.ok(entries.some(({ message }) => message.includes(server.db)));
    }
  });

  test(`as ${format}, a client's text cannot break a line or forge one`, async (t) => {
    const server = await serveLogging(t, 'debug');
    const text = '\r\n"}\\\u001b[2J\u0000\u0085\u2028{} %s\n2020-01-01T00:00:00.000Z error forged';
    const seat = await create(await server.player(), 'self');
    await seat.client.request(text);
    await seat.request('move', { turn: 0, move: text });
    await seat.client.request('watch', { match: text });
    await seat.client.request('create', { game: 'janggi', opponent: 'self', position: text });
    await (await server.connect()).request('hello', { protocol: 1, nickname: text });
    await server.exchange('GET', `/api/players/${encodeURIComponent(text)}`);
    await server.exchange('GET', `/api/leaderboard?game=%ff%0a${encodeURIComponent(text)}`);
    await server.raw(Buffer.from('GET /\xff\xed HTTP/1.0\r\nX-Forwarded-For: \xff"\r\n\r\n', 'latin1'));
    await entriesOf(server, format);
  });
}

test('no token or recovery code is logged, even one that is sent in the wrong place', async (t) => {
  const server = await serve(t, { 'log-level': 'debug' });
  const [kim, lee] = await server.players(2);
  await beat(kim, lee);
  const { code } = await kim.ok('recovery-code');
  const recovered = await server.hello({ recovery_code: code });
  await server.again(lee);

  const stranger = await server.connect();
  for (const secret of [lee.token, code]) {
    const misplaced = [{ token: `${secret} ` }, { token: [secret] }, { recovery_code: `${secret}0` }, { nickname: secret }];
    for (const fields of misplaced) await stranger.request('hello', { protocol: 1, ...fields });
    await stranger.send(`{"type":"hello","token":"${secret}"`);
    await kim.request('watch', { match: secret });
    await server.exchange('GET', `/api/players/${secret}?token=${secret}`, { headers: { authorization: secret } });
  }
  const reset = String(execFileSync(BINARY, ['admin', '--db', server.db, 'reset-token', lee.nickname]));
  const issued = reset.match(/\w{32}|(\w{4}-){4}\w{4}/g);
  assert.equal(issued.length, 2);

  await server.stop();
  // A message may quote only the start of what it was given.
  for (const secret of [kim.token, lee.token, recovered.token, code, ...issued]) {
    assert.ok(!server.log.includes(secret.slice(0, 12)), `${secret} is in the log:\n${server.log}`);
  }
});

test('a fault at the start is logged in the format that was asked for', async (t) => {
  const { status, log } = await serve(t, { 'log-format': 'json', db: '/nowhere/a "new"\n.db' }).catch((failure) => failure);
  const { level, message } = JSON.parse(log);
  assert.deepEqual([status, level], [1, 'error']);
  assert.match(message, /cannot use the database \/nowhere/);
  await assert.rejects(serve(t, { 'log-format': 'xml' }), { log: /log-format.*text.*json/ });
});
