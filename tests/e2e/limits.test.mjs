// Every limit: where it stands, that its refusal names it, and that it lets go again.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { MATE_IN_ONE } from './support/positions.mjs';
import { LONG_SEARCH, occupyWorker, runOneQueueOne, untilWaiting } from './support/search-pool.mjs';
import { create, join, sitDown, watch } from './support/seat.mjs';
import { GRACE_S, eventually, within } from './support/waiting.mjs';

const PRACTICE = { game: 'janggi', opponent: 'self' };
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

async function assertLimited(client, limit, type, fields, code = 'rate-limited') {
  assert.equal((await client.refused(code, type, fields)).limit, limit);
}

const PING = { type: 'ping', id: 1 };
/** A `ping` that is also a search, of exactly so many bytes, or nested so deep. */
const both = (extra) => `{"type":"ping","id":1,"game":"janggi","level":"easy","extra":${extra}}`;
const ofSize = (bytes) => both(`"${'x'.repeat(bytes - both('""').length)}"`);
const ofDepth = (depth) => both('['.repeat(depth - 1) + ']'.repeat(depth - 1));
const post = (server, body, headers) => server.http('POST', '/api/ai/move', { body, headers });

test('a message or a body may have 64 KiB', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const client = await server.connect();
  assert.equal((await client.send(ofSize(65_536), PING)).type, 'ok');
  const { code, limit } = await client.send(ofSize(65_537));
  assert.deepEqual([code, limit, await client.closed()], ['too-large', 'max-message-bytes', 1009]);

  assert.equal((await post(server, ofSize(65_536))).status, 200);
  for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
    assertRefusal(await post(server, ofSize(65_537), headers), 413, 'too-large', 'max-message-bytes');
  }
  assertRefusal(await server.http('GET', '/healthz', { headers: { padding: 'x'.repeat(65_536) } }), 431, 'too-large');
});

test('JSON may be nested 32 deep', async (t) => {
  const server = await serve(t);
  const client = await server.connect();
  assert.equal((await client.send(ofDepth(32), PING)).type, 'ok');
  assert.equal((await post(server, ofDepth(32))).status, 200);
  for (const depth of [33, 30_000]) {
    const { code, limit } = await client.send(ofDepth(depth), PING);
    assert.deepEqual([code, limit], ['bad-request', 'max-nesting']);
    assertRefusal(await post(server, ofDepth(depth)), 400, 'bad-request', 'max-nesting');
  }
  await client.ok('ping');
});

test('a connection may send 500 requests at once, then 50 a second', async (t) => {
  const server = await serve(t);
  const began = performance.now();
  const [flooder, other] = [await server.connect(), await server.connect()];
  const replies = await times(2000, () => flooder.request('ping'));
  const refilled = (50 * (performance.now() - began)) / 1000;

  const refused = replies.filter(({ type }) => type === 'error');
  const accepted = replies.length - refused.length;
  assert.ok(accepted >= 500 && accepted <= 501 + refilled, `${accepted} were accepted`);
  assert.ok(refused.every(({ code, limit }) => code === 'rate-limited' && limit === 'requests-per-second'));
  await other.ok('ping');
  await eventually('the allowance to return', async () => (await flooder.request('ping')).type === 'ok');
});

test('an address may have 256 connections', async (t) => {
  const server = await serve(t);
  const clients = [];
  while (clients.length < 256) clients.push(await server.connect());
  assertRefusal(await server.connect().catch((refusal) => refusal), 429, 'rate-limited', 'connections-per-address');
  await clients[0].close();
  await eventually('a free place', () => server.connect().catch(() => false));
});

test('an address may claim 120 nicknames an hour, and still sign in', async (t) => {
  const server = await serve(t);
  const [first] = await server.players(120);
  const client = await server.connect();
  await assertLimited(client, 'nicknames-per-hour', 'hello', { protocol: 1, nickname: 'one more' });
  await client.ok('hello', { protocol: 1, token: first.token });
});

test('a player may have 20 matches in play, on all connections together', async (t) => {
  const server = await serve(t);
  const [busy, host] = await server.players(2);
  const tabs = [busy, await server.again(busy)];
  const replies = await times(30, (index) => tabs[index % 2].request('create', PRACTICE));
  const opened = replies.filter(({ type }) => type === 'ok');
  assert.equal(opened.length, 20);

  await server.restart();
  const back = await server.again(busy);
  const { match } = await create(await server.again(host), 'friend');
  await assertLimited(back, 'matches-per-player', 'create', PRACTICE);
  await assertLimited(back, 'matches-per-player', 'join', { match });
  await (await join(back, opened[0].match)).resign();
  await join(back, match);
});

test('a connection may watch only so many matches', async (t) => {
  const [player, watcher] = await (await serve(t, { 'watches-per-connection': 2 })).players(2);
  const seats = [];
  while (seats.length < 3) {
    seats.push(await create(player, 'self'));
    await seats.at(-1).ok('unwatch');
  }
  const [first, second, third] = seats.map(({ match }) => ({ match }));
  for (const fields of [first, second, second]) await watcher.ok('watch', fields);
  await assertLimited(watcher, 'watches-per-connection', 'watch', third);
  await watcher.ok('unwatch', first);
  await watcher.ok('watch', third);
});

test("an address may have the work of so many master searches, and the AI's turns do not count", async (t) => {
  const server = await serve(t, { 'ai-threads': 1, 'searches-per-address': 1 });
  const player = await server.player();
  const practice = await create(player, 'self');
  const turn = await occupyWorker(server, player);
  assert.equal((await server.search({ level: 'easy' })).status, 200);

  // It waits behind the turn, and then runs: longer in all than the next two may wait for room.
  const leaving = new AbortController();
  const long = assert.rejects(server.search(LONG_SEARCH, { signal: leaving.signal }), { name: 'AbortError' });
  await untilWaiting(server, 1);
  const [refusal] = await Promise.all([
    server.search({ level: 'easy' }),
    assertLimited(player, 'searches-per-address', 'hint', { match: practice.match }),
  ]);
  assertRefusal(refusal, 429, 'rate-limited', 'searches-per-address');

  leaving.abort();
  await Promise.all([long, turn.resign()]);
  await eventually('the budget to come back', async () => (await server.search({ level: 'easy' })).status === 200);
});

test('a search over HTTP ends, and gives back its place, when its client leaves', async (t) => {
  const server = await serve(t, { 'ai-threads': 1, 'searches-per-address': 1, 'trusted-proxies': '127.0.0.1' });
  const leaving = new AbortController();
  const searchFrom = (address) =>
    assert.rejects(server.search(LONG_SEARCH, { ...from(address), signal: leaving.signal }), { name: 'AbortError' });
  const left = await runOneQueueOne(server, () => ['192.0.2.1', '192.0.2.2'].map(searchFrom));
  leaving.abort();
  await Promise.all(left);
  await eventually('both to be called off', async () => (await server.get('/metrics')).includes('"unavailable"} 2'));
  assert.equal(await server.metric('daeguk_searches_waiting'), 0);
  assert.equal((await server.search({ level: 'easy' }, from('192.0.2.1'))).status, 200);
});

test('an address keeps only so many finished matches in memory by greeting in them', async (t) => {
  const server = await serve(t, { 'connections-per-address': 3 });
  const players = await server.players(2);
  const finished = async () => {
    const [seat] = await sitDown(...players);
    await seat.resign();
    return { match: seat.match, greeting: 'thanks' };
  };
  for (let kept = 0; kept < 3; kept++) await players[0].ok('greet', await finished());
  await assertLimited(players[0], 'connections-per-address', 'greet', await finished());
  assert.equal(await server.metric('daeguk_matches_in_memory'), 3);
});

test("a full worker group refuses new matches and searches, but never the AI's turn, and holds up no hint", async (t) => {
  const server = await serve(t, { 'ai-threads': 1, 'max-searches-waiting': 2, 'rate-limits': 'off' });
  const [crowd, player] = await server.players(2);
  const seats = await times(8, () => create(crowd, 'ai', { level: 'master' }));
  const mated = await create(player, 'ai', {
    level: 'master',
    side: 'han',
    position: MATE_IN_ONE.replace(' w ', ' b '),
  });
  const practice = await create(player, 'self');
  const occupant = await occupyWorker(server, crowd);
  await Promise.all(seats.map((seat) => seat.move('a4b4')));

  await assertLimited(
    player,
    'max-searches-waiting',
    'create',
    { ...PRACTICE, opponent: 'ai', level: 'master' },
    'busy',
  );
  assertRefusal(await server.search({ level: 'master' }), 503, 'busy', 'max-searches-waiting');
  await create(player, 'friend');
  await practice.ok('hint');

  await mated.move('i7i6');
  await Promise.all([...seats, occupant].map((seat) => seat.resign()));
  assert.equal((await mated.next('ended')).reason, 'checkmate');
  await create(player, 'ai', { level: 'master' });
});

test('a client that stops reading is closed, slows nobody, and may resume', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const [player, deaf] = await server.players(2);
  const seat = await create(player, 'self');
  await watch(deaf, seat.match);
  const connections = await server.metric('daeguk_connections');

  // Some 40 MB of replies: more than the kernel's buffers and the server's 1 MiB together.
  deaf.socket.pause();
  deaf.socket.removeAllListeners('message');
  const request = JSON.stringify({ type: 'watch', id: 'x'.repeat(256), match: seat.match });
  for (let sent = 0; sent < 40_000; sent++) deaf.socket.send(request, () => {});
  await seat.move('a4b4');
  await eventually('the close', async () => (await server.metric('daeguk_connections')) < connections);

  const back = await watch(await server.again(deaf), seat.match, { since: 1 });
  assert.equal((await back.next('moved')).move, 'a4b4');
});

test('requests that pile up unanswered are refused', async (t) => {
  const seat = await create(await (await serve(t, { 'max-unanswered': 2 })).player(), 'self');
  const hints = times(2, () => seat.request('hint'));
  await assertLimited(seat.client, 'max-unanswered', 'watch', { match: seat.match }, 'busy');
  await hints;
  await seat.ok('watch');
});

test('a history larger than the allowance for unsent data is sent at the pace it is read', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off', 'max-unsent-bytes': 65_536 });
  const seat = await create(await server.player(), 'self');
  for (let turn = 0; turn < 400; turn += 2) {
    await Promise.all([seat.ok('move', { turn, move: 'a4b4' }), seat.ok('takeback', { turn: turn + 1 })]);
  }
  await seat.resign();
  assert.equal((await (await watch(await server.player(), seat.match, { since: 0 })).next('ended')).seq, 402);
});

test('a handshake that never ends is cut off', async (t) => {
  const server = await serve(t, { 'handshake-timeout': 0.1 });
  const unfinished = ['', 'GET /ws HTTP/1.1\r\nHost', 'POST /api/ai/move HTTP/1.1\r\nContent-Length: 9\r\n\r\n{'];
  for (const answer of await Promise.all(unfinished.map((text) => server.raw(text))))
    assert.doesNotMatch(answer, / 200 /);
});

test('a silent client is pinged, and dropped only if it does not answer', async (t) => {
  const server = await serve(t, { 'ping-after': GRACE_S });
  const alive = await server.connect();
  const dead = await server.connect({ autoPong: false });
  await within(once(alive.socket, 'ping'), 'a ping');
  await dead.closed();
  await within(once(alive.socket, 'ping'), 'another ping');
  await alive.ok('ping');
});

test('a full server says that it is busy, even with the rate limits off', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off', 'max-connections': 2, 'max-rooms': 2 });
  const [player] = await server.players(2);
  assertRefusal(await server.connect().catch((refusal) => refusal), 503, 'busy', 'max-connections');

  const [seat] = await times(2, () => create(player, 'self'));
  await assertLimited(player, 'max-rooms', 'create', PRACTICE, 'busy');
  await seat.resign();
  await create(player, 'self');
});

test('--rate-limits off lifts every rate and count for one client', async (t) => {
  const limits = ['requests-per-second', 'request-burst', 'connections-per-address', 'nicknames-per-hour'];
  limits.push('matches-per-player', 'watches-per-connection', 'searches-per-address');
  const server = await serve(t, { 'rate-limits': 'off', ...Object.fromEntries(limits.map((name) => [name, 1])) });

  const [player, watcher] = await server.players(2);
  const seats = await times(3, () => create(player, 'self', { position: MATE_IN_ONE }));
  await Promise.all(seats.flatMap((seat) => [watch(watcher, seat.match), seat.ok('hint')]));
});

test('X-Forwarded-For gives the address only as far as trusted proxies vouch for it', async (t) => {
  let claims = 0;
  const claim = async (server, forwardedFor) => {
    const client = await server.connect(from(forwardedFor));
    return (await client.request('hello', { protocol: 1, nickname: `name${++claims}` })).type === 'ok';
  };

  const direct = await serve(t, { 'nicknames-per-hour': 1 });
  assert.deepEqual([await claim(direct, '192.0.2.1'), await claim(direct, '192.0.2.2')], [true, false]);

  const proxied = await serve(t, { 'nicknames-per-hour': 1, 'trusted-proxies': '127.0.0.1,198.51.100.0/24' });
  const attempts = [
    ['192.0.2.1', true],
    ['192.0.2.2', true],
    ['2001:db8::1', true],
    ['192.0.2.1', false],
    ['192.0.2.3, 192.0.2.1', false],
    ['192.0.2.1, 198.51.100.7', false],
    ['::ffff:192.0.2.1', false],
  ];
  for (const [forwardedFor, allowed] of attempts)
    assert.equal(await claim(proxied, forwardedFor), allowed, forwardedFor);
});

test('behind a proxy, connections are counted for each client and not for the proxy', async (t) => {
  const server = await serve(t, { 'connections-per-address': 1, 'trusted-proxies': '127.0.0.0/8' });
  await times(3, (index) => server.connect(from(`192.0.2.${index}`)));
  await assert.rejects(server.connect(from('192.0.2.1')), { status: 429 });
});
