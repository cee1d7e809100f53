// What outlives the process: restarts, signals, a failing disk, and databases that must be left alone.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { Daeguk, assertRefusal, serve } from './support/daeguk.mjs';
import { beat, create, join, openOnShortClock, play, sitDown, watch } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const resume = async (server, seat) => watch(await server.again(seat.client), seat.match);

test('after SIGKILL, players, results and matches in every phase are as they were', async (t) => {
  const server = await serve(t);
  const [kim, lee] = await server.players(2);
  await beat(kim, lee);
  const waiting = await create(kim, 'friend', { setup: 'bnnb' });
  const choosing = await create(kim, 'friend', { setup: 'choose' });
  await join(lee, choosing.match, { setup: 'nbnb' });
  const playing = await sitDown(kim, lee, { clock: null });
  await play(playing, 'a4b4', 'a7b7', 'i4h4');
  const ranking = await server.get('/api/leaderboard');

  await server.restart({ samePort: true });
  assert.deepEqual(await server.get('/api/leaderboard'), ranking);
  assert.equal((await server.again(kim)).matches.length, 3);
  await (await server.connect()).refused('nickname-taken', 'hello', { protocol: 1, nickname: kim.nickname });

  const guest = await join(await server.again(lee), waiting.match);
  assert.equal((await guest.next('started')).state.setups.cho, 'bnnb');

  const chooser = await resume(server, choosing);
  await chooser.ok('setup', { setup: 'bnbn' });
  assert.deepEqual((await chooser.next('started')).state.setups, { cho: 'bnbn', han: 'nbnb' });

  const seats = await Promise.all(playing.map((seat) => resume(server, seat)));
  assert.deepEqual([seats[0].feed.seq, seats[0].state], [4, playing[0].state]);
  await seats[0].ok('move', { turn: 2, move: 'i4h4' });
  await seats[0].refused('stale-turn', 'move', { turn: 2, move: 'i4i5' });
  await play(seats, 'i7h7');
  assert.equal((await seats[1].resign()).counted, true);
});

test('a restart remembers repetitions and takebacks', async (t) => {
  const server = await serve(t);
  const player = await server.player();
  const repeating = await create(player, 'self');
  await repeating.move('pass', 'pass', 'pass');
  const rewound = await create(player, 'self');
  await rewound.move('a4b4');
  await rewound.ok('takeback', { turn: 1 });

  await server.restart();
  const seat = await resume(server, repeating);
  await seat.move('pass');
  assert.equal((await seat.next('ended')).reason, 'repetition');
  const undone = await resume(server, rewound);
  await undone.ok('move', { turn: 0, move: 'a4b4' });
  assert.deepEqual([undone.state.turn, (await undone.ok('watch')).moves], [2, []]);
});

test('after a restart the turn begins afresh, held until the mover returns', async (t) => {
  const server = await serve(t, { 'restart-hold': 600 });
  const [cho, han] = await sitDown(...(await server.players(2)));
  await play([cho, han], 'a4b4');
  const atTurnStart = han.state.clocks;
  await eventually("Han's clock to run", async () => (await han.ok('watch')).state.clocks.han.main_ms < 599_900);

  await server.restart();
  const opponent = await resume(server, cho);
  const { held_ms: held, ...clocks } = opponent.state.clocks;
  assert.deepEqual(clocks, atTurnStart);
  assert.ok(held > 500_000 && held <= 600_000);

  await server.again(han.client);
  const notice = await opponent.client.notice('clock');
  assert.equal(notice.clocks.held_ms, undefined);
  await eventually("Han's clock to run", async () => (await opponent.ok('watch')).state.clocks.han.main_ms < 599_900);
});

test('a mover who never returns after a restart loses on time', async (t) => {
  const server = await serve(t, { 'restart-hold': 0.05 });
  const seats = await openOnShortClock(...(await server.players(2)));

  await server.restart();
  await eventually('the loss on time', async () => (await server.get('/api/leaderboard')).total > 0);
  const { result } = await server.get(`/api/matches/${seats[0].match}`);
  assert.deepEqual([result.winner, result.reason], ['han', 'timeout']);
});

test('a move that the AI owed is made after a restart', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'ai', { level: 'master' });
  await seat.move('a4b4');
  await server.restart();
  assert.equal(seat.state.turn, 1);

  const back = await watch(await server.again(seat.client), seat.match, { since: seat.feed.seq });
  assert.equal((await back.next('moved')).side, 'han');
});

for (const signal of ['SIGTERM', 'SIGINT']) {
  test(`on ${signal} the server exits cleanly, in the midst of searches too`, async (t) => {
    const server = await serve(t);
    const player = await server.player();
    const seat = await create(player, 'ai', { level: 'master' });
    await seat.move('a4b4');

    assert.deepEqual(await server.stop(signal), { status: 0, signal: null });
    await player.closed();
    assert.equal(server.output, `listening on ${server.url}\n`);
    await server.start();
    assert.equal((await server.get(`/api/matches/${seat.match}`)).moves[0], 'a4b4');
  });
}

test('while the disk refuses writes nothing is acknowledged, and play resumes after', async (t) => {
  const server = await serve(t);
  const limitFileSize = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const seats = await sitDown(...(await server.players(2)));
  const [cho, han] = seats;
  const newcomer = await server.connect();

  limitFileSize(1);
  await cho.refused('unavailable', 'move', { turn: 0, move: 'a4b4' });
  await cho.client.refused('unavailable', 'create', { game: 'janggi', opponent: 'self' });
  await newcomer.refused('unavailable', 'hello', { protocol: 1, nickname: 'newcomer' });
  assertRefusal(await server.http('GET', '/healthz'), 503, 'unavailable');
  const { seq, state } = await han.ok('watch');
  assert.deepEqual([seq, state.clocks.held_ms > 0], [1, true]);

  limitFileSize('unlimited');
  await eventually('health', async () => (await server.http('GET', '/healthz')).status === 200);
  await newcomer.ok('hello', { protocol: 1, nickname: 'newcomer' });
  await play(seats, 'i4h4', 'i7h7');
  await server.restart();
  assert.deepEqual((await server.get(`/api/matches/${cho.match}`)).moves, ['i4h4', 'i7h7']);
  assert.deepEqual((await server.again(cho.client)).matches, [cho.match]);
});

async function assertRefusedUntouched(t, db, cause) {
  const before = readFileSync(db);
  await assert.rejects(serve(t, { db }), { status: 1, log: cause });
  assert.ok(readFileSync(db).equals(before), 'the file was changed');
}

test('a database from a newer version is refused untouched', async (t) => {
  const server = await serve(t);
  await server.player();
  await server.stop();

  const USER_VERSION = 60; // Its offset in SQLite's file header.
  const bytes = readFileSync(server.db);
  bytes.writeUInt32BE(bytes.readUInt32BE(USER_VERSION) + 1, USER_VERSION);
  writeFileSync(server.db, bytes);
  await assertRefusedUntouched(t, server.db, /newer/);
});

test('a database that another server holds is refused untouched, and that one plays on', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'self');
  await assertRefusedUntouched(t, server.db, /another/);
  await seat.move('a4b4');
  await server.restart();
  assert.deepEqual((await server.get(`/api/matches/${seat.match}`)).moves, ['a4b4']);
});

test('a file that is no database is refused untouched', async (t) => {
  const { db } = new Daeguk(t);
  writeFileSync(db, 'Dear diary, today I lost both chariots.\n'.repeat(100));
  await assertRefusedUntouched(t, db, /not a database/);
});
