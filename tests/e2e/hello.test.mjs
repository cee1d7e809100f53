// Nicknames, tokens, and what a connection may do without them.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { REQUEST_TYPES } from './support/schemas.mjs';
import { create, sitDown } from './support/seat.mjs';

const protocol = 1;

test('the first hello claims a nickname, and its token signs in again', async (t) => {
  const server = await serve(t);
  const first = await server.player('달빛');
  assert.deepEqual([first.nickname, first.matches], ['달빛', []]);

  const second = await server.hello({ token: first.token, nickname: 'ignored' });
  assert.deepEqual([second.nickname, second.token], ['달빛', first.token]);
  assert.notEqual((await server.player('ignored')).token, first.token);
});

test('hello lists the matches still in play', async (t) => {
  const server = await serve(t);
  const [kim, lee] = await server.players(2);
  const waiting = await create(kim, 'friend');
  const [playing] = await sitDown(kim, lee);
  await (await create(kim, 'self')).resign();

  assert.deepEqual((await server.again(kim)).matches.sort(), [waiting.match, playing.match].sort());
  assert.deepEqual((await server.again(lee)).matches, [playing.match]);
});

test('a wrong token or protocol is refused, and the connection may try again', async (t) => {
  const server = await serve(t);
  const { token } = await server.player();
  const client = await server.connect();
  for (const wrong of ['', 'guess', token.slice(1), `${token} `]) {
    await client.refused('bad-token', 'hello', { protocol, token: wrong, nickname: 'unclaimed' });
  }
  await client.refused('bad-request', 'hello', { protocol: 2, nickname: 'unclaimed' });
  await client.ok('hello', { protocol, nickname: 'unclaimed' });
});

test('a connection cannot change its nickname', async (t) => {
  const [kim, lee] = await (await serve(t)).players(2);
  for (const other of [{ token: lee.token }, { nickname: 'alias' }]) {
    await kim.refused('bad-request', 'hello', { protocol, ...other });
  }
});

test('only ping is answered before hello', async (t) => {
  const server = await serve(t);
  const { match } = await create(await server.player(), 'friend');
  const client = await server.connect();
  await client.ok('ping');
  for (const type of REQUEST_TYPES.filter((name) => !['hello', 'ping'].includes(name))) {
    const fields = { game: 'janggi', opponent: 'self', match, setup: 'nbbn', turn: 0, move: 'a4b4' };
    Object.assign(fields, { offer: 'draw', greeting: 'hello', nickname: 'someone' });
    Object.assign(fields, { name: 'cup', format: 'swiss', tournament: match, round: 1, board: 1, kind: 'draw' });
    await client.refused('hello-first', type, fields);
  }
});

test('with no nickname a connection can only watch, until it takes one', async (t) => {
  const server = await serve(t);
  const { match } = await create(await server.player(), 'friend');
  const client = await server.hello();
  assert.deepEqual([client.nickname, client.token, client.matches], [null, null, []]);

  await client.ok('watch', { match });
  await client.refused('hello-first', 'create', { game: 'janggi', opponent: 'self' });
  await client.refused('hello-first', 'join', { match });
  await client.refused('not-a-player', 'resign', { match });

  await client.ok('hello', { protocol, nickname: 'latecomer' });
  await client.ok('join', { match });
});

test('a nickname is kept trimmed and composed, and counted in characters', async (t) => {
  const server = await serve(t);
  const sixteen = '가나다라마바사아자차카타파하거너';
  const kept = [
    ['  여백\u3000', '여백'],
    [sixteen.normalize('NFD'), sixteen],
    ['𠮷'.repeat(16)],
    ['42'],
    ['ㅋㅋ'],
    ['Two Words'],
    ['<b>"a"&\'\\</b>'],
    ['a/b?c#d%'],
  ];
  for (const [given, expected = given] of kept) {
    assert.equal((await server.player(given)).nickname, expected);
    assert.equal((await server.get(`/api/players/${encodeURIComponent(expected)}`)).nickname, expected);
  }
});

test('a nickname of the wrong length, with no letter or with a hidden character is refused', async (t) => {
  const client = await (await serve(t)).connect();
  const lengths = ['', ' ', 'a', ' a ', '한'.normalize('NFD'), 'a'.repeat(17), '가'.repeat(10_000)];
  const letterless = ['!!', '._.', '🐎🐘', '\u3164\u3164'];
  const hidden = [0, 9, 10, 0x7f, 0x85, 0xad, 0x34f, 0x115f, 0x1160, 0x200b, 0x200d, 0x2028, 0x202e, 0x2060, 0x3164];
  hidden.push(0xfe0f, 0xfeff, 0xffa0, 0xe0041);

  for (const nickname of [...lengths, ...letterless, ...hidden.map((code) => `a${String.fromCodePoint(code)}b`)]) {
    await client.refused('bad-nickname', 'hello', { protocol, nickname });
  }
});

test('nobody can pass for the AI', async (t) => {
  const client = await (await serve(t)).connect();
  for (const nickname of ['AI (master)', 'ai (easy)', ' AI (novice) ', 'ＡＩ （hard）']) {
    await client.refused('nickname-taken', 'hello', { protocol, nickname });
  }
});

test('nicknames that differ only in case, width or composition are the same', async (t) => {
  const server = await serve(t);
  const client = await server.connect();
  const alike = [
    ['Janggi', 'janggi', ' JANGGI ', 'Ｊａｎｇｇｉ'],
    ['초한', '초한'.normalize('NFD')],
    ['Straße', 'STRASSE'],
    ['no1', 'no①'],
  ];
  for (const [claimed, ...others] of alike) {
    await server.player(claimed);
    for (const nickname of [claimed, ...others])
      await client.refused('nickname-taken', 'hello', { protocol, nickname });
  }
});

test('of many who claim one nickname at once, one gets it', async (t) => {
  const server = await serve(t);
  const clients = await Promise.all(Array.from({ length: 8 }, () => server.connect()));
  const replies = await Promise.all(clients.map((client) => client.request('hello', { protocol, nickname: 'prize' })));
  assert.deepEqual(replies.map(({ code }) => code ?? 'ok').sort(), [...Array(7).fill('nickname-taken'), 'ok']);
});

test('tokens and recovery codes are neither stored nor logged', async (t) => {
  const server = await serve(t, { 'log-level': 'debug' });
  const player = await server.player('keeper');
  const { code } = await (await server.again(player)).ok('recovery-code');
  await server.hello({ recovery_code: code });
  await server.kill();

  const files = readdirSync(server.folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(path.join(server.folder, name)));
  const written = Buffer.concat([...files, Buffer.from(server.log)]);
  assert.ok(written.includes('keeper'));
  for (const secret of [player.token, code, code.replaceAll('-', '')]) assert.ok(!written.includes(secret));
});
