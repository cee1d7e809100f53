// Downloading a match as a record, and uploading a file of them.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { START, startWith } from './support/positions.mjs';
import { beat, create, play, sitDown } from './support/seat.mjs';
import { eventually, within } from './support/waiting.mjs';

const GAME = '[총수 "2"]\n\n1. 79졸78 {좋다} 2. 12마33\n\n';
const upload = (server, body, query = '', headers = {}) => server.http('POST', `/api/records${query}`, { body, headers });

/** An upload that has been let in and has sent none of its body. Or else it has a `refusal`. */
async function begin(server, address) {
  const headers = { 'Content-Length': Buffer.byteLength(GAME), Expect: '100-continue', 'X-Forwarded-For': address };
  const request = http.request(`${server.url}/api/records`, { method: 'POST', headers, agent: false });
  request.on('error', () => {});
  request.flushHeaders();
  const answer = once(request, 'response').then(async ([response]) => ({
    status: response.statusCode,
    body: JSON.parse(Buffer.concat(await response.toArray())),
  }));
  answer.catch(() => {});
  const refusal = await within(Promise.race([once(request, 'continue').then(() => null), answer]), 'leave to send');
  return { request, answer, refusal };
}

test('a match is downloaded in either format and encoding, and uploads as the same game', async (t) => {
  const server = await serve(t);
  const players = { cho: 'a"] {똠\\', han: '😀 미상 ก' };
  const clients = [await server.player(players.cho), await server.player(players.han)];
  const seats = await sitDown(...clients, { setup: 'bnbn', rules: 'modern' });
  const moves = ['i4h4', 'e9e9', 'i1i7', 'i10i7'];
  await play(seats, ...moves);
  await seats[0].resign();

  const { match } = seats[0];
  for (const [format, clock] of Object.entries({ gib: '10분 30초 3회', pgn: '600+0' })) {
    for (const [query, charset] of Object.entries({ '': 'utf-8', '?encoding=cp949': 'euc-kr' })) {
      const target = `/api/matches/${match}.${format}${query}`;
      const { headers } = await server.http('GET', target);
      assert.equal(headers['content-disposition'], `attachment; filename="daeguk-${match}.${format}"`);
      assert.ok(headers['content-type'].endsWith(`charset=${charset}`));
      const bytes = Buffer.from(await (await fetch(server.url + target)).arrayBuffer());
      assert.equal(bytes.includes('똠'), charset === 'utf-8');
      const { games } = await (await fetch(`${server.url}/api/records`, { method: 'POST', body: bytes })).json();
      const position = startWith({ cho: 'bnbn', han: 'nbbn' });
      const [{ date }] = games;
      const event = `Daeguk ${match}`;
      const verdict = { winner: 'han', reason: 'resign' };
      assert.deepEqual(games, [{ game: 'janggi', rules: 'modern', players, ...verdict, event, date, clock, position, moves }]);
    }
  }
});

test("a record is dated in the server's time zone, names the AI, and has no result until there is one", async (t) => {
  // At any moment, these two are on different days.
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const server = await serve(t, { timezone: timeZone });
    const today = () => new Date().toLocaleDateString('sv', { timeZone });
    const before = today();
    const seat = await create(await server.player(), 'ai', { level: 'easy' });
    await seat.reach(0);
    const read = async () => (await upload(server, await server.get(`/api/matches/${seat.match}.gib`))).body.games[0];
    const live = await read();
    assert.ok([before, today()].includes(live.date), live.date);
    assert.deepEqual([live.players.han, live.winner], ['AI (easy)', undefined]);
    assert.equal((await seat.resign()).reason, 'aborted');
    assert.equal((await read()).winner, undefined);
  }
});

test('a deleted player is written as unknown', async (t) => {
  const server = await serve(t);
  const [stays, goes] = await server.players(2);
  const { match } = await beat(stays, goes);
  await goes.ok('delete-nickname');
  assert.match(await server.get(`/api/matches/${match}.gib`), /^\[한대국자 "미상"\]$/m);
});

test('omok and reverse chess are downloaded in their own formats, and upload as the same game', async (t) => {
  const server = await serve(t);
  for (const [game, moves, formats] of [
    ['omok', ['h8', 'i9'], ['sgf', 'psq']],
    ['reverse-chess', ['e7e5', 'd2d4', 'e5d4'], ['pgn']],
  ]) {
    const players = await server.players(2);
    const seats = await sitDown(...players, { game, side: 'black' });
    await play(seats, ...moves);
    await seats[1].resign();
    const targets = formats.map((format) => `/api/matches/${seats[0].match}.${format}`);
    for (const target of [...targets, `/api/players/${players[0].nickname}/matches.${formats[0]}`]) {
      const [read] = (await upload(server, await server.get(target))).body.games;
      assert.deepEqual([read.game, read.moves, read.winner, read.players.black], [game, moves, 'black', players[0].nickname]);
    }
  }
});

test('a download that cannot be given says why', async (t) => {
  const server = await serve(t);
  const { match } = await create(await server.player(), 'friend', { setup: 'bnnb' });
  const get = (name) => server.http('GET', `/api/matches/${name}`);
  assertRefusal(await get(`${match}.gib`), 400, 'not-started'); // It would show the hidden set-up.
  assertRefusal(await get(`${match}.gib?encoding=latin1`), 400, 'bad-request');
  assertRefusal(await get(`${match}.doc`), 404, 'not-found');
  assertRefusal(await get('zzzzzzzz.pgn'), 404, 'no-such-match');
  assertRefusal(await get('a%22%0D%0Ab.pgn'), 404, 'no-such-match');
});

test('an upload lists every game, with the fault of each that is corrupt', async (t) => {
  const server = await serve(t);
  const { body } = await upload(server, `${GAME}[총수 "2"]\n1. 71졸72 2. 41병61\n[Variant "chess"]\n1. e4\n${GAME}`);
  assert.equal(body.total, 4);
  const unnamed = { cho: null, han: null };
  const { comments, ...last } = body.games[3];
  assert.deepEqual(last, { game: 'janggi', rules: 'standard', players: unnamed, position: START, moves: ['i4h4', 'b10c8'] });
  assert.deepEqual(comments, [{ after: 1, text: '좋다' }]);
  const { code, ply, line, text } = body.games[1].error;
  assert.deepEqual([code, ply, line, text, body.games[1].moves], ['illegal-move', 2, 6, '41병61', ['a4b4']]);
  assert.deepEqual([body.games[2].game, body.games[2].error.code], [null, 'unknown-game']);
  for (const nothing of ['', 'a letter']) assertRefusal(await upload(server, nothing), 400, 'bad-request');
  assertRefusal(await upload(server, GAME, '?offset=-1'), 400, 'bad-request');
});

test('an upload may name its encoding, and a doubtful game has warnings', async (t) => {
  const server = await serve(t);
  const file = '[White "Zoë"]\n[PlyCount "30"]\n1. Hc3';
  const [game] = (await upload(server, file, '?encoding=Latin1')).body.games;
  assert.equal(game.players.cho, 'ZoÃ«');
  assert.deepEqual(game.warnings.map(({ code, text, line }) => [code, text, line]), [['cut-short', '30', 2]]);
  const refusal = await upload(server, file, '?encoding=klingon');
  assertRefusal(refusal, 400, 'bad-request');
  assert.match(refusal.body.message, /"klingon" is not a known encoding, such as utf-8/);
});

test('an answer has a bound, and `offset` reaches the rest', async (t) => {
  const server = await serve(t);
  const numbered = (count, rest) => Array.from({ length: count }, (_, index) => `[회전 "${index}"]\n${rest}`).join('');
  const many = numbered(2500, '1. 79졸78\n');
  const rounds = async (query) => {
    const { total, games } = (await upload(server, many, query)).body;
    return [total, games.length, games[0]?.round];
  };
  assert.deepEqual(await rounds(''), [2500, 1000, '0']);
  assert.deepEqual(await rounds('?offset=2000'), [2500, 500, '2000']);
  assert.deepEqual(await rounds('?offset=9999'), [2500, 0, undefined]);

  const { text } = await server.exchange('POST', '/api/records', { body: numbered(300, 'e2e2 e9e9 '.repeat(500)) });
  assert.ok(text.length > 2 ** 20 && text.length < 2 ** 20 + 10_000, `${text.length} bytes`);
});

test('an upload may have 16 MiB, is refused on its declared length past that, and widens no other route', async (t) => {
  const server = await serve(t);
  const ofSize = (bytes) => GAME + '\n'.repeat(bytes - Buffer.byteLength(GAME));
  assert.equal((await upload(server, ofSize(2 ** 24))).body.total, 1);
  const refusal = await server.raw(`POST /api/records HTTP/1.1\r\nHost: a\r\nContent-Length: ${2 ** 24 + 1}\r\n\r\n`);
  assert.match(refusal, /^HTTP\/1.1 413 .*"limit":"max-upload-bytes"/s);
  assertRefusal(await server.http('POST', '/api/ai/move', { body: ofSize(65_537) }), 413, 'too-large', 'max-message-bytes');

  const strict = await serve(t, { 'max-upload-bytes': 1000 });
  const chunked = { 'Transfer-Encoding': 'chunked' };
  assert.equal((await upload(strict, ofSize(1000), '', chunked)).status, 200);
  assertRefusal(await upload(strict, ofSize(1001), '', chunked), 413, 'too-large', 'max-upload-bytes');
});

test('uploads under way are limited for an address and in all, before any body is sent', async (t) => {
  const server = await serve(t, { 'trusted-proxies': '127.0.0.1', 'uploads-per-address': 1, 'max-uploads': 2 });
  const first = await begin(server, '192.0.2.1');
  assertRefusal((await begin(server, '192.0.2.1')).refusal, 429, 'rate-limited', 'uploads-per-address');
  const second = await begin(server, '192.0.2.2');
  assertRefusal((await begin(server, '192.0.2.3')).refusal, 503, 'busy', 'max-uploads');

  // A place comes back whether its upload is finished or given up.
  first.request.end(GAME);
  assert.equal((await first.answer).body.total, 1);
  second.request.destroy();
  for (const address of ['192.0.2.1', '192.0.2.2']) {
    await eventually('a free place', async () => (await begin(server, address)).refusal === null);
  }
});

test('an upload that stalls is cut off, and loses its place', async (t) => {
  const server = await serve(t, { 'upload-timeout': 0.2, 'max-uploads': 1 });
  await assert.rejects(within((await begin(server, '')).answer, 'the cut'), { code: 'ECONNRESET' });
  await eventually('a free place', async () => (await begin(server, '')).refusal === null);
});
