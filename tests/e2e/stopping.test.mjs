// SIGTERM and SIGINT: the server finishes what it has begun, says so, and exits with 0.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { test } from 'node:test';

import { Disconnected } from './support/client.mjs';
import { assertRefusal, serve } from './support/daeguk.mjs';
import { LONG_SEARCH, runOneQueueOne } from './support/search-pool.mjs';
import { create } from './support/seat.mjs';
import { RawWebSocket, closeFrame, handshake, jsonFrame } from './support/raw-websocket.mjs';

const CLEAN = { status: 0, signal: null };

for (const signal of ['SIGTERM', 'SIGINT']) {
  test(`on ${signal} each WebSocket gets a notice, and then close code 1001`, async (t) => {
    const server = await serve(t);
    const clients = [await server.player(), await server.connect()];
    const ws = await RawWebSocket.open(server.port);

    const stopped = server.stop(signal);
    assert.deepEqual(await ws.untilClose(), { code: 1001, messages: [{ type: 'stopping' }] });
    ws.send(closeFrame(1001));
    assert.equal((await ws.rest()).length, 0);
    for (const client of clients) assert.deepEqual([await client.closed(), client.notices], [1001, [{ type: 'stopping' }]]);
    assert.deepEqual(await stopped, CLEAN);
  });
}

/** Moves and takes back, four requests ahead, until the server will no more. Gives how many were acknowledged. */
async function playUntilStopped(seat, onAcknowledged) {
  let [sent, acknowledged] = [0, 0];
  const sender = async () => {
    for (;;) {
      const turn = sent++;
      const reply = await (turn % 2 === 0 ? seat.request('move', { turn, move: 'a4b4' }) : seat.request('takeback', { turn }));
      if (reply.type !== 'ok') return;
      acknowledged++;
      onAcknowledged();
    }
  };
  for (const { reason } of await Promise.allSettled(Array.from({ length: 4 }, sender))) {
    if (reason && !(reason instanceof Disconnected)) throw reason;
  }
  return acknowledged;
}

test('under load, a move is either stored, acknowledged and announced, or none of these', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const seats = await Promise.all((await server.players(30)).map((player) => create(player, 'self')));
  let stopped;
  let inAll = 0;
  const stopInTime = () => ++inAll === 300 && (stopped = server.stop());
  const counts = await Promise.all(seats.map((seat) => playUntilStopped(seat, stopInTime)));
  assert.deepEqual(await stopped, CLEAN);

  await server.start();
  const watcher = await server.player();
  for (const [index, { client, match, state }] of seats.entries()) {
    const stored = (await watcher.ok('watch', { match })).state;
    assert.deepEqual([stored.turn, state.turn, await client.closed()], [counts[index], counts[index], 1001]);
  }
});

test('a nickname that is stored as the server stops is never left without its token', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const clients = await Promise.all(Array.from({ length: 100 }, () => server.connect()));
  const claims = clients.map((client, index) => client.request('hello', { protocol: 1, nickname: `name${index}` }));
  const settled = Promise.allSettled(claims);
  assert.deepEqual(await server.stop(), CLEAN);
  await settled;

  await server.start();
  await Promise.all(clients.map(({ token }, index) => server.hello({ token, nickname: `name${index}` })));
});

test('a search that is under way over HTTP gets an answer', async (t) => {
  const server = await serve(t, { 'ai-threads': 1 });
  const searches = await runOneQueueOne(server, () => [0, 1].map(() => server.search(LONG_SEARCH)));
  assert.deepEqual(await server.stop(), CLEAN);
  for (const answer of await Promise.all(searches)) assertRefusal(answer, 503, 'unavailable');
});

test('nothing new is taken once it is stopping, and no client can keep it from exiting', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off', 'max-unsent-bytes': 2 ** 26, 'handshake-timeout': 600 });
  const { token } = await server.player();
  const open = () => RawWebSocket.open(server.port, handshake(), { allowHalfOpen: true });
  const [mute, deaf] = await Promise.all([open(), open()]);
  await mute.ask({ type: 'hello', protocol: 1, token });
  const [idle, halfway] = [0, 1].map(() => net.connect(server.port, '127.0.0.1').on('error', () => {}));
  halfway.write('POST /api/records HTTP/1.1\r\nContent-Length: 9\r\n\r\n[');
  // Some 12 MB of replies, which is more than the kernel will hold for it.
  deaf.socket.pause();
  const pings = Array(40_000).fill(jsonFrame({ type: 'ping', id: 'x'.repeat(256) }));
  await new Promise((resolve) => deaf.socket.write(Buffer.concat(pings), resolve));

  const stopped = server.stop();
  assert.deepEqual(await mute.message(), { type: 'stopping' });
  mute.send(jsonFrame({ type: 'create', id: 2, game: 'janggi', opponent: 'self' }));
  await assert.rejects(once(net.connect(server.port, '127.0.0.1'), 'connect'), { code: 'ECONNREFUSED' });
  assert.deepEqual(await stopped, CLEAN);
  for (const socket of [mute.socket, deaf.socket, idle, halfway]) socket.destroy();

  await server.start();
  assert.deepEqual((await server.again({ token })).matches, []);
});
