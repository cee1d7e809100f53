// HTTPS and WSS from the server itself, and new certificates on SIGHUP.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import tls from 'node:tls';

import { makeCertificate } from './support/certificates.mjs';
import { Daeguk, assertRefusal, serve } from './support/daeguk.mjs';
import { beat, create, play, sitDown } from './support/seat.mjs';
import { GRACE_S, eventually, within } from './support/waiting.mjs';

const flagsFor = ({ cert, key }) => ({ 'tls-cert': cert, 'tls-key': key });

async function serveTls(t, settings) {
  const server = new Daeguk(t, settings);
  const files = makeCertificate(server.folder, 'first');
  server.ca = [files.pem];
  return { server: await server.start(flagsFor(files)), files };
}

/** The name on the certificate that a new connection is shown, and the version that it speaks. */
async function shakeHands({ port, ca }, options) {
  const socket = tls.connect({ host: '127.0.0.1', port, ca, ...options });
  await within(once(socket, 'secureConnect'), 'a TLS handshake');
  const agreed = { name: socket.getPeerCertificate().subject.CN, version: socket.getProtocol() };
  socket.destroy();
  return agreed;
}

const errorsOf = (server) => server.log.match(/^\S+ error .*/gm) ?? [];

test('with a certificate and a key, the server speaks HTTPS and WSS', async (t) => {
  const { server } = await serveTls(t);
  assert.equal(server.output, `listening on https://127.0.0.1:${server.port}\n`);
  const [kim, lee] = await server.players(2);
  await beat(kim, lee);
  assert.equal((await server.get('/api/leaderboard')).total, 2);
  // Both of these span several TLS records.
  const body = '[Variant "janggi"]\n\n1. a4b4 *\n\n'.repeat(1000);
  assert.equal((await server.http('POST', '/api/records', { body })).body.games.length, 1000);
  const padded = `{"type":"ping","id":"long"}${' '.repeat(60_000)}`;
  assert.equal((await kim.send(padded, { type: 'ping', id: 'long' })).type, 'ok');
  assert.equal(await lee.close(), 1000);

  assert.deepEqual(await server.stop(), { status: 0, signal: null });
  assert.equal(await kim.closed(), 1001);
});

test('TLS 1.2 and 1.3 are spoken, and nothing older or plainer', async (t) => {
  const { server } = await serveTls(t);
  for (const version of ['TLSv1.2', 'TLSv1.3']) {
    assert.equal((await shakeHands(server, { minVersion: version, maxVersion: version })).version, version);
  }
  const old = { minVersion: 'TLSv1', maxVersion: 'TLSv1.1', ciphers: 'DEFAULT@SECLEVEL=0' };
  await assert.rejects(shakeHands(server, old), { code: 'ERR_SSL_TLSV1_ALERT_PROTOCOL_VERSION' });
  assert.doesNotMatch(await server.raw('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n').catch(String), /"ok"/);
  await server.get('/healthz');
});

test('the whole chain in the file is sent', async (t) => {
  const server = new Daeguk(t);
  const root = makeCertificate(server.folder, 'root');
  const middle = makeCertificate(server.folder, 'middle', { issuer: root });
  const leaf = makeCertificate(server.folder, 'leaf', { issuer: middle });
  appendFileSync(leaf.cert, middle.pem);
  server.ca = root.pem;
  assert.equal((await shakeHands(await server.start(flagsFor(leaf)))).name, 'leaf');
});

test('a file that is lacking, unreadable or mismatched stops the start with the cause', async (t) => {
  const server = new Daeguk(t);
  const { cert, key } = makeCertificate(server.folder, 'first');
  const [other, rsa] = [makeCertificate(server.folder, 'other'), makeCertificate(server.folder, 'rsa', { kind: 'rsa' })];
  const [absent, prose] = ['absent.pem', 'prose.pem'].map((name) => path.join(server.folder, name));
  writeFileSync(prose, 'Dear diary');
  const cases = [
    [{ cert }, /tls-key/],
    [{ key }, /tls-cert/],
    [{ cert: absent, key }, /absent\.pem.*no such file/i],
    [{ cert, key: absent }, /absent\.pem.*no such file/i],
    [{ cert: prose, key }, /prose\.pem/],
    [{ cert, key: prose }, /prose\.pem/],
    [{ cert, key: other.key }, /other\.key/],
    [{ cert, key: rsa.key }, /rsa\.key/], // OpenSSL compares a key, as it loads it, only with a certificate of its kind.
  ];
  for (const [files, log] of cases) {
    await assert.rejects(server.start(flagsFor(files)), { log });
    assert.ok(!existsSync(server.db), 'a failed start left a database');
  }
});

test('SIGHUP loads the files again, keeps the old ones if the new are bad, and drops no connection', async (t) => {
  const { server, files } = await serveTls(t);
  const seats = await sitDown(...(await server.players(2)));
  const [second, third] = ['second', 'third'].map((name) => makeCertificate(server.folder, name));
  server.ca.push(second.pem, third.pem);
  const renew = async ({ cert, key }, name) => {
    copyFileSync(cert, files.cert);
    copyFileSync(key, files.key);
    process.kill(server.pid, 'SIGHUP');
    await eventually('the new certificate', async () => (await shakeHands(server)).name === name);
  };

  await renew(second, 'second');
  await play(seats, 'a4b4');

  const mishaps = [() => copyFileSync(third.cert, files.cert), () => writeFileSync(files.cert, ''), () => rmSync(files.cert)];
  for (const [index, mishap] of mishaps.entries()) {
    mishap();
    process.kill(server.pid, 'SIGHUP');
    assert.match(await eventually('the complaint', () => errorsOf(server)[index]), /first\.(pem|key)/);
    assert.equal((await shakeHands(server)).name, 'second');
  }

  await renew(third, 'third');
  await play(seats, 'a7b7');
});

test('without TLS, SIGHUP does no harm', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'self');
  for (const move of ['a4b4', 'a7b7']) {
    process.kill(server.pid, 'SIGHUP');
    await seat.move(move);
  }
  assert.deepEqual(errorsOf(server), []);
});

test('a TLS handshake that stalls is cut off, and holds up nobody', async (t) => {
  const { server } = await serveTls(t, { 'handshake-timeout': GRACE_S });
  // Nothing at all, and the head of a handshake record that promises 512 bytes.
  const stalled = ['', Buffer.from('1603010200', 'hex')].map((bytes) => server.raw(bytes));
  await server.player();
  await Promise.all(stalled);
  await eventually('their places to be free', async () => (await server.metric('daeguk_connections')) === 2);
});

test('a client past a limit is told so over TLS', async (t) => {
  const { server } = await serveTls(t, { 'connections-per-address': 1, 'max-message-bytes': 1000 });
  const client = await server.connect();
  assertRefusal(await server.connect().catch((refusal) => refusal), 429, 'rate-limited', 'connections-per-address');
  assert.deepEqual([(await client.send(' '.repeat(1001))).code, await client.closed()], ['too-large', 1009]);
});
