// The edge cases of RFC 6455, from a client on a bare socket. The numbers are its sections.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { OPCODE, RawWebSocket, closeFrame, frame, handshake, jsonFrame } from './support/raw-websocket.mjs';

const { continuation, text, binary, close, ping, pong } = OPCODE;
const MORE = { fin: false };
const PING = '{"type":"ping","id":1}';
const OK = { type: 'ok', id: 1 };

const bytes = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
const pingWithId = (id) => Buffer.concat(['{"type":"ping","id":"', id, '"}'].map((part) => Buffer.from(part)));

async function connect(server, opening) {
  const ws = await RawWebSocket.open(server.port, opening);
  assert.equal(ws.status, 101);
  return ws;
}

async function assertPong(ws, payload) {
  assert.deepEqual(await ws.frame(), { opcode: pong, payload: Buffer.from(payload) });
}

/** Each case is a subtest, and its frames must get a close frame with `code`, and nothing else. */
async function assertFailed(t, code, cases) {
  const server = await serve(t);
  for (const [name, frames] of Object.entries(cases)) {
    await t.test(name, async () => {
      const ws = await connect(server);
      // 7.1.7: nothing after the fault is processed, so this `ping` gets no reply.
      ws.send(...[frames].flat(), frame(text, PING));
      assert.deepEqual(await ws.untilClose(), { code, messages: [] });
      assert.equal((await ws.rest()).length, 0);
    });
  }
  assert.deepEqual(await (await connect(server)).ask({ type: 'ping' }), OK);
}

test("4.2.2: the RFC's own key gets its answer, and no extension or subprotocol is agreed", async (t) => {
  const offers = { 'Sec-WebSocket-Extensions': 'permessage-deflate', 'Sec-WebSocket-Protocol': 'chat, superchat' };
  const { headers } = await connect(await serve(t), handshake(offers));
  assert.equal(headers['sec-websocket-accept'], 's3pPLMBiTxaQ9kYGzzhZRbK+xOo=');
  assert.match(`${headers.upgrade} ${headers.connection}`, /^websocket upgrade$/i);
  assert.deepEqual([headers['sec-websocket-extensions'], headers['sec-websocket-protocol']], [undefined, undefined]);
});

test('4.2.1: case does not matter in a handshake, nor do other tokens or a query', async (t) => {
  const server = await serve(t);
  const openings = [
    handshake({ Upgrade: 'WebSocket', Connection: 'keep-alive, UPGRADE' }),
    handshake().replace(/^[\w-]+:/gm, (name) => name.toLowerCase()),
    handshake({}, 'GET /ws?from=home HTTP/1.1'),
  ];
  for (const opening of openings) assert.deepEqual(await (await connect(server, opening)).ask({ type: 'ping' }), OK);
});

test('4.2.1: a faulty handshake gets an HTTP error', async (t) => {
  const server = await serve(t);
  const cases = {
    'not GET': [405, handshake({}, 'POST /ws HTTP/1.1')],
    'HTTP/1.0': [400, handshake({}, 'GET /ws HTTP/1.0')],
    'another resource': [404, handshake({}, 'GET /ws/chat HTTP/1.1')],
    'no Host': [400, handshake({ Host: undefined })],
    'no Upgrade': [400, handshake({ Upgrade: undefined })],
    'an upgrade to something else': [400, handshake({ Upgrade: 'h2c' })],
    'no Upgrade in Connection': [400, handshake({ Connection: 'keep-alive' })],
    'no key': [400, handshake({ 'Sec-WebSocket-Key': undefined })],
    'a long key': [400, handshake({ 'Sec-WebSocket-Key': Buffer.alloc(32).toString('base64') })],
    'a short key': [400, handshake({ 'Sec-WebSocket-Key': Buffer.alloc(8).toString('base64') })],
    'a key that is not base64': [400, handshake({ 'Sec-WebSocket-Key': '!'.repeat(24) })],
    'no version': [400, handshake({ 'Sec-WebSocket-Version': undefined })],
  };
  for (const [name, [expected, opening]] of Object.entries(cases)) {
    await t.test(name, async () => {
      const { status, socket } = await RawWebSocket.open(server.port, opening);
      socket.destroy();
      assert.equal(status, expected);
    });
  }
});

test('4.4: another version is told which one is spoken', async (t) => {
  const { port } = await serve(t);
  const { status, headers, socket } = await RawWebSocket.open(port, handshake({ 'Sec-WebSocket-Version': 25 }));
  socket.destroy();
  assert.deepEqual([status, headers['sec-websocket-version']], [426, '13']);
});

test('5.2: lengths are read and written on both sides of each boundary', async (t) => {
  const ws = await connect(await serve(t, { 'max-message-bytes': 100_000 }));
  for (const length of [125, 126, 127, 65_535, 65_536]) {
    ws.send(frame(text, PING.padEnd(length)));
    assert.deepEqual(await ws.message(), OK);
  }
  // Replies of 116 to 135 bytes.
  for (let length = 95; length < 115; length++) {
    const id = 'x'.repeat(length);
    assert.deepEqual(await ws.ask({ type: 'ping', id }), { type: 'ok', id });
  }
  ws.send(frame(text));
  assert.equal((await ws.message()).code, 'bad-request');
});

test('5.2: frames are found however TCP cuts or joins them', async (t) => {
  const server = await serve(t);
  const [ws, other] = [await connect(server), await connect(server)];
  const ids = Array.from({ length: 400 }, (_, index) => `${index}`.padEnd(index % 200, '.'));
  ws.send(...ids.map((id) => jsonFrame({ type: 'ping', id })));
  for (const id of ids) assert.deepEqual(await ws.message(), { type: 'ok', id });

  for (const byte of Buffer.concat([frame(ping, 'hi'), frame(text, PING.padEnd(126))])) {
    ws.send([byte]);
    await other.ask({ type: 'ping' }); // By its reply, the server has had that byte alone.
  }
  await assertPong(ws, 'hi');
  assert.deepEqual(await ws.message(), OK);
});

test('5.4: fragments of any size are joined, with control frames answered between them', async (t) => {
  const ws = await connect(await serve(t));
  ws.send(frame(text, '', MORE), frame(continuation, PING.slice(0, 9), MORE), frame(ping, 'between'));
  await assertPong(ws, 'between');
  ws.send(frame(pong), frame(continuation, '', MORE), frame(continuation, PING.slice(9), MORE), frame(continuation));
  assert.deepEqual(await ws.message(), OK);

  ws.send(frame(binary, PING.slice(0, 9), MORE), frame(continuation, PING.slice(9)));
  assert.match((await ws.message()).message, /binary/);
  assert.deepEqual(await ws.ask({ type: 'ping' }), OK);
});

test('5.5.3: a pong repeats the ping, and one that nobody asked for gets no answer', async (t) => {
  const ws = await connect(await serve(t));
  for (const payload of ['', bytes('00 ff fe c0'), 'x'.repeat(125)]) {
    ws.send(frame(pong, 'unasked'), frame(ping, payload));
    await assertPong(ws, payload);
  }
});

test('5.6: a fragment may end within a character, and only text need be UTF-8', async (t) => {
  const ws = await connect(await serve(t));
  const id = '\u0080\u07ff\u0800한\ud7ff\ue000\uffff\u{10000}\u{10ffff}';
  const fragments = [...pingWithId(id)].map((byte) => frame(continuation, [byte], MORE));
  ws.send(frame(text, '', MORE), ...fragments, frame(continuation));
  assert.deepEqual(await ws.message(), { type: 'ok', id });
  ws.send(frame(binary, bytes('ff')));
  assert.equal((await ws.message()).code, 'bad-request');
});

test('8.1: text that is not UTF-8 fails the connection with 1007', (t) => {
  const holding = (hex) => frame(text, pingWithId(bytes(hex)));
  return assertFailed(t, 1007, {
    'a lone continuation byte': holding('80'),
    'a byte that is never used': holding('ff'),
    'a character that is cut short': holding('ed 95'),
    'two bytes where one would do': holding('c0 af'),
    'three bytes where two would do': holding('e0 9f bf'),
    'four bytes where three would do': holding('f0 8f bf bf'),
    'a surrogate': holding('ed a0 80'),
    'past U+10FFFF': holding('f4 90 80 80'),
    'a message that ends within a character': frame(text, bytes('22 ed 95')),
    'the same, with an empty last fragment': [frame(text, bytes('22 ed 95'), MORE), frame(continuation)],
    'a fault across two fragments': [frame(text, bytes('22 ed'), MORE), frame(continuation, bytes('a0 80 22'))],
  });
});

test('5.1 to 5.5: a faulty frame fails the connection with 1002', (t) => {
  const each = (values, name, make) => Object.fromEntries(values.map((value) => [`${name} ${value}`, make(value)]));
  return assertFailed(t, 1002, {
    'no mask': frame(text, PING, { masked: false }),
    'a ping with no mask': frame(ping, '', { masked: false }),
    ...each([1, 2, 4], 'text with reserved bits', (reserved) => frame(text, PING, { reserved })),
    'a ping with a reserved bit': frame(ping, '', { reserved: 4 }),
    ...each([3, 4, 5, 6, 7, 11, 12, 13, 14, 15], 'opcode', (opcode) => frame(opcode)),
    'a length in 2 bytes that needs none': frame(text, PING.padEnd(125), { width: 2 }),
    'a length in 8 bytes that needs 2': frame(text, PING.padEnd(126), { width: 8 }),
    'a continuation of nothing': frame(continuation, PING),
    'a message within another': [frame(text, '{', MORE), frame(text, PING)],
    ...each([close, ping, pong], 'a fragment with opcode', (opcode) => frame(opcode, '', MORE)),
    ...each([ping, pong], '126 bytes with opcode', (opcode) => frame(opcode, 'x'.repeat(126))),
    'a close frame of 126 bytes': closeFrame(1000, 'x'.repeat(124)),
    'a close frame of 1 byte': frame(close, [3]),
    ...each([0, 999, 1004, 1005, 1006, 1015, 1016, 2999], 'close code', (code) => closeFrame(code)),
  });
});

test('5.5.1: a reason for closing must be UTF-8', async (t) => {
  const ws = await connect(await serve(t));
  ws.send(closeFrame(1000, bytes('ed a0 80')));
  assert.ok([1002, 1007].includes((await ws.untilClose()).code)); // The RFC names neither.
});

test('7.4.1: a message past the limit gets 1009, whatever its frames claim', async (t) => {
  const server = await serve(t, { 'max-message-bytes': 1000 });
  const cases = [
    [frame(text, ' '.repeat(1000), MORE), frame(continuation, ' ', MORE)],
    [frame(text, ' '.repeat(1001), { length: 2n ** 63n - 1n })],
  ];
  for (const frames of cases) {
    const ws = await connect(server);
    ws.send(...frames);
    const { code, messages } = await ws.untilClose();
    ws.socket.destroy();
    assert.deepEqual([code, messages.map((message) => message.code)], [1009, ['too-large']]);
  }

  // 5.2 forbids a length with its top bit set, so this one is both too large and a protocol error.
  const ws = await connect(server);
  ws.send(frame(text, ' '.repeat(1001), { length: 2n ** 64n - 1n }));
  assert.ok([1002, 1009].includes((await ws.untilClose()).code));
  ws.socket.destroy();
});

test('5.5.1: a close frame gets one back, and then the server ends the connection with nothing more', async (t) => {
  const server = await serve(t);
  const codes = [1000, 1001, 1002, 1003, 1007, 1008, 1009, 1010, 1011, 3000, 3999, 4000, 4999];
  const cases = [
    ...codes.map((code) => [[closeFrame(code)], [code]]),
    [[closeFrame(1000, '한'.repeat(41))], [1000]],
    [[frame(text, '{', MORE), closeFrame(1000)], [1000]],
    [[frame(close)], [undefined, 1000]],
  ];
  for (const [frames, echoes] of cases) {
    const ws = await connect(server);
    ws.send(...frames, frame(text, PING), frame(ping));
    const { code, messages } = await ws.untilClose();
    assert.ok(echoes.includes(code), `${echoes} got ${code}`);
    assert.deepEqual([messages, (await ws.rest()).length], [[], 0]);
  }
});

test('5.5.1: replies that are still owed do not follow the close frame', async (t) => {
  const server = await serve(t);
  // This client keeps its own half open, so that the server has every chance to write more.
  const ws = await RawWebSocket.open(server.port, handshake(), { allowHalfOpen: true });
  const hello = jsonFrame({ type: 'hello', id: 1, protocol: 1, nickname: 'hasty' });
  ws.send(...Array(100).fill(frame(text, PING)), hello, closeFrame(1000));
  assert.equal((await ws.untilClose()).code, 1000);
  await server.player(); // Its commit is no earlier than that of the `hello`.
  assert.equal((await ws.rest()).length, 0);
  ws.socket.destroy();
});
