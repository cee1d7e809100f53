// A rolling upgrade: a released server and today's play each other through one database, and then the old one goes.
//
//     git worktree add ../release f5282c0 && ../release/run build
//     node tests/compatibility/mixed-versions.mjs ../release/build/daeguk
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { Postgres } from '../e2e/support/postgres.mjs';
import { beat, create, openOnShortClock, play, Seat, sitDown, watch } from '../e2e/support/seat.mjs';
import { BINARY } from '../e2e/support/server.mjs';
import { eventually } from '../e2e/support/waiting.mjs';

assert.ok(process.argv[2], 'give the path of the released daeguk');
const RELEASE = path.resolve(process.argv[2]);
const postgres = new Postgres('--fsync=off');

/** The released server makes the database, and today's migrates it while that one runs. */
async function oldAndNew(t) {
  const db = await postgres.emptyDatabase();
  const nicknames = { count: 0 };
  const start = (binary) => Object.assign(new Daeguk(t, { db, timezone: 'UTC' }), { binary, nicknames }).start();
  return { db, old: await start(RELEASE), today: await start(BINARY) };
}

describe('a released server beside today\'s', () => {
  before(() => postgres.start());
  after(() => postgres.dispose());

  for (const [owner, other] of [
    ['old', 'today'],
    ['today', 'old'],
  ]) {
    test(`a match that ${owner} owns is played, watched, ranked and played again from both`, async (t) => {
      const servers = await oldAndNew(t);
      const [kim, lee] = [await servers[owner].player('kim'), await servers[other].player('lee')];
      const [cho, han] = await sitDown(kim, lee, { clock: { main: 600 } });
      const watcher = await watch(await servers[other].hello(), cho.match, { since: 0 });
      await play([cho, han], 'a4b4', 'a7b7');
      await han.ok('greet', { greeting: 'hello' });
      await kim.notice('greeting');
      await han.resign();
      await watcher.next('ended');
      assert.equal((await servers[other].get('/api/leaderboard')).entries[0].nickname, 'kim');
      await han.ok('rematch');
      const again = [new Seat(kim, await cho.ok('rematch')), new Seat(lee, await lee.notice('paired'))];
      await Promise.all(again.map((seat) => seat.reach(0)));
      await play(again, 'a4b4', 'a7b7');
    });

    test(`${owner} lets the flag fall of a player on the other server`, async (t) => {
      const servers = await oldAndNew(t);
      const [han, cho] = await openOnShortClock(await servers[owner].player(), await servers[other].player(), { side: 'han' });
      assert.deepEqual([(await han.next('ended')).winner, (await cho.next('ended')).reason], ['han', 'timeout']);
    });

    test(`when ${owner} is killed, the other takes its match over`, async (t) => {
      const servers = await oldAndNew(t);
      const [cho, han] = await sitDown(await servers[owner].player(), await servers[other].player(), { clock: { main: 600 } });
      await play([cho, han], 'a4b4');
      await servers[owner].kill();
      await han.move('a7b7');
      await (await watch(await servers[other].again(cho.client), cho.match)).move('i4h4');
    });
  }

  test('the lobby and matchmaking span both', async (t) => {
    const { old, today } = await oldAndNew(t);
    const players = [await old.player(), await today.player()];
    for (const player of players) await create(player, 'friend', { public: true });
    for (const player of players) {
      await eventually('both challenges', async () => (await player.ok('lobby', { game: 'janggi' })).challenges.length === 2);
    }
    for (const player of players) await player.ok('seek', { game: 'janggi' });
    const seats = await Promise.all(players.map(async (player) => new Seat(player, await player.notice('paired'))));
    await Promise.all(seats.map((seat) => seat.reach(0)));
    await play(seats, 'a4b4', 'a7b7');
  });

  test('casual matches, reserved seats and bots wait until the old server has gone, and the database is then sound', async (t) => {
    const { db, old, today } = await oldAndNew(t);
    const kim = await today.player();
    await beat(await old.player(), kim);
    const casual = { game: 'janggi', opponent: 'friend', casual: true };
    await kim.refused('unavailable', 'create', casual);
    const newcomer = await today.player();
    await kim.refused('unavailable', 'create', { game: 'janggi', opponent: 'friend', to: newcomer.nickname });
    await newcomer.refused('unavailable', 'become-bot', {});
    await old.stop();
    await eventually('a casual match', async () => (await kim.request('create', casual)).type === 'ok');
    assert.match(execFileSync(BINARY, ['check', '--db', db], { encoding: 'utf8' }), /no problems/);
  });
});
