// A WebSocket client that holds the server to the protocol in every frame: the schemas, one reply a request, and
// each match's events in order, after the reply that subscribed to them.
import assert from 'node:assert/strict';
import { once } from 'node:events';

import WebSocket from 'ws';

import { checkEvent, checkReply, checkRequest } from './schemas.mjs';
import { within } from './waiting.mjs';

export class Disconnected extends Error {}

export class Client {
  /** From `hello`. */
  nickname;
  token;
  matches;
  /** The first way in which the server broke the protocol, if it did. */
  fault;

  /** Those that `notice` has not yet given. */
  notices = [];

  #thin = false;
  #lastId = 0;
  #asked = new Map();
  #feeds = new Map();
  #waiters = new Set();
  #closeCode;

  /** Rejects, with the HTTP `status` and `body`, if the handshake is refused. `options` are those of `ws`. */
  static async connect(url, options) {
    const client = new Client(new WebSocket(url, options));
    const refusal = once(client.socket, 'unexpected-response').then(async ([, response]) => {
      const body = JSON.parse(Buffer.concat(await response.toArray()));
      throw Object.assign(new Error(body.message), { status: response.statusCode, body });
    });
    await within(Promise.race([once(client.socket, 'open'), refusal]), 'a handshake');
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on('error', () => {}); // `close` follows.
    socket.on('close', (code) => {
      this.#closeCode = code;
      this.#wake();
    });
    socket.on('message', (data, isBinary) => {
      try {
        assert.ok(!isBinary, 'the server sent a binary frame');
        const frame = JSON.parse(data);
        if (frame.type === 'ok' || frame.type === 'error') this.#onReply(frame);
        else if ('seq' in frame) this.#onEvent(frame);
        else this.#onNotice(frame);
      } catch (fault) {
        this.fault ??= fault;
      }
      this.#wake();
    });
  }

  /** Sends a request, and resolves to its reply. If that is `ok`, the request must fit the reference too. */
  async request(type, fields) {
    const request = { type, id: ++this.#lastId, ...fields };
    const reply = await this.send(JSON.stringify(request), request);
    if (reply.type === 'ok') checkRequest(request);
    return reply;
  }

  /** Sends any frame. `request` is what the server should make of it; by default, not even an id. */
  send(frame, request = { id: null }) {
    const asked = { request };
    this.#asked.set(request.id, asked);
    this.socket.send(frame, () => {});
    return this.until(`the reply to ${request.type} ${request.id}`, () => asked.reply);
  }

  async ok(type, fields) {
    const reply = await this.request(type, fields);
    if (reply.type !== 'ok') assert.fail(`${type} ${JSON.stringify(fields)} got ${reply.code}: ${reply.message}`);
    return reply;
  }

  async refused(code, type, fields) {
    const reply = await this.request(type, fields);
    assert.equal(reply.code, code, `${type} ${JSON.stringify(fields)} got ${JSON.stringify(reply)}, not ${code}`);
    return reply;
  }

  /** What has been heard of a match: its `events`, and the latest `state` and `seq`. */
  feed(match) {
    if (!this.#feeds.has(match)) this.#feeds.set(match, { events: [], subscribed: false });
    return this.#feeds.get(match);
  }

  /** Takes notices of this type, waiting if need be, up to the first that `fits`, and gives that. */
  async notice(type, fits = () => true) {
    const found = await this.until(`a ${type} notice`, () =>
      this.notices.find((each) => each.type === type && fits(each)),
    );
    this.notices = this.notices.filter((each, index) => each.type !== type || index > this.notices.indexOf(found));
    return found;
  }

  /** The notices of this type that were sent before now, and not taken. */
  async noticesSoFar(type) {
    await this.ok('ping');
    return this.notices.filter((each) => each.type === type);
  }

  /** Resolves to what `probe` gives, once a frame makes that truthy. */
  until(what, probe) {
    const found = new Promise((resolve, reject) => this.#waiters.add({ what, probe, resolve, reject }));
    this.#wake();
    return within(found, what);
  }

  /** Resolves to the close code. */
  closed() {
    return this.until('the connection to close', () => this.#closeCode);
  }

  close() {
    this.socket.close();
    return this.closed();
  }

  #wake() {
    for (const waiter of this.#waiters) {
      const found = waiter.probe();
      if (this.fault) waiter.reject(this.fault);
      else if (found) waiter.resolve(found);
      else if (this.#closeCode) waiter.reject(new Disconnected(`closed (${this.#closeCode}) before ${waiter.what}`));
      else continue;
      this.#waiters.delete(waiter);
    }
  }

  #onReply(reply) {
    const asked = this.#asked.get(reply.id);
    if (!asked) assert.fail(`a reply that no request awaits: ${JSON.stringify(reply)}`);
    this.#asked.delete(reply.id);
    checkReply(asked.request.type, reply);
    if (reply.type === 'ok') this.#onAccepted(asked.request, reply);
    asked.reply = reply;
  }

  #onAccepted(request, reply) {
    if (request.type === 'hello') {
      ({ nickname: this.nickname, token: this.token, matches: this.matches } = reply);
      this.#thin = request.thin === true;
    } else if (request.type === 'create' || (request.type === 'rematch' && reply.match)) {
      Object.assign(this.feed(reply.match), { subscribed: true, seq: 0 });
    } else if (request.type === 'join') {
      this.feed(reply.match).subscribed = true;
    } else if (request.type === 'watch') {
      this.#checkState(reply.state);
      Object.assign(this.feed(reply.match), { subscribed: true, seq: request.since ?? reply.seq, state: reply.state });
    } else if (request.type === 'unwatch') {
      Object.assign(this.feed(request.match), { subscribed: false, seq: undefined });
    }
  }

  #onNotice(notice) {
    checkEvent(notice);
    if (notice.type === 'paired') Object.assign(this.feed(notice.match), { subscribed: true, seq: 0 });
    if (['clock', 'presence'].includes(notice.type)) {
      assert.ok(this.feed(notice.match).subscribed, `${notice.type} came with no subscription`);
    }
    this.notices.push(notice);
  }

  #onEvent(event) {
    checkEvent(event);
    const feed = this.feed(event.match);
    assert.ok(feed.subscribed, `${event.type} came with no subscription`);
    // Only a `join` leaves a client not knowing which number is next.
    if (feed.seq !== undefined) assert.equal(event.seq, feed.seq + 1, `${event.type} came out of sequence`);
    if (event.type === 'ended') assert.equal('why_not' in event, !event.counted);
    this.#checkState(event.state);
    feed.events.push(event);
    feed.seq = event.seq;
    // While catching up, the reply to `watch` is ahead of the events.
    if (!(feed.state?.turn > event.state.turn)) feed.state = event.state;
  }

  #checkState(state) {
    const listed = this.#thin && !('stones' in state); // Alkkagi's shots cannot be listed.
    assert.equal('legal' in state, listed, '`legal` is for thin clients, and only for them');
    assert.equal('setup_ms' in state, state.phase === 'setup');
    if (state.phase === 'over') assert.equal(state.to_move, null);
    if (listed) assert.equal(state.legal.length > 0, state.phase === 'playing');
  }
}
