// What a test starts with: a server of its own, and checked clients for its WebSocket and its HTTP routes.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { urlToHttpOptions } from 'node:url';

import { Client } from './client.mjs';
import { checkResponse } from './schemas.mjs';
import { Server } from './server.mjs';
import { within } from './waiting.mjs';

// A zone in which it is now about noon, so that no test sees the day, the week or the month change under it.
function middayZone() {
  const hoursWest = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
}

export class Daeguk extends Server {
  /** The certificates that its clients trust, if it speaks TLS. */
  ca;

  /** How many nicknames `player` has made up. The servers of a cluster share it. */
  nicknames = { count: 0 };

  #clients = [];

  /** Not yet started, and disposed of when the test `t` ends. */
  constructor(t, settings, env) {
    super({ timezone: middayZone(), ...settings }, env);
    t.after(() => this.dispose());
  }

  /** A connection that has not said `hello`. */
  async connect(options) {
    const client = await Client.connect(this.socketUrl, { ca: this.ca, ...options });
    this.#clients.push(client);
    return client;
  }

  async hello(fields, options) {
    const client = await this.connect(options);
    await client.ok('hello', { protocol: 1, ...fields });
    return client;
  }

  /** A thin client with a new nickname. */
  player(nickname = `player${++this.nicknames.count}`) {
    return this.hello({ nickname, thin: true });
  }

  players(count) {
    return Promise.all(Array.from({ length: count }, () => this.player()));
  }

  /** The same player on a new connection. */
  again({ token }) {
    return this.hello({ token, thin: true });
  }

  /** Writes `text` to a new TCP connection, and gives all that comes back before the server closes it. */
  async raw(text) {
    const socket = net.connect(this.port, '127.0.0.1');
    socket.write(text);
    return Buffer.concat(await within(socket.toArray(), 'the server to close')).toString();
  }

  /** Any exchange, unchecked. A string is sent as it is, and anything else as JSON. */
  async exchange(method, target, { body, headers, signal, timeoutMs } = {}) {
    // Given a URL beside the options, Node 18's `https` would ignore their `path`.
    const { hostname, port } = urlToHttpOptions(new URL(this.url));
    const options = { hostname, port, method, path: target, headers, signal, agent: false, ca: this.ca };
    const request = (this.ca ? https : http).request(options);
    request.on('error', () => {}); // After an early refusal, the rest of the body has nowhere to go.
    request.end(typeof body === 'object' ? JSON.stringify(body) : body);
    const [response] = await within(once(request, 'response'), `${method} ${target}`, timeoutMs);
    const text = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, headers: response.headers, text };
  }

  /** An exchange that is checked against openapi.yaml. */
  async http(method, target, options = {}) {
    const { status, headers, text } = await this.exchange(method, target, options);
    const mediaType = headers['content-type']?.split(';')[0];
    const body = mediaType === 'application/json' ? JSON.parse(text) : text;
    const sent = typeof options.body === 'object' ? options.body : undefined;
    checkResponse({ method, pathname: target.split('?')[0], sent }, { status, mediaType, body });
    return { status, headers, body };
  }

  async get(target) {
    const { status, body } = await this.http('GET', target);
    assert.equal(status, 200, `${target}: ${body.message}`);
    return body;
  }

  search(fields, options) {
    return this.http('POST', '/api/ai/move', { body: { game: 'janggi', ...fields }, ...options });
  }

  async metric(name) {
    const found = new RegExp(`^${name} (\\S+)$`, 'm').exec(await this.get('/metrics'));
    assert.ok(found, `/metrics has no ${name}`);
    return Number(found[1]);
  }

  async dispose() {
    for (const client of this.#clients) client.socket.terminate();
    await super.dispose();
    assert.ifError(this.#clients.find((client) => client.fault)?.fault);
  }
}

export const serve = (t, settings, env) => new Daeguk(t, settings, env).start();

/** Asserts that an HTTP response is this refusal, and gives its body. */
export function assertRefusal({ status, body }, expectedStatus, code, limit) {
  assert.deepEqual([status, body.code], [expectedStatus, code], JSON.stringify([status, body]));
  if (limit) assert.equal(body.limit, limit);
  return body;
}
