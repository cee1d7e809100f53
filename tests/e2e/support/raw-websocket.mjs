// A WebSocket client on a bare socket, written from RFC 6455 and sharing no code with any library. It sends whatever
// bytes it is given, and holds each frame of the server's to the RFC.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import net from 'node:net';

import { within } from './waiting.mjs';

export const OPCODE = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 };

const HANDSHAKE = {
  Host: 'localhost',
  Upgrade: 'websocket',
  Connection: 'Upgrade',
  'Sec-WebSocket-Key': 'dGhlIHNhbXBsZSBub25jZQ==',
  'Sec-WebSocket-Version': '13',
};

/** An opening handshake. A header that is changed to undefined is left out. */
export function handshake(changes = {}, line = 'GET /ws HTTP/1.1') {
  const headers = Object.entries({ ...HANDSHAKE, ...changes }).filter(([, value]) => value !== undefined);
  return [line, ...headers.map(([name, value]) => `${name}: ${value}`), '', ''].join('\r\n');
}

function shortestWidth(length) {
  if (length < 126) return 0;
  return length < 65_536 ? 2 : 8;
}

/** A frame's bytes. `length` is what its header claims, and `width` the bytes of extended length that say so. */
export function frame(opcode, data = '', options = {}) {
  const payload = Buffer.from(data);
  const { fin = true, reserved = 0, masked = true, length = payload.length, width = shortestWidth(length) } = options;
  const extended = Buffer.alloc(8);
  extended.writeBigUInt64BE(BigInt(length));
  const key = randomBytes(masked ? 4 : 0);
  return Buffer.concat([
    Buffer.from([(fin << 7) | (reserved << 4) | opcode, (masked << 7) | { 0: Number(length), 2: 126, 8: 127 }[width]]),
    extended.subarray(8 - width),
    key,
    masked ? payload.map((byte, index) => byte ^ key[index % 4]) : payload,
  ]);
}

export const jsonFrame = (value) => frame(OPCODE.text, JSON.stringify(value));

export const closeFrame = (code, reason = '') => frame(OPCODE.close, [code >> 8, code & 255, ...Buffer.from(reason)]);

export class RawWebSocket {
  /** The response to the handshake, with its headers' names in lower case. */
  status;
  headers;

  #unread = Buffer.alloc(0);
  #ended = false;
  #changes = new EventEmitter();

  /** Connects, writes `opening`, and reads the head of the response. */
  static async open(port, opening = handshake(), options = {}) {
    const ws = new RawWebSocket(net.connect({ port, host: '127.0.0.1', noDelay: true, ...options }));
    ws.send(opening);
    let head = '';
    while (!head.endsWith('\r\n\r\n')) head += await ws.#take(1);
    const [line, ...fields] = head.trimEnd().split('\r\n');
    ws.status = Number(line.split(' ')[1]);
    ws.headers = Object.fromEntries(
      fields.map((field) => /^(.*?): *(.*)$/.exec(field)).map(([, name, value]) => [name.toLowerCase(), value]),
    );
    return ws;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on('error', () => {}); // `close` follows.
    socket.on('data', (bytes) => {
      this.#unread = Buffer.concat([this.#unread, bytes]);
      this.#changes.emit('change');
    });
    for (const ending of ['end', 'close']) {
      socket.on(ending, () => {
        this.#ended = true;
        this.#changes.emit('change');
      });
    }
  }

  /** Writes all the parts at once. */
  send(...parts) {
    this.socket.write(Buffer.concat(parts.map((part) => Buffer.from(part))));
  }

  /** The next frame's `{ opcode, payload }`. Daeguk sends no fragments. */
  async frame() {
    const [first, second] = await this.#take(2);
    assert.equal(first >> 4, 0b1000, 'a fragment, or a reserved bit');
    assert.ok(second < 128, 'the server masked a frame');
    const width = { 126: 2, 127: 8 }[second] ?? 0;
    const length = width > 0 ? parseInt((await this.#take(width)).toString('hex'), 16) : second;
    assert.equal(width, shortestWidth(length), 'a length is not in its shortest form');
    assert.ok((first & 15) < OPCODE.close || length <= 125, 'a long control frame');
    return { opcode: first & 15, payload: await this.#take(length) };
  }

  /** The next frame but the server's pings, which must be text, as JSON. */
  async message() {
    const { opcode, payload } = await this.frame();
    if (opcode === OPCODE.ping) return this.message();
    assert.equal(opcode, OPCODE.text, `opcode ${opcode} came with ${payload.toString('hex')}, and not a message`);
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(payload));
  }

  /** Sends a request, and gives the next message. */
  ask(request) {
    this.send(jsonFrame({ id: 1, ...request }));
    return this.message();
  }

  /** Reads up to the close frame: its `code` if it has one, and the `messages` before it. */
  async untilClose() {
    const messages = [];
    for (;;) {
      const { opcode, payload } = await this.frame();
      if (opcode === OPCODE.close) return { code: payload.length > 0 ? payload.readUInt16BE() : undefined, messages };
      if (opcode === OPCODE.text) messages.push(JSON.parse(payload));
    }
  }

  /** Resolves, once the server has ended the connection, to the bytes that were not read. */
  async rest() {
    while (!this.#ended) await within(once(this.#changes, 'change'), 'the server to end the connection');
    return this.#unread;
  }

  async #take(count) {
    while (this.#unread.length < count) {
      assert.ok(!this.#ended, 'the connection ended early');
      await within(once(this.#changes, 'change'), 'more bytes');
    }
    const taken = this.#unread.subarray(0, count);
    this.#unread = this.#unread.subarray(count);
    return taken;
  }
}
