// `daeguk admin`: what an operator can do to a running server.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { Daeguk, serve } from './support/daeguk.mjs';
import { beat, create, play, sitDown } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

const protocol = 1;

/** Runs in the server's folder, where the default database is the server's. */
function run(server, args) {
  return new Promise((resolve) => {
    execFile(BINARY, ['admin', ...args], { cwd: server.folder, env: {}, timeout: 60_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

async function admin(server, ...args) {
  const { status, stdout, stderr } = await run(server, args);
  assert.deepEqual([status, stdout.length > 0], [0, true], stderr);
  return stdout;
}

async function assertFails(server, args, cause) {
  const { status, stdout, stderr } = await run(server, args);
  assert.deepEqual([status, stdout], [1, ''], args.join(' '));
  assert.match(stderr, cause);
}

async function ranking(server, query = '') {
  const { entries } = await server.get(`/api/leaderboard?${query}`);
  return entries.map(({ rank, nickname, wins, losses }) => `${rank}. ${nickname} ${wins}-${losses}`);
}

const EVERY_RANKING = ['', 'period=day', 'period=week', 'period=month', 'opponent=human', 'sort=rating'];

test('rename changes a name, and tells its owner', async (t) => {
  const server = await serve(t);
  const [rude] = [await server.player('Rude "Name"'), await server.player('taken')];
  await assertFails(server, ['rename', 'rude "name"', 'TAKEN'], /taken/i);
  await assertFails(server, ['rename', 'rude "name"', '!'], /nickname/);
  await admin(server, '--db', server.db, 'rename', 'rude "name"', '고운 이름');
  assert.equal((await rude.notice('renamed')).nickname, '고운 이름');
  assert.equal((await server.again(rude)).nickname, '고운 이름');
});

test('ban signs a player out, resigns their matches and hides them, until unban', async (t) => {
  const server = await serve(t);
  const [cheat, rival] = [await server.player('cheat'), await server.player('rival')];
  const { code } = await cheat.ok('recovery-code');
  await beat(cheat, rival);
  await beat(cheat, rival);
  const seats = await sitDown(cheat, rival);
  await play(seats, 'a4b4', 'a7b7');
  const challenge = await create(cheat, 'friend', { public: true });

  await admin(server, 'ban', 'cheat');
  assert.equal((await cheat.notice('signed-out')).reason, 'banned');
  await cheat.refused('hello-first', 'create', { game: 'janggi', opponent: 'self' });
  const { winner, reason } = await seats[1].next('ended');
  assert.deepEqual([winner, reason], ['han', 'resign']);
  assert.equal((await challenge.next('ended')).reason, 'aborted');

  await server.restart();
  const client = await server.connect();
  for (const secret of [{ token: cheat.token }, { recovery_code: code }])
    await client.refused('banned', 'hello', { protocol, ...secret });
  await client.refused('nickname-taken', 'hello', { protocol, nickname: 'cheat' });
  for (const query of EVERY_RANKING) assert.deepEqual(await ranking(server, query), ['1. rival 1-2'], query);

  await admin(server, 'unban', 'cheat');
  await client.ok('hello', { protocol, token: cheat.token });
  for (const query of ['', 'period=day'])
    assert.deepEqual(await ranking(server, query), ['1. cheat 2-1', '2. rival 1-2']);
});

test('reset-token locks out every old secret, and prints new ones', async (t) => {
  const server = await serve(t, { 'log-level': 'debug' });
  const robbed = await server.player('robbed');
  const old = await robbed.ok('recovery-code');
  const seat = await create(robbed, 'self');

  const output = await admin(server, 'reset-token', 'robbed');
  const [token, code] = [/^token: (.+)$/m.exec(output)[1], /^recovery code: (.+)$/m.exec(output)[1]];
  assert.equal((await robbed.notice('signed-out')).reason, 'reset');
  await seat.refused('not-a-player', 'resign');
  for (const secret of [{ token: robbed.token }, { recovery_code: old.code }])
    await robbed.refused('bad-token', 'hello', { protocol, ...secret });
  for (const secret of [{ token }, { recovery_code: code }])
    assert.deepEqual((await server.hello(secret)).matches, [seat.match]);
  assert.ok(!server.log.includes(token) && !server.log.includes(code));
});

test('void strikes out a result once, and gives back its win and its points', async (t) => {
  const server = await serve(t, { 'wins-per-day': 2 });
  const [kim, lee] = [await server.player('kim'), await server.player('lee')];
  await beat(kim, lee);
  const { match } = await beat(kim, lee);
  await admin(server, 'void', match);
  await run(server, ['void', match]);

  await server.restart();
  const { result } = await server.get(`/api/matches/${match}`);
  assert.deepEqual([result.counted, result.why_not], [false, 'voided']);
  for (const query of EVERY_RANKING)
    assert.deepEqual(await ranking(server, query), ['1. kim 1-0', '2. lee 0-1'], query);
  const { entries } = await server.get('/api/leaderboard');
  assert.deepEqual(
    entries.map(({ rating }) => [rating.value, rating.games]),
    [
      [1662, 1],
      [1338, 1],
    ],
  );
  assert.equal((await beat(await server.again(kim), await server.again(lee))).counted, true, "the day's limit");
});

test("voiding a player's only result takes them off the ranking", async (t) => {
  const server = await serve(t);
  await admin(server, 'void', (await beat(...(await server.players(2)))).match);
  for (const query of EVERY_RANKING)
    assert.deepEqual(await server.get(`/api/leaderboard?${query}`), { entries: [], total: 0 }, query);
});

test('void aborts a match in play', async (t) => {
  const server = await serve(t);
  const seats = await sitDown(...(await server.players(2)));
  await play(seats, 'a4b4', 'a7b7');
  await admin(server, 'void', seats[0].match);
  const { winner, reason, counted } = await seats[1].next('ended');
  assert.deepEqual([winner, reason, counted], [null, 'aborted', false]);
});

test('a command that cannot be done says why', async (t) => {
  const server = await serve(t);
  for (const command of ['ban', 'unban', 'reset-token']) await assertFails(server, [command, 'nobody'], /nobody/);
  await assertFails(server, ['rename', 'nobody', 'somebody'], /nobody/);
  await assertFails(server, ['void', 'zzzzzzzz'], /zzzzzzzz/);
  await server.kill();
  await assertFails(server, ['ban', 'nobody'], /daeguk\.db\.admin/);
});

test("the socket is its owner's alone, and a refused second server leaves it be", async (t) => {
  const server = await serve(t);
  const socket = `${server.db}.admin`;
  await server.player('someone');
  assert.equal(statSync(socket).mode & 0o777, 0o600);

  await assert.rejects(serve(t, { db: server.db }));
  await assert.rejects(serve(t, { 'admin-socket': socket }), { log: /daeguk\.db\.admin/ });
  await admin(server, '--socket', socket, 'ban', 'someone');
  await server.stop();
  assert.ok(!existsSync(socket));
});

test('the socket can be turned off, and never replaces a file', async (t) => {
  const server = await serve(t, { 'admin-socket': 'off' });
  assert.ok(!existsSync(`${server.db}.admin`) && !existsSync(path.join(server.folder, 'off')));

  const file = path.join(server.folder, 'notes.txt');
  writeFileSync(file, 'precious');
  await assert.rejects(serve(t, { 'admin-socket': file }), { log: /notes\.txt/ });
  assert.equal(readFileSync(file, 'utf8'), 'precious');
});

test("a database's path may be longer than a socket's can be", async (t) => {
  const server = new Daeguk(t);
  const deep = path.join(server.folder, 'x'.repeat(150));
  mkdirSync(deep);
  await server.start({ db: path.join(deep, 'daeguk.db') });
  await server.player();
});
