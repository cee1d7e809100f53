// A host site: its users, its matches, their results, and the page under its path.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { assertRefusal, Daeguk, serve } from './support/daeguk.mjs';
import { API_KEY, caller, HOST_SECRET, HOST_SETTINGS, jwt, onBothDatabases, receiveWebhooks, seating } from './support/host.mjs';
import { beat, create, play, watch } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const protocol = 1;
const signIn = (server, sub, name = sub) => server.hello({ jwt: jwt({ sub, name }), thin: true });

onBothDatabases((start) => {
  test('the site owns its users\' names', async (t) => {
    const [one, two] = await start(t, HOST_SETTINGS);
    const nameOf = async (sub, name) => (await caller(two).post('/api/players', { jwt: jwt({ sub, name }) })).nickname;
    await one.player('Kim');
    assert.equal(await nameOf('a', 'kim'), 'kim (2)');
    assert.equal(await nameOf(7, '김'), '김');
    assert.equal(await nameOf('c', ` a\u200b\n${'긴'.repeat(100)}`), `a ${'긴'.repeat(62)}`);
    assert.equal(await nameOf('d', 'AI (master)'), '~AI (master)');
    assert.equal(await nameOf('e', '?'), '~?');

    const kim = await signIn(one, '7', '김');
    const { player_id: id } = await two.get(`/api/players/${encodeURIComponent('김')}`);
    for (const type of ['rename', 'recovery-code', 'delete-nickname']) await kim.refused('not-allowed', type, type === 'rename' ? { nickname: 'mine' } : {});
    assert.equal(await nameOf('7', '김철수'), '김철수');
    assert.equal((await kim.notice('renamed')).nickname, '김철수');
    assert.equal((await caller(one, jwt({ sub: '7', name: '김철수' })).get('/api/me')).player_id, id);
    assert.equal((await one.again(kim)).nickname, '김철수');
  });

  test('one call seats two users once, an open tab is told, and the result is fed and pushed', async (t) => {
    const receiver = await receiveWebhooks(t);
    const [one, two] = await start(t, { ...HOST_SETTINGS, ...receiver.settings });
    const [site, siteAtTwo] = [caller(one, API_KEY), caller(two, API_KEY)];
    const kim = await signIn(two, 'kim');
    const answers = await Promise.all([site, siteAtTwo, site].map((at) => at.post('/api/host/matches', seating('r1'))));
    const [{ match }] = answers;
    assert.deepEqual(answers, Array(3).fill({ match }));
    assert.deepEqual(await kim.notice('match-started'), { type: 'match-started', game: 'janggi', match, side: 'cho', hosted: true });
    for (const other of [seating('r1', 'lee', 'kim'), seating('r1', 'kim', 'lee', { casual: true })])
      assertRefusal(await site.tries('POST', '/api/host/matches', other), 400, 'not-allowed');
    await (await one.player()).refused('match-full', 'join', { match });

    const cho = await watch(kim, match);
    assert.ok(cho.state.clocks.held_ms > 60_000, 'the clock waits for Han');
    const han = await watch(await signIn(one, 'lee'), match);
    await kim.notice('clock', ({ clocks }) => clocks.held_ms === undefined);
    await play([cho, han], 'a4b4', 'a7b7');
    await han.resign();

    const { results, next } = await siteAtTwo.get('/api/host/results');
    assert.deepEqual(results.map(({ reference, subs, result }) => [reference, subs, result.winner]), [['r1', { cho: 'kim', han: 'lee' }, 'cho']]);
    assert.deepEqual(await site.get(`/api/host/results?after=${next}`), { results: [], next });
    await eventually('the webhook', () => receiver.received.length > 0);
    assert.deepEqual(receiver.received[0].data, results[0]);

    await (await create(kim, 'friend')).ok('abort');
    await (await create(kim, 'self')).resign();
    const later = await beat(kim, await one.player());
    const fed = (await site.get(`/api/host/results?after=${next}`)).results;
    assert.deepEqual(fed.map(({ match: id, reference, subs }) => [id, reference, subs]), [[later.match, null, { cho: 'kim', han: null }]]);
  });

  test('a match that nobody comes to is aborted once its clock has stopped waiting', async (t) => {
    const [one, two] = await start(t, { ...HOST_SETTINGS, 'start-within': 0.2, 'restart-hold': 0 });
    const { match } = await caller(one, API_KEY).post('/api/host/matches', seating('r1', 'kim', 'lee', { clock: { main: 0.2 } }));
    const fed = await eventually('its result', async () => (await caller(two, API_KEY).get('/api/host/results')).results[0]);
    assert.deepEqual([fed.match, fed.result.reason], [match, 'aborted']);
  });
});

test('a bad JWT, key, body or cursor is refused with its cause, and no secret is logged', async (t) => {
  const server = await serve(t, { ...HOST_SETTINGS, 'anonymous-nicknames': 'off', 'log-level': 'debug' });
  const user = { sub: 'kim', name: 'kim' };
  const [head, , signature] = jwt(user).split('.');
  for (const [token, cause] of [
    [jwt(user, { secret: `not ${HOST_SECRET}` }), /not signed with/],
    [[head, jwt({ ...user, sub: 'lee' }).split('.')[1], signature].join('.'), /not signed with/],
    [jwt(user, { alg: 'none' }), /is not signed$/],
    [jwt(user, { alg: 'HS512' }), /"alg"/],
    [jwt({ ...user, exp: 1 }), /expired/],
    [jwt({ ...user, exp: undefined }), /"exp"/],
    [jwt({ ...user, nbf: 2 ** 40 }), /not valid yet/],
    [jwt({ name: 'kim' }), /"sub"/],
    ['장기', /three parts/],
  ]) {
    assert.match((await (await server.connect()).refused('bad-token', 'hello', { protocol, jwt: token })).message, cause);
  }
  await (await server.connect()).refused('bad-nickname', 'hello', { protocol, jwt: jwt({ ...user, name: ' \u200b' }) });
  const claim = await (await server.connect()).refused('not-allowed', 'hello', { protocol, nickname: 'guest' });
  assert.equal(claim.limit, 'anonymous-nicknames');

  for (const key of [undefined, API_KEY.slice(0, -1), (await signIn(server, 'kim')).token]) {
    assertRefusal(await caller(server, key).tries('GET', '/api/host/results'), 401, 'bad-token');
    assertRefusal(await caller(server, key).tries('POST', '/api/host/matches', seating('r')), 401, 'bad-token');
  }
  const site = caller(server, API_KEY);
  for (const body of [seating(''), seating('r', 'kim', 'kim'), seating('r', 'kim', 'lee', { game: 'omok' }), seating('r', 'a\0', 'b')])
    assertRefusal(await site.tries('POST', '/api/host/matches', body), 400, 'bad-request');
  for (const cursor of ['x', '-1', '99']) assertRefusal(await site.tries('GET', `/api/host/results?after=${cursor}`), 400, 'bad-request');
  for (const secret of [API_KEY, HOST_SECRET, signature]) assert.ok(!server.log.includes(secret));
});

test('the key has limits of its own', async (t) => {
  const server = await serve(t, { ...HOST_SETTINGS, 'requests-per-second': 1, 'request-burst': 1, 'key-requests-per-second': 4 });
  const request = `GET /api/host/results HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${API_KEY}\r\n`;
  const answers = await server.raw(`${`${request}\r\n`.repeat(299)}${request}Connection: close\r\n\r\n`);
  assert.ok(answers.match(/ 200 OK/g).length >= 20);
  assert.match(answers, /"limit":"key-requests-per-second"/);
});

test('a secret may come from a file, and a short one is refused without being shown', async (t) => {
  const server = new Daeguk(t);
  const file = path.join(server.folder, 'secret');
  writeFileSync(file, 'hunter2\n');
  for (const name of ['host-secret', 'api-key', 'webhook-secret']) {
    for (const settings of [{ [name]: 'hunter2' }, { [`${name}-file`]: file }])
      await assert.rejects(server.start(settings), ({ log }) => /at least \d+ bytes/.test(log) && !log.includes('hunter2'));
  }
  await assert.rejects(server.start({ 'webhook-url': 'http://127.0.0.1:1/' }), /need both/);
  await assert.rejects(server.start({ 'frame-ancestors': "*; script-src *" }), /frame-ancestors/);
  writeFileSync(file, `\ufeff${HOST_SECRET}\r\n`);
  await server.start({ 'host-secret-file': file });
  assert.equal((await signIn(server, 'kim')).nickname, 'kim');
});

test('under a base path, the page, its files, the API and the WebSocket are there', async (t) => {
  const server = await serve(t, { 'base-path': 'janggi/', 'frame-ancestors': 'self, https://site.example', 'site-name': '<장기> & "벗"' });
  const { text, headers } = await server.exchange('GET', '/janggi', { headers: { 'Accept-Encoding': 'br' } });
  assert.match(headers['content-security-policy'], /frame-ancestors 'self' https:\/\/site.example$/);
  assert.match(text, /<title>&#60;장기&#62; &#38; &#34;벗&#34;<\/title>/);
  const links = [...text.matchAll(/(?:href|src)="([^"]+)"/g)].map(([, link]) => link);
  assert.ok(links.length > 0 && links.every((link) => link.startsWith('/janggi/')));
  for (const link of [...links, '/janggi/api/games', '/healthz']) assert.equal((await server.exchange('GET', link)).status, 200);
  const manifest = JSON.parse((await server.exchange('GET', '/janggi/manifest.webmanifest')).text);
  assert.deepEqual([manifest.scope, manifest.name], ['/janggi/', '<장기> & "벗"']);
  server.socketUrl = server.socketUrl.replace('/ws', '/janggi/ws');
  assert.equal((await server.player('kim')).nickname, 'kim');
});
