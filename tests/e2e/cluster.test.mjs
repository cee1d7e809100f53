// Several servers on one PostgreSQL database, with each client on a server of the test's choosing.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { after, before, describe, test } from 'node:test';

import { Daeguk, serve } from './support/daeguk.mjs';
import { Postgres, sql } from './support/postgres.mjs';
import { beat, create, play, Seat, sitDown, watch } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';
import { eventually } from './support/waiting.mjs';

const postgres = new Postgres('--fsync=off');

const daeguk = (server, ...words) => spawnSync(BINARY, words, { cwd: server.folder, env: {}, encoding: 'utf8' });
const winsAt = async (server) => (await server.get('/api/leaderboard')).entries.map((e) => `${e.nickname} ${e.wins}`);

describe('on PostgreSQL', () => {
  before(() => postgres.start());
  after(() => postgres.dispose());

  test('players on different servers play, greet, meet again and are ranked together', async (t) => {
    const [one, two, three] = await postgres.cluster(t, 3);
    const [kim, lee] = [await one.player('kim'), await two.player('lee')];
    await (await three.connect()).refused('nickname-taken', 'hello', { protocol: 1, nickname: 'KIM' });
    const [cho, han] = await sitDown(kim, lee);
    const watcher = await watch(await three.hello(), cho.match, { since: 0 });
    await play([cho, han], 'a4b4', 'a7b7');
    await han.refused('not-your-turn', 'move', { turn: 2, move: 'b7a7' });
    await lee.refused('no-such-match', 'watch', { match: 'aaaaaaaa' });
    await han.refused('too-large', 'move', { turn: 2, move: 'a'.repeat(5000) });
    // Padding is not held against a request, and its id comes back through two servers.
    const request = { type: 'greet', id: "'\\ 초 3:", match: han.match, greeting: 'hello' };
    assert.equal((await lee.send(JSON.stringify({ ...request, padding: '가'.repeat(9000) }), request)).type, 'ok');
    await kim.notice('greeting');
    await han.resign();
    await watcher.next('ended');
    assert.deepEqual(await winsAt(three), ['kim 1', 'lee 0']);

    await han.ok('rematch');
    await kim.notice('rematch');
    const again = [new Seat(kim, await cho.ok('rematch')), new Seat(lee, await lee.notice('paired'))];
    await Promise.all(again.map((seat) => seat.reach(0)));
    await play(again, 'a4b4');
  });

  test('the lobby, presence and pairing span the servers, and one that comes later', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [kim, lee] = [await two.player('kim'), await two.player('lee')];
    const challenge = await create(kim, 'friend', { public: true });
    await lee.ok('seek', { game: 'janggi' });
    const late = await one.another();
    const park = await late.player('park');
    await eventually('the lobby to fill', async () => {
      const { challenges, seeks } = await park.ok('lobby', { game: 'janggi' });
      return challenges[0]?.match === challenge.match && seeks[0]?.players === 1;
    });

    await park.ok('seek', { game: 'janggi' });
    const seats = [new Seat(lee, await lee.notice('paired')), new Seat(park, await park.notice('paired'))];
    await Promise.all(seats.map((seat) => seat.reach(0)));
    await play(seats, 'a4b4', 'a7b7');
    assert.equal(await one.metric('daeguk_matches_in_memory'), 0, 'the server that pairs is not to own the match');
    await park.notice('lobby', ({ matches, seeks }) => matches.length === 1 && seeks.length === 0);

    const { side } = seats[0];
    await lee.close();
    await park.notice('presence', ({ connected }) => !connected[side]);
    await one.again(lee);
    await park.notice('presence', ({ connected }) => connected[side]);
    await two.kill();
    await park.notice('lobby', ({ challenges }) => challenges.length === 0);
  });

  test("a long history reaches another server's client at the pace that it allows", async (t) => {
    const [one, two] = await postgres.cluster(t, 2, { 'max-unsent-bytes': 16384 });
    const seat = await create(await one.player('kim'), 'self', { game: 'omok', side: 'black' });
    await seat.reach(0);
    while (seat.state.turn < 50) await seat.move(seat.state.legal[0]);
    const watcher = await watch(await two.player('lee'), seat.match, { since: 0 });
    await watcher.client.until('every event', () => watcher.events.length === 51);
  });

  test('a finished match is read on any server, and adopted by none', async (t) => {
    const [one] = await postgres.cluster(t, 1);
    const [kim, lee] = await one.players(2);
    const { match } = await beat(kim, lee);
    const others = [await one.another(), await one.another()];
    await one.stop();
    const owner = () => sql(one.db, `SELECT epoch FROM matches WHERE code = '${match}'`);
    const formerOwner = await owner();
    const seats = [await watch(await others[0].again(kim), match), await watch(await others[1].again(lee), match)];
    assert.equal(await owner(), formerOwner);

    await seats[0].ok('rematch');
    await seats[1].client.notice('rematch');
    assert.notEqual(await owner(), formerOwner);
  });

  test("admin commands reach players and matches on other servers", async (t) => {
    const [one, two] = await postgres.cluster(t, 2, { 'admin-socket': 'socket' });
    const admin = (...words) => daeguk(one, 'admin', '--socket', 'socket', ...words);
    const [kim, lee] = [await two.player('kim'), await two.player('lee')];
    const { match } = await beat(kim, lee);
    assert.match(admin('void', match).stdout, /the ranking corrected/);
    assert.match(admin('void', 'aaaaaaaa').stderr, /there is no match/);
    assert.deepEqual(await winsAt(two), []);

    const [cho, han] = await sitDown(kim, lee);
    await play([cho, han], 'a4b4', 'a7b7');
    admin('rename', 'kim', 'park');
    assert.equal((await kim.notice('renamed')).nickname, 'park');
    admin('ban', 'lee');
    assert.equal((await lee.notice('signed-out')).reason, 'banned');
    assert.equal((await cho.next('ended')).winner, 'cho');
  });

  test('signing out reaches the connections that used those tokens on other servers, and no others', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const kim = await one.player('kim');
    const { code } = await kim.ok('recovery-code');
    const device = () => two.hello({ recovery_code: code });
    const [tab, ...others] = [await two.again(kim), await device(), await device()];
    await kim.ok('sign-out', { others: true });
    const latecomer = await device();
    for (const other of others) {
      assert.equal((await other.notice('signed-out')).reason, 'revoked');
      await other.refused('hello-first', 'delete-nickname');
    }
    await tab.ok('unseek');

    await kim.ok('sign-out');
    assert.equal((await tab.notice('signed-out')).reason, 'signed-out');
    await tab.refused('bad-token', 'hello', { protocol: 1, token: kim.token });
    await latecomer.ok('unseek');
  });

  test('a dump of a running cluster is restored beside it, and both go on', async (t) => {
    const [one] = await postgres.cluster(t, 1);
    const seats = await sitDown(await one.player('kim'), await one.player('lee'));
    await play(seats, 'a4b4');
    const db = await postgres.emptyDatabase('restored');
    execFileSync('pg_restore', ['--dbname', db], { input: execFileSync('pg_dump', ['--format=custom', one.db]) });
    const restored = await serve(t, { db, timezone: 'UTC' });
    const han = await watch(await restored.again(seats[1].client), seats[1].match);
    await han.move('i7h7');
    await play(seats, 'a7b7');
    assert.doesNotMatch(one.log, /lost its lease/);
  });

  test('daeguk migrate moves a club into PostgreSQL, where it is checked and played on', async (t) => {
    const lone = await serve(t, { timezone: 'UTC' });
    const [kim, lee] = [await lone.player('kim'), await lone.player('lee')];
    await beat(kim, lee);
    const seats = await sitDown(kim, lee);
    await play(seats, 'a4b4');
    const db = await postgres.emptyDatabase();
    const run = (status, pattern, ...words) => {
      const result = daeguk(lone, ...words, '--db', db);
      const said = result.stdout + result.stderr;
      assert.deepEqual([result.status, pattern.test(said), said.includes(postgres.password)], [status, true, false], said);
    };
    run(1, /in use by another server/, 'migrate', lone.db);
    run(1, /it is empty/, 'check');
    await lone.stop();
    run(0, /^journal: 10 rows$.*found equal/ms, 'migrate', lone.db);
    run(0, /2 matches, 3 moves and 2 players: no problems/, 'check');
    run(1, /pg_dump/, 'backup', 'copy');
    run(1, /--admin-socket PATH/, 'admin', 'ban', 'kim');

    await lone.start({ db });
    const han = await watch(await lone.again(lee), seats[0].match);
    await han.move('a7b7');
    await han.resign();
    assert.deepEqual(await winsAt(lone), ['kim 2', 'lee 0']);
  });

  test('a server that cannot reach its database says why, without the password', async (t) => {
    const db = (await postgres.emptyDatabase()).replace(postgres.password, 'hunter2');
    const { status, log } = await new Daeguk(t, { db }).start().catch((error) => error);
    assert.equal(status, 1);
    assert.match(log, /cannot use the database postgresql:\/\/daeguk@127.*password authentication failed/);
    assert.doesNotMatch(log, /hunter2/);
  });
});
