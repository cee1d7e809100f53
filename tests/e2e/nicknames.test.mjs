// Owning a nickname: carrying it to another device, renaming it and deleting it.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { beat, create, sitDown } from './support/seat.mjs';

const protocol = 1;
const helloCode = async (server, fields) =>
  (await (await server.connect()).request('hello', { protocol, ...fields })).code ?? 'ok';

test('a recovery code signs in with a token of its own, however it is typed, until it is replaced', async (t) => {
  const server = await serve(t);
  const owner = await server.player('달빛');
  const { match } = await create(owner, 'self');
  const { code } = await owner.ok('recovery-code');
  assert.match(code, /^\w{4}(-\w{4}){4}$/);

  await server.restart();
  for (const typed of [code, code.toUpperCase(), ` ${code.replaceAll('-', ' ')} `, code.replaceAll('-', '')]) {
    const device = await server.hello({ recovery_code: typed });
    assert.deepEqual([device.nickname, device.matches], ['달빛', [match]]);
    assert.notEqual(device.token, owner.token);
    await server.again(device);
  }

  const { code: next } = await (await server.again(owner)).ok('recovery-code');
  for (const wrong of [code, '', next.slice(0, -1), owner.token]) {
    assert.equal(await helloCode(server, { recovery_code: wrong }), 'bad-token');
  }
  assert.equal(await helloCode(server, { token: next }), 'bad-token');
  assert.equal(await helloCode(server, { recovery_code: next }), 'ok');
});

test('a player keeps their 20 newest tokens', async (t) => {
  const server = await serve(t);
  const owner = await server.player();
  const { code } = await owner.ok('recovery-code');
  const tokens = [owner.token];
  while (tokens.length < 21) tokens.push((await server.hello({ recovery_code: code })).token);
  assert.deepEqual(await Promise.all(tokens.map((token) => helloCode(server, { token }))), [
    'bad-token',
    ...Array(20).fill('ok'),
  ]);
});

test('a rename shows everywhere, and frees the old name', async (t) => {
  const server = await serve(t);
  const [owner, rival] = [await server.player('before'), await server.player()];
  const phone = await server.again(owner);
  const past = await beat(owner, rival);
  const [live] = await sitDown(owner, rival, { public: true });

  assert.equal((await owner.ok('rename', { nickname: ' 새 이름 '.normalize('NFD') })).nickname, '새 이름');
  for (const client of [owner, phone]) assert.equal((await client.notice('renamed')).nickname, '새 이름');
  const shown = [
    (await server.get(`/api/matches/${past.match}`)).players.cho,
    (await live.ok('watch')).players.cho,
    (await rival.ok('lobby', { game: 'janggi' })).matches[0].players.cho,
    (await (await create(phone, 'self')).next('started')).players.cho,
    (await server.get('/api/leaderboard')).entries[0].nickname,
    (await server.again(owner)).nickname,
  ];
  assert.deepEqual(shown, Array(shown.length).fill('새 이름'));

  await server.player('before');
  assert.equal((await server.get('/api/players/before')).games.janggi.wins, 0);
});

test('a new name is judged and limited as a claim is', async (t) => {
  const server = await serve(t, { 'nicknames-per-hour': 3 });
  const [owner] = [await server.player('owner'), await server.player('taken')];
  await owner.refused('bad-nickname', 'rename', { nickname: 'a\u3164' });
  for (const nickname of ['ＴＡＫＥＮ', 'AI (master)']) await owner.refused('nickname-taken', 'rename', { nickname });
  await owner.ok('rename', { nickname: 'OWNER' });
  assert.equal((await owner.refused('rate-limited', 'rename', { nickname: 'again' })).limit, 'nicknames-per-hour');
});

test("a deleted player's name, tokens and ranks go, and their matches stay", async (t) => {
  const server = await serve(t);
  const [owner, rival] = [await server.player('leaver'), await server.player('rival')];
  const phone = await server.again(owner);
  const { code } = await owner.ok('recovery-code');
  const { match } = await beat(owner, rival);

  const unfinished = await create(owner, 'friend');
  await owner.refused('not-allowed', 'delete-nickname');
  await unfinished.resign();
  await owner.ok('delete-nickname');
  for (const client of [owner, phone]) {
    assert.equal((await client.notice('signed-out')).reason, 'deleted');
    await client.refused('hello-first', 'create', { game: 'janggi', opponent: 'self' });
    assert.equal((await client.ok('watch', { match })).side, null);
  }

  for (const secret of [{ token: owner.token }, { recovery_code: code }])
    assert.equal(await helloCode(server, secret), 'bad-token');
  assertRefusal(await server.http('GET', '/api/players/leaver'), 404, 'no-such-player');
  const { players, ratings } = await server.get(`/api/matches/${match}`);
  assert.deepEqual([players, ratings.cho], [{ cho: '?', han: 'rival' }, null]);
  for (const query of ['', 'period=day', 'opponent=human', 'sort=rating']) {
    const { entries, total } = await server.get(`/api/leaderboard?${query}`);
    assert.deepEqual([total, entries[0].rank, entries[0].nickname, entries[0].losses], [1, 1, 'rival', 1]);
  }

  await phone.ok('hello', { protocol, nickname: 'leaver' });
  assert.deepEqual((await server.get('/api/players/leaver')).matches, []);
});

test('a player cannot be deleted and seated at once', async (t) => {
  const server = await serve(t);
  for (const [index, owner] of (await server.players(8)).entries()) {
    const clients = [owner, await server.again(owner)];
    const types = index % 2 === 0 ? ['delete-nickname', 'create'] : ['create', 'delete-nickname'];
    const fields = { create: { game: 'janggi', opponent: 'self' } };
    const replies = await Promise.all(types.map((type, at) => clients[at].request(type, fields[type])));
    assert.deepEqual(replies.map(({ type }) => type).sort(), ['error', 'ok']);
  }
});

test('a deleted player seeks no more', async (t) => {
  const [leaver, kim, lee] = await (await serve(t)).players(3);
  await leaver.ok('seek', { game: 'janggi' });
  await leaver.ok('delete-nickname');
  for (const client of [kim, lee]) await client.ok('seek', { game: 'janggi' });
  assert.equal((await kim.notice('paired')).match, (await lee.notice('paired')).match);
});

test('one who only watches has no nickname to manage', async (t) => {
  const watcher = await (await serve(t)).hello();
  for (const type of ['recovery-code', 'rename', 'delete-nickname'])
    await watcher.refused('hello-first', type, { nickname: 'someone' });
});
