// Clients that never read, trickle, flood or vanish, while two others play. The limits themselves are tested in
// tests/e2e/limits.test.mjs.
import assert from 'node:assert/strict';
import net from 'node:net';
import { test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { create, watch } from '../e2e/support/seat.mjs';
import { GRACE_S, eventually, within } from '../e2e/support/waiting.mjs';
import { OPCODE, RawWebSocket, closeFrame, frame, handshake, jsonFrame } from '../e2e/support/raw-websocket.mjs';
import { bystanders } from './support.mjs';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const closed = (socket) => within(new Promise((resolve) => socket.once('close', resolve)), 'the server to hang up');

/** Waits until the server has only the connections of so many players, and the one that asks. */
const onlyPlayersLeft = (server, count) =>
  eventually('the others to be dropped', async () => (await server.metric('daeguk_connections')) === count + 1);

/** Writes `piece` over and over, as fast as it is taken, up to 64 MiB or the socket's end. */
function flood(socket, piece) {
  const chunk = Buffer.concat(Array(Math.ceil(2 ** 16 / piece.length)).fill(Buffer.from(piece)));
  let left = 2 ** 26 / chunk.length;
  const more = (error) => !error && left-- > 0 && socket.write(chunk, (failure) => setImmediate(more, failure));
  more();
}

test('a client that trickles a request is cut off at the time for the whole of it', async (t) => {
  const server = await serve(t, { 'handshake-timeout': GRACE_S, 'upload-timeout': GRACE_S });
  const { makeMove } = await bystanders(server);
  const post = (target) => `POST ${target} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 60000\r\n\r\n`;
  const openings = ['GET /ws HTTP/1.1\r\nPadding: ', post('/api/ai/move'), post('/api/records')];

  const ends = openings.map((opening) => {
    const socket = net.connect({ port: server.port, host: '127.0.0.1', noDelay: true }).on('error', () => {});
    socket.resume().write(opening);
    const drip = setInterval(() => socket.write('x'), 20);
    return closed(socket).finally(() => clearInterval(drip));
  });
  await makeMove();
  await Promise.all(ends);
  await makeMove();
});

test('a client that stops within a frame holds up nobody, and is dropped', async (t) => {
  const server = await serve(t, { 'ping-after': GRACE_S });
  const { makeMove } = await bystanders(server);
  const whole = jsonFrame({ type: 'ping', id: 'x'.repeat(200) });
  const rawClients = await times(4, () => RawWebSocket.open(server.port));
  // Within the header, the length, the mask and the payload.
  for (const [index, cut] of [1, 3, 6, 100].entries()) rawClients[index].send(whole.subarray(0, cut));
  await makeMove();
  await Promise.all(rawClients.map((ws) => ws.rest()));
  await makeMove();
});

test('a client that pings and never reads, or never finishes closing, is dropped', async (t) => {
  const server = await serve(t, { 'ping-after': GRACE_S, 'handshake-timeout': GRACE_S });
  const { makeMove } = await bystanders(server);
  const open = () => RawWebSocket.open(server.port, handshake(), { allowHalfOpen: true });
  const [deaf, lingering, faulty] = await times(3, open);
  flood(deaf.socket.pause(), frame(OPCODE.ping, 'x'.repeat(125)));
  lingering.send(closeFrame(1000));
  faulty.send(frame(OPCODE.text, '{}', { masked: false }));
  await makeMove();
  await onlyPlayersLeft(server, 2);
  await makeMove();
  for (const { socket } of [deaf, lingering, faulty]) socket.destroy();
});

const FLOODS = {
  requests: jsonFrame({ type: 'ping', id: 1 }),
  'long messages': frame(OPCODE.text, `[${'0,'.repeat(30_000)}0]`),
  pings: frame(OPCODE.ping),
  pongs: frame(OPCODE.pong),
  'empty fragments': frame(OPCODE.continuation, '', { fin: false }),
};
for (const [name, piece] of Object.entries(FLOODS)) {
  test(`a flood of ${name} does not keep others from playing`, async (t) => {
    const server = await serve(t);
    const { makeMove } = await bystanders(server);
    const flooder = await RawWebSocket.open(server.port);
    flooder.socket.removeAllListeners('data').resume();
    if (name === 'empty fragments') flooder.send(frame(OPCODE.text, '', { fin: false }));
    flood(flooder.socket, piece);

    for (let moves = 0; moves < 10; moves++) await makeMove();
    await server.player();
    assert.ok(flooder.socket.bytesWritten < 2 ** 26, 'the others had to wait until the flood was over');
    flooder.socket.resetAndDestroy();
  });
}

test('a flood of connections from one address keeps no other out', async (t) => {
  const server = await serve(t, { 'connections-per-address': 10, 'max-connections': 20 });
  const { makeMove } = await bystanders(server);
  const crowd = await times(100, () => RawWebSocket.open(server.port, handshake(), { localAddress: '127.0.0.2' }));
  assert.equal(crowd.filter(({ status }) => status === 101).length, 10);
  await makeMove();
  await server.player();
  for (const { socket } of crowd) socket.destroy();
  await onlyPlayersLeft(server, 3);
});

test('clients that reset their connections with requests under way leave nothing behind', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const { seats, makeMove } = await bystanders(server);
  const player = await server.player();
  const { match } = await create(player, 'self');
  const requests = [
    { type: 'watch', match: seats[0].match, since: 0 },
    { type: 'watch', match },
    { type: 'lobby', game: 'janggi' },
    { type: 'hint', match },
    { type: 'seek', game: 'janggi' },
  ];

  await times(40, async (index) => {
    const ws = await RawWebSocket.open(server.port);
    const hello = { type: 'hello', protocol: 1, token: player.token };
    ws.send(...[hello, ...requests].map((request, id) => jsonFrame({ ...request, id })));
    for (let replies = 0; replies < index % 5; replies++) assert.notEqual((await ws.message()).code, 'bad-request');
    ws.socket.resetAndDestroy();
  });
  await makeMove();
  await onlyPlayersLeft(server, 3);
  assert.equal(await server.metric('daeguk_searches_waiting'), 0);
});

test('a player who vanishes without closing is seen to be gone, and may come back to the match', async (t) => {
  const server = await serve(t, { 'ping-after': GRACE_S });
  const { makeMove } = await bystanders(server);
  const { seats } = await bystanders(server);
  const [stayer, vanisher] = seats;
  vanisher.client.socket.pause();

  await stayer.move('h8');
  await stayer.client.notice('presence', (notice) => notice.connected[vanisher.side] === false);
  await makeMove();
  const back = await watch(await server.again(vanisher.client), vanisher.match, { since: vanisher.feed.seq });
  assert.equal((await back.next('moved')).move, 'h8');
  await back.move('h9');
});
