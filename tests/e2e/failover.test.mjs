// What clients see when one of a cluster's servers, or its database, goes away.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';

import { startTcpProxy } from './support/tcp-proxy.mjs';
import { assertRefusal } from './support/daeguk.mjs';
import { Postgres, sql } from './support/postgres.mjs';
import { create, join, openOnShortClock, play, Seat, sitDown, watch } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const postgres = new Postgres('--fsync=off');

/** A started match that `owner` owns, with both players connected only to `other`. */
async function playedElsewhere(owner, other, options) {
  const host = await owner.player('kim');
  const { match } = await create(host, 'friend', options);
  const [kim, lee] = [await other.again(host), await other.player('lee')];
  await host.close();
  const seats = [await watch(kim, match), await join(lee, match)];
  await Promise.all(seats.map((seat) => seat.reach(0)));
  return seats;
}

describe('on PostgreSQL', () => {
  before(() => postgres.start());
  after(() => postgres.dispose());

  test('a server that is stopped hands over its matches and its seeks, and no move is refused', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const seats = await playedElsewhere(one, two, { game: 'omok', side: 'black' });
    const [park, choi] = [await two.player('park'), await two.player('choi')];
    await park.ok('seek', { game: 'janggi' });
    const move = () => play(seats, seats[0].state.legal[0]);
    await move();
    const stopping = one.stop();
    for (let moves = 0; moves < 30; moves++) await move();
    assert.deepEqual(await stopping, { status: 0, signal: null });
    await move();
    assert.equal(await sql(two.db, 'SELECT count(*) FROM servers'), '1');
    await choi.ok('seek', { game: 'janggi' });
    await park.notice('paired');
  });

  test("a killed server's match runs on by its clock, though nobody asks for it", async (t) => {
    const [one, two] = await postgres.cluster(t, 2, { 'restart-hold': 0 });
    const seats = await sitDown(await one.player('kim'), await one.player('lee'), { clock: { main: 600 } });
    await play(seats, 'a4b4', 'a7b7');
    await sql(one.db, "UPDATE journal SET main_ms = 100 WHERE kind = 'moved'"); // Only a new owner reads this.
    await one.kill();
    const result = await eventually('the flag to fall', async () => (await two.get(`/api/matches/${seats[0].match}`)).result);
    assert.deepEqual([result.winner, result.reason, result.counted], ['han', 'timeout', true]);
  });

  for (const ending of ['kill', 'stop']) {
    test(`a player loses no time when their server is ended by ${ending}(), in a match that another owns`, async (t) => {
      const [one, two] = await postgres.cluster(t, 2);
      const [han] = await sitDown(await one.player('kim'), await two.player('lee'), { side: 'han' });
      await two[ending]();
      assert.ok((await han.client.notice('clock')).clocks.held_ms > 0);
    });
  }

  test('a subscription waits for a match that its next owner cannot load at first', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [cho, han] = await playedElsewhere(one, two);
    await sql(two.db, "UPDATE journal SET kind = 'ruined' WHERE kind = 'started'");
    await one.kill();
    await cho.refused('unavailable', 'move', { turn: 0, move: 'a4b4' });
    await sql(two.db, "UPDATE journal SET kind = 'started' WHERE kind = 'ruined'");
    await cho.move('a4b4');
    await han.reach(1);
  });

  test('a stalled owner loses its match, the clock is not charged, and what it was sent meanwhile is void', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [cho, han] = await playedElsewhere(one, two, { clock: { main: 600 } });
    const tab = await watch(await one.again(cho.client), cho.match);
    process.kill(one.pid, 'SIGSTOP');
    const stale = tab.request('move', { turn: 0, move: 'i4h4' });
    const offer = han.refused('unavailable', 'resign');
    await cho.move('a4b4').finally(() => process.kill(one.pid, 'SIGCONT'));
    assert.equal(await sql(two.db, "SELECT 600000 - main_ms < 4000 FROM journal WHERE kind = 'moved'"), 't');
    assert.match((await offer).message, /may or may not/);
    assert.match((await stale).code, /unavailable|stale-turn/);
    assert.equal((await tab.next('moved')).move, 'a4b4');
    await han.reach(1);
    await han.move('a7b7');
    await tab.reach(2);
    await tab.move('i4h4');
  });

  test('while PostgreSQL is away moves are unavailable, and then play goes on, on the same connections', async (t) => {
    const [one, two] = await postgres.cluster(t, 2, { 'send-away-after': 600 });
    const [cho, han] = await sitDown(await one.player('kim'), await two.player('lee'));
    await cho.move('a4b4');
    await postgres.stop('SIGINT');
    await han.refused('unavailable', 'move', { turn: 1, move: 'a7b7' });
    await eventually('the server to say so', async () => (await one.http('GET', '/healthz')).status === 503);
    assertRefusal(await two.http('GET', '/api/leaderboard'), 503, 'unavailable');
    await postgres.start();
    await eventually('the move', async () => (await han.request('move', { turn: 1, move: 'a7b7' })).type === 'ok');
    await cho.reach(2);
    await cho.move('b4a4');
    await han.reach(3);
    assert.match(one.log, /lost its lease/);
    assert.ok(!(one.log + two.log).includes(postgres.password));
  });

  test("a flag falls on another server's player, but not while that server is stalled", async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [kim, lee] = [await one.player('kim'), await two.player('lee')];
    const [winning] = await openOnShortClock(kim, lee, { side: 'han' });
    const { winner, reason } = await winning.next('ended');
    assert.deepEqual([winner, reason], ['han', 'timeout']);
    // Shorter than a lease, so the time is up before the stall is known.
    const [han] = await sitDown(kim, lee, { side: 'han', clock: { main: 4 } });
    process.kill(two.pid, 'SIGSTOP');
    // A busy machine may stall the other server too, which sends a notice of its own first.
    await kim.notice('clock', ({ match, clocks }) => match === han.match && clocks.held_ms > 0).finally(() => two.kill());
    await (await watch(await one.again(lee), han.match)).move('a4b4');
  });

  test('a player who comes back before the stall of their server is known gets the time back', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [han, cho] = await sitDown(await one.player('kim'), await two.player('lee'), { side: 'han', clock: { main: 4 } });
    process.kill(two.pid, 'SIGSTOP');
    await one.again(cho.client);
    const { clocks } = await han.client.notice('clock').finally(() => two.kill());
    assert.ok(clocks.cho.main_ms > 0);
  });

  test("a player whose server went in the other's turn is waited for in their own", async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [cho, han] = await sitDown(await one.player('kim'), await two.player('lee'));
    await two.kill();
    await cho.client.notice('presence', ({ connected }) => !connected.han);
    await cho.move('a4b4');
    assert.ok((await cho.client.notice('clock')).clocks.held_ms > 0);

    // Once they have been back, leaving is their own doing.
    const back = await watch(await one.again(han.client), han.match);
    await back.move('a7b7');
    await cho.reach(2);
    await cho.client.notice('clock');
    await cho.client.notice('presence', ({ connected }) => connected.han);
    await back.client.close();
    await cho.client.notice('presence', ({ connected }) => !connected.han);
    await cho.move('b4a4');
    assert.deepEqual(await cho.client.noticesSoFar('clock'), []);
  });

  test("a seek can be withdrawn while its pairing waits for the other player's server", async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const [kim, lee, park] = [await one.player('kim'), await two.player('lee'), await one.player('park')];
    const seeks = async () => (await kim.ok('lobby', { game: 'janggi' })).seeks.length;
    await lee.ok('seek', { game: 'janggi' });
    await eventually('the seek', seeks);
    process.kill(two.pid, 'SIGSTOP');
    try {
      await kim.ok('seek', { game: 'janggi' });
      await eventually('the pairing', async () => (await seeks()) === 0);
      await kim.ok('unseek');
    } finally {
      process.kill(two.pid, 'SIGCONT');
    }
    await park.ok('seek', { game: 'janggi' });
    assert.equal((await lee.notice('paired')).match, (await park.notice('paired')).match);
    assert.deepEqual(await kim.noticesSoFar('paired'), []);
  });

  test('an open challenge stays in the lobby when its owner goes, though nobody watches it', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const host = await one.player('kim');
    const { match } = await create(host, 'friend', { public: true });
    const kim = await two.again(host);
    // Once these are answered, so is all that signing in asked of the owner.
    await (await watch(kim, match)).ok('unwatch');
    const listed = async () => (await kim.ok('lobby', { game: 'janggi' })).challenges[0]?.match === match;
    await eventually('the challenge', listed);
    await one.kill();
    await eventually('a new owner', async () => (await two.metric('daeguk_matches_in_memory')) === 1);
    await eventually('the challenge again', listed);
  });

  for (const [outcome, victims] of [
    ['stored', "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objid = 1"],
    ['lost', 'SELECT pg_backend_pid() pid'],
  ]) {
    test(`seekers get one match, if a pairing is ${outcome} as its server loses its lease`, async (t) => {
      const [one, two] = await postgres.cluster(t, 2);
      await sql(
        one.db,
        `CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql
           AS $$ BEGIN PERFORM pg_terminate_backend(pid) FROM (${victims}) victims; RETURN new; END $$;
         CREATE CONSTRAINT TRIGGER cut AFTER INSERT ON matches INITIALLY DEFERRED
           FOR EACH ROW WHEN (new.epoch = 1) EXECUTE FUNCTION cut()`,
      );
      const seekers = await two.players(2);
      for (const seeker of seekers) await seeker.ok('seek', { game: 'janggi' });
      const seats = await Promise.all(seekers.map(async (seeker) => new Seat(seeker, await seeker.notice('paired'))));
      await Promise.all(seats.map((seat) => seat.reach(0)));
      await play(seats, 'a4b4', 'a7b7');
      assert.equal(await sql(two.db, "SELECT string_agg(code, ' ') FROM matches"), seats[0].match);
      assert.match(one.log, /lost its lease/);
    });
  }

  test('a server that alone is cut off sends its players to the others, and comes back on new connections', async (t) => {
    const [one] = await postgres.cluster(t, 1);
    const proxy = await startTcpProxy(t, one.db);
    const two = await one.another({ db: proxy.url, 'send-away-after': 0.1 });
    const [han, cho] = await sitDown(await one.player('kim'), await two.player('lee'), { side: 'han' });
    proxy.blackhole();
    await cho.client.notice('stopping');
    assert.equal(await cho.client.closed(), 1001);
    assertRefusal(await two.connect().catch((refusal) => refusal), 503, 'unavailable');
    await (await watch(await one.again(cho.client), cho.match)).move('a4b4');
    await han.reach(1);

    proxy.restore();
    await eventually('the server to be healthy', async () => (await two.http('GET', '/healthz')).status === 200);
    const alone = await create(await two.again(cho.client), 'self');
    await alone.move('a4b4');
    assert.doesNotMatch(two.log, /no answer came in 15000 ms/);
    assert.equal(two.log.match(/lost its lease/g).length, 1);
  });
});
