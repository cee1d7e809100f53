// The HTTP routes that have no file of their own, and what all routes share.
import assert from 'node:assert/strict';
import net from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { LEVELS, startWith } from './support/positions.mjs';
import { create, join, play } from './support/seat.mjs';
import { eventually, GRACE_S } from './support/waiting.mjs';

const origin = 'https://club.example';

test('/api/games tells a client all that it can ask for', async (t) => {
  const { games, default_clock: clock } = await (await serve(t)).get('/api/games');
  assert.deepEqual(clock, { main: 600, increment: 0, byoyomi: 30, periods: 3 });
  assert.deepEqual(games[0], {
    name: 'janggi',
    sides: ['cho', 'han'],
    rules: ['standard', 'no-facing', 'modern', 'association', 'federation', 'traditional'],
    default_rules: 'standard',
    setups: ['nbbn', 'nbnb', 'bnbn', 'bnnb'],
    levels: LEVELS,
    ladder: LEVELS.slice(0, 5),
    grades: [...Array.from({ length: 18 }, (_, n) => `${18 - n}k`), ...Array.from({ length: 9 }, (_, n) => `${n + 1}d`)],
    setup_shares: [31, 32, 31, 6],
    default_level: 'intermediate',
    review: true,
    solver: true,
    records: ['gib', 'pgn'],
    drawable: false,
    drawable_rules: ['traditional'],
    point_wins: true,
    handicaps: ['elephant', 'horse', 'cannon', 'chariot', 'chariot-cannon', 'two-chariots'],
  });
});

test('/api/matches/ID gives enough to replay the match', async (t) => {
  const server = await serve(t);
  const began = Date.now();
  const cho = await create(await server.player('항우'), 'friend', {
    rules: 'modern',
    setup: 'bnnb',
    clock: { main: 60 },
  });
  const han = await join(await server.player('유방'), cho.match, { setup: 'nbnb' });
  await Promise.all([cho.reach(0), han.reach(0)]);
  await play([cho, han], 'a4b4', 'pass');
  await cho.resign();

  const { created_at: created, ratings, ...stored } = await server.get(`/api/matches/${cho.match}`);
  const { seq, state, ended_at: ended, move_times: times, player_ids: ids, ...record } = stored;
  assert.deepEqual([seq, state.phase, times.length, ids], [4, 'over', 2, { cho: 1, han: 2 }]);
  assert.deepEqual([created, ...times, ended].sort(), [created, ...times, ended]);
  assert.ok(Math.abs(Date.parse(created) - began) < 60_000, created);
  assert.deepEqual(record, {
    match: cho.match,
    game: 'janggi',
    rules: 'modern',
    opponent: 'friend',
    clock: { main: 60, increment: 0, byoyomi: 0, periods: 0 },
    players: { cho: '항우', han: '유방' },
    ai: null,
    handicap: null,
    public: false,
    position: startWith({ cho: 'bnnb', han: 'nbnb' }),
    moves: ['a4b4', 'e9e9'],
    result: {
      winner: 'han',
      reason: 'resign',
      counted: true,
      victory: 'complete',
      score: { cho: 72, han: 73.5 },
      rating_changes: {
        cho: { before: 1500, after: ratings.cho.value },
        han: { before: 1500, after: ratings.han.value },
      },
    },
  });
});

test('what is not there is a 404 with a code', async (t) => {
  const server = await serve(t);
  const missing = {
    '/api/matches/zzzzzzzz': 'no-such-match',
    '/api/players/nobody': 'no-such-player',
    '/api/players/%00': 'no-such-player',
    '/api/players/%FF%FE': 'no-such-player',
    '/api/nothing': 'not-found',
    '/api/games/janggi': 'not-found',
    '/../daeguk.db': 'not-found',
    '/daeguk.db': 'not-found',
  };
  for (const [target, code] of Object.entries(missing)) assertRefusal(await server.http('GET', target), 404, code);
  assertRefusal(await server.http('GET', '/api/players/%zz'), 400, 'bad-request');
});

test('a wrong method is a 405 that names the right one', async (t) => {
  const server = await serve(t);
  for (const [method, target, allowed] of [
    ['POST', '/api/leaderboard', /GET/],
    ['DELETE', '/api/matches/zzzzzzzz', /GET/],
    ['GET', '/api/ai/move', /POST/],
  ]) {
    const response = await server.http(method, target);
    assertRefusal(response, 405, 'method-not-allowed');
    assert.match(response.headers.allow, allowed);
  }
});

test('HEAD gives the headers of GET', async (t) => {
  const server = await serve(t);
  for (const target of ['/api/games', '/api/leaderboard', '/api/players/nobody', '/healthz']) {
    const [head, get] = [await server.exchange('HEAD', target), await server.exchange('GET', target)];
    assert.deepEqual([head.status, head.headers['content-length']], [get.status, String(Buffer.byteLength(get.text))]);
  }
});

test('a page on any origin may call the API and the WebSocket, and no cookie is set', async (t) => {
  const server = await serve(t);
  const preflight = await server.exchange('OPTIONS', '/api/ai/move', {
    headers: { origin, 'access-control-request-method': 'POST', 'access-control-request-headers': 'content-type' },
  });
  assert.ok([200, 204].includes(preflight.status));
  assert.match(preflight.headers['access-control-allow-methods'], /POST|\*/);
  assert.match(preflight.headers['access-control-allow-headers'], /content-type|\*/i);

  const options = { headers: { origin } };
  const responses = [
    preflight,
    await server.http('GET', '/api/leaderboard', options),
    await server.http('GET', '/api/players/nobody', options),
    await server.search({ level: 'easy' }, options),
    await server.search({ level: 'easy', padding: 'x'.repeat(70_000) }, options),
  ];
  for (const { headers } of responses) {
    assert.deepEqual([headers['access-control-allow-origin'], headers['set-cookie']], ['*', undefined]);
  }
  await server.hello({ nickname: 'visitor' }, { origin });
});

test('every answer has its date, and a page on another origin may read its headers', async (t) => {
  const server = await serve(t);
  for (const target of ['/', '/api/games', '/api/nothing']) {
    const { date } = (await server.exchange('GET', target)).headers;
    assert.equal(new Date(date).toUTCString(), date);
  }
  const { headers } = await server.exchange('GET', '/api/games', { headers: { origin } });
  assert.match(headers['access-control-expose-headers'], /Content-Disposition.*Retry-After/);
});

test('`*` stands for any encoding that is not named, and for any version', async (t) => {
  const server = await serve(t);
  const get = (headers) => server.exchange('GET', '/', { headers });
  const encodingFor = async (accepted) => (await get({ 'accept-encoding': accepted })).headers['content-encoding'];
  assert.deepEqual(await Promise.all(['*', '*, br;q=0', '*;q=0'].map(encodingFor)), ['br', 'gzip', undefined]);
  assert.equal((await get({ 'if-none-match': '*' })).status, 304);
});

test('only an HTTP/1.1 client is told to continue', async (t) => {
  const server = await serve(t);
  const rest = 'Host: x\r\nConnection: close\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n{}';
  assert.match(await server.raw(`POST /api/ai/move HTTP/1.1\r\n${rest}`), /^HTTP\/1.1 100 /);
  assert.match(await server.raw(`POST /api/ai/move HTTP/1.0\r\n${rest}`), /^HTTP\/1.0 400 /);
});

test('a request has its whole time limit, however long its connection was idle before it', async (t) => {
  const limit = 2 * GRACE_S;
  const server = await serve(t, { 'handshake-timeout': limit });
  const socket = net.connect(server.port, '127.0.0.1');
  const answers = socket.toArray();
  for (const piece of ['GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n', 'GET /healthz HTTP/1.1\r\n']) {
    socket.write(piece);
    await sleep(limit * 550);
  }
  socket.write('Host: x\r\nConnection: close\r\n\r\n');
  assert.equal((await answers).join('').match(/HTTP\/1.1 200/g).length, 2);
});

test('pipelined requests on one connection are answered in order', async (t) => {
  const server = await serve(t);
  const body = JSON.stringify({ game: 'janggi', level: 'easy' });
  const answer = await server.raw(
    `POST /api/ai/move HTTP/1.1\r\nHost: x\r\nContent-Length: ${body.length}\r\n\r\n${body}` +
      'HEAD /api/games HTTP/1.1\r\nHost: x\r\n\r\n' +
      'GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n',
  );
  assert.match(answer, /^HTTP\/1.1 200 [^{]*\{"move".*"result":null\}\s*HTTP\/1.1 200 [^{]*HTTP\/1.1 200 [^{]*\{"status":"ok"\}\s*$/);
});

test('what is not HTTP is refused, and the server goes on', async (t) => {
  const server = await serve(t);
  assert.match(await server.raw('장군!\r\n\r\n'), /^HTTP\/1.1 400 .*"bad-request"/s);
  assertRefusal(await server.http('GET', '/ws'), 400, 'bad-request');
  assert.deepEqual(await server.get('/healthz'), { status: 'ok' });
});

test('/metrics follows the connections', async (t) => {
  const server = await serve(t);
  const before = await server.metric('daeguk_connections');
  const players = await server.players(5);
  assert.ok((await server.metric('daeguk_connections')) >= 5);
  await Promise.all(players.map((player) => player.close()));
  await eventually('the count to fall', async () => (await server.metric('daeguk_connections')) === before);
});
