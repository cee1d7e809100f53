// The connection module against a scripted socket, which can do what a real server will not: lose, delay and skip.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as flushPromises } from 'node:timers/promises';

import { eventually } from '../e2e/support/waiting.mjs';
import { load } from './support/source.mjs';

const { Connection, MatchFeed, Rematches, Seeker } = await load('client/index.ts');

const NEVER = 1e9;

function connect(t, { timing, ...options } = {}) {
  const sockets = [];
  class Socket {
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(frame) {
      this.sent.push(JSON.parse(frame));
    }
    close() {
      this.closed = true;
    }
    push(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
    /** Resolves to the oldest request not yet taken, which must be of this type. */
    async take(type) {
      const request = await eventually(`a ${type} request`, () => this.sent.shift());
      assert.equal(request.type, type);
      return request;
    }
    async answer(type, fields) {
      const request = await this.take(type);
      this.push({ type: fields?.code ? 'error' : 'ok', id: request.id, ...fields });
      await flushPromises();
      return request;
    }
  }
  const connection = new Connection({
    url: 'ws://server/ws',
    WebSocket: Socket,
    timing: { firstRetry: 1, quiet: NEVER, answer: NEVER / 4, patience: NEVER, overdue: NEVER, ...timing },
    ...options,
  });
  t.after(() => connection.close());
  const opened = async () => {
    const socket = await eventually('a new socket', () => sockets.shift());
    socket.onopen();
    return socket;
  };
  const accept = async () => {
    const socket = await opened();
    socket.hello = await socket.answer('hello', { nickname: 'me', token: 'secret', matches: [] });
    return socket;
  };
  return { connection, opened, accept, sockets };
}

test('requests wait for the reply to hello, and replies find them in any order', async (t) => {
  const { connection, accept } = connect(t, { token: () => 'secret' });
  const [first, second] = ['a', 'b'].map((match) => connection.request('hint', { match }));
  const socket = await accept();
  assert.deepEqual([socket.hello.token, connection.status.value], ['secret', 'online']);
  const [a, b] = [await socket.take('hint'), await socket.take('hint')];
  socket.push({ type: 'error', id: b.id, code: 'busy', message: 'full', limit: 'max-rooms' });
  socket.push({ type: 'ok', id: a.id, move: 'a4b4' });
  await assert.rejects(second, { code: 'busy', message: 'full', limit: 'max-rooms' });
  assert.equal((await first).move, 'a4b4');
});

test('a disconnect fails what was unanswered, sends none of it again, and signs in anew', async (t) => {
  const { connection, accept } = connect(t, { token: () => 'secret' });
  const statuses = [];
  connection.status.subscribe((status) => statuses.push(status));
  const socket = await accept();
  const created = connection.request('create', {});
  socket.onclose();
  await assert.rejects(created, { code: 'offline' });
  const again = await accept();
  assert.deepEqual([again.hello.token, again.sent, statuses], ['secret', [], ['online', 'offline', 'online']]);
});

test('a request that finds no connection in time is refused, and is not sent later', async (t) => {
  const { connection, accept } = connect(t, { timing: { patience: 1 } });
  await assert.rejects(connection.request('resign', {}), { code: 'offline' });
  assert.deepEqual((await accept()).sent, []);
});

test('a token that the server does not know is reported, and the connection goes on without it', async (t) => {
  const forgotten = [];
  const { connection, opened } = connect(t, { token: () => 'old', onSignedOut: (token) => forgotten.push(token) });
  const socket = await opened();
  await socket.answer('hello', { code: 'bad-token' });
  const hello = await socket.answer('hello', { nickname: null });
  assert.deepEqual([forgotten, hello.token, connection.status.value], [['old'], undefined, 'online']);
});

test('a hello that is refused for now is tried again, token and all', async (t) => {
  const { opened, accept } = connect(t, { token: () => 'secret', onSignedOut: assert.fail });
  await (await opened()).answer('hello', { code: 'unavailable' });
  assert.equal((await accept()).hello.token, 'secret');
});

test('a silent socket gets a heartbeat ping, and is replaced if it does not answer', async (t) => {
  const { connection, sockets } = connect(t, { timing: { quiet: 1, answer: 1 } });
  const [socket] = sockets;
  socket.onopen();
  socket.push({ type: 'ok', id: socket.sent[0].id });
  await eventually('a second socket', () => sockets[1]);
  assert.deepEqual([socket.sent.at(-1).type, socket.closed, connection.status.value], ['ping', true, 'offline']);
});

test('waking retries at once, and a closed connection stays closed', async (t) => {
  const { connection, accept, sockets } = connect(t, { timing: { firstRetry: NEVER, longestRetry: NEVER } });
  (await accept()).onclose();
  connection.wake();
  await accept();
  connection.close();
  connection.wake();
  await assert.rejects(connection.request('ping', {}), { code: 'offline' });
  assert.deepEqual(sockets, []);
});

const state = (turn, phase = 'playing') => ({ phase, turn, position: 'start', clocks: null });
const snapshot = (...moves) => ({
  match: 'm',
  seq: moves.length + 1,
  side: 'cho',
  players: { cho: 'me', han: 'you' },
  moves,
  state: state(moves.length),
  result: null,
});
const moved = (seq, move) => ({ type: 'moved', match: 'm', seq, move, state: state(seq - 1) });

async function follow(t, options) {
  const { connection, accept } = connect(t, options);
  const feed = new MatchFeed(connection, 'm');
  const socket = await accept();
  await socket.answer('watch', snapshot());
  return { feed, socket, accept };
}

test('a feed applies each event once, and ignores other matches and unknown notices', async (t) => {
  const { feed, socket } = await follow(t);
  for (const push of [
    moved(2, 'a'),
    moved(2, 'a'),
    { ...moved(3, 'x'), match: 'other' },
    { type: 'greeting', match: 'm' },
    moved(3, 'b'),
    { type: 'from-the-future', match: 'm', seq: 4, state: state(2) },
    { type: 'rewound', match: 'm', seq: 5, plies: 1, state: state(3) },
    { type: 'clock', match: 'm', clocks: { running: 'han' } },
  ]) {
    socket.push(push);
  }
  const { moves, seq, state: now } = feed.match.value;
  assert.deepEqual([moves, seq, now.turn, now.clocks, socket.sent], [['a'], 5, 3, { running: 'han' }, []]);
});

test('a gap makes a feed ask again, and an event right behind the reply is not lost', async (t) => {
  const { feed, socket } = await follow(t);
  socket.push(moved(3, 'b'));
  const { id } = await socket.take('watch');
  socket.push({ type: 'ok', id, ...snapshot('a', 'b') });
  socket.push(moved(4, 'c'));
  await flushPromises();
  assert.deepEqual(feed.match.value.moves, ['a', 'b', 'c']);
});

test('a move is pending until its event, and is withdrawn if refused', async (t) => {
  const { feed, socket } = await follow(t);
  const refused = assert.rejects(feed.move('bad'), { code: 'illegal-move' });
  assert.equal(feed.match.value.pending, 'bad');
  await socket.answer('move', { code: 'illegal-move' });
  await refused;
  assert.equal(feed.match.value.pending, null);

  await Promise.all([feed.move('a'), feed.move('twice'), socket.answer('move')]);
  assert.deepEqual([feed.match.value.pending, socket.sent], ['a', []]);
  socket.push(moved(2, 'a'));
  assert.deepEqual([feed.match.value.pending, feed.match.value.moves], [null, ['a']]);
});

for (const [fate, moves, pending] of [
  ['never arrived', [], 'a'],
  ['arrived unanswered', ['a'], null],
]) {
  test(`a move that ${fate} is sent again for the same turn`, async (t) => {
    const { feed, socket, accept } = await follow(t);
    const sent = feed.move('a');
    socket.onclose();
    const again = await accept();
    await again.answer('watch', snapshot(...moves));
    assert.equal(feed.match.value.pending, pending);
    const { turn, move } = await again.answer('move');
    assert.deepEqual([turn, move], [0, 'a']);
    await sent;
  });
}

test('an unanswered move keeps its socket for as long as pings are answered, and no longer', async (t) => {
  const { feed, socket, accept } = await follow(t, { timing: { overdue: 1, probe: 1 } });
  let pings = 0;
  socket.send = (frame) => {
    const { type, id } = JSON.parse(frame);
    if (type === 'ping' && ++pings <= 3) socket.push({ type: 'ok', id });
  };
  const sent = feed.move('a');
  await eventually('the socket to be given up', () => socket.closed);
  assert.equal(pings, 4);

  const again = await accept();
  const [watch, { id, turn, move }] = again.sent;
  again.push({ type: 'ok', id });
  assert.deepEqual([watch.type, turn, move], ['watch', 0, 'a']);
  await sent;
});

test('a rematch offer is found by asking, unless a notice overtakes the reply', async (t) => {
  const { connection, accept } = connect(t);
  const rematches = new Rematches(connection);
  const socket = await accept();
  rematches.refresh('m');
  await socket.answer('watch', { rematch: { side: 'han' } });
  assert.deepEqual(rematches.offers.value.get('m'), { side: 'han', declined: false });

  rematches.refresh('m');
  socket.push({ type: 'ok', id: (await socket.take('watch')).id, rematch: { side: 'han' } });
  socket.push({ type: 'rematch', match: 'm', side: 'han', status: 'declined' });
  await flushPromises();
  assert.equal(rematches.offers.value.size, 0);
});

test('a feed reports a match that is not there, and unsubscribes when closed', async (t) => {
  const { connection, accept } = connect(t);
  const socket = await accept();
  const feed = new MatchFeed(connection, 'm');
  await socket.answer('watch', { code: 'no-such-match' });
  assert.equal(feed.failure.value.code, 'no-such-match');
  feed.close();
  await socket.answer('unwatch');
  socket.onclose();
  assert.deepEqual((await accept()).sent, []);
});

test('a match stays watched until the last of its feeds closes', async (t) => {
  const { connection, accept } = connect(t);
  const socket = await accept();
  const feeds = [new MatchFeed(connection, 'shared'), new MatchFeed(connection, 'shared')];
  const unwatched = feeds.map((feed) => {
    feed.close();
    return socket.sent.filter(({ type }) => type === 'unwatch').length;
  });
  assert.deepEqual(unwatched, [0, 1]);
});

test('a seek is made again after a reconnect, unless it was paired just before', async (t) => {
  const { connection, accept, opened } = connect(t, { token: () => 'secret' });
  const missed = [];
  const seeker = new Seeker(connection, { onMissed: (match) => missed.push(match), onRefused: assert.fail });
  let socket = await accept();
  seeker.start({ game: 'omok' });
  await socket.answer('seek');

  const returnTo = async (matches, opponent) => {
    socket.onclose();
    socket = await opened();
    await socket.answer('hello', { token: 'secret', matches });
    await socket.answer('watch', { game: 'omok', opponent, public: true, state: { phase: 'playing', turn: 0 } });
  };
  await returnTo(['elsewhere'], 'ai');
  assert.equal((await socket.answer('seek')).game, 'omok');
  await returnTo(['elsewhere', 'paired'], 'friend');
  assert.deepEqual([missed, seeker.search.value, socket.sent], [['paired'], null, []]);
});
