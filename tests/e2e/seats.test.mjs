// Nobody is seated or loses without having chosen it, on one server or across a cluster.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { Postgres } from './support/postgres.mjs';
import { Seat, create, join, play, sitDown } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const game = 'janggi';
const RACES = 10; // How often a race is run, so that it goes more than one way.

const lobbyAt = async (server) => (await server.hello()).ok('lobby', { game });
const matchesOf = async (server, client) => (await server.again(client)).matches;
const untilSeekers = (server, count) =>
  eventually(`${count} seekers`, async () => ((await lobbyAt(server)).seeks[0]?.players ?? 0) === count);

/** `start` gives three servers, or one three times. The first is the oldest, and so does the matchmaking. */
function testSeats(start) {
  test('abort cancels a match until both sides have moved, and then changes nothing', async (t) => {
    const [one, two] = await start(t);
    const players = [await one.player(), await two.player()];
    const early = await sitDown(...players);
    await play(early, 'a4b4');
    await early[1].ok('abort');
    assert.equal((await early[0].next('ended')).reason, 'aborted');

    const late = await sitDown(...players);
    await play(late, 'a4b4', 'a7b7');
    await late[1].refused('not-allowed', 'abort');
    await play(late, 'b4a4');
  });

  test('a seek sent twice seats its player once', async (t) => {
    const [one, two, three] = await start(t);
    for (let race = 0; race < RACES; ++race) {
      const [kim, lee, park] = [await two.player(), await one.player(), await three.player()];
      await lee.ok('seek', { game });
      await untilSeekers(one, 1);
      const seek = () => kim.request('seek', { game });
      const [, second] = race % 2 === 0 ? await Promise.all([seek(), seek()]) : [await seek(), await seek()];
      const { match } = await kim.notice('paired');
      assert.equal(second.code ?? 'not-allowed', 'not-allowed');

      await park.ok('seek', { game });
      await untilSeekers(one, 1);
      await park.ok('unseek');
      assert.deepEqual([await matchesOf(two, kim), await matchesOf(three, park)], [[match], []]);
    }
  });

  test('a seek ends when its player joins a match elsewhere, and a later one stands', async (t) => {
    const [one, two, three] = await start(t);
    const [kim, lee, park] = [await two.player(), await one.player(), await one.player()];
    const desktop = await three.again(kim);
    await kim.ok('seek', { game });
    await untilSeekers(one, 1);
    const [{ match }] = await sitDown(lee, desktop);
    assert.equal((await kim.notice('unpaired')).code, 'not-allowed');
    assert.deepEqual(await kim.notice('match-started'), { type: 'match-started', match, game, side: 'han' });
    await untilSeekers(two, 0);
    for (const client of [lee, desktop]) assert.deepEqual(await client.noticesSoFar('match-started'), []);

    for (const client of [kim, park]) await client.ok('seek', { game });
    assert.equal((await kim.notice('paired')).match, (await park.notice('paired')).match);
  });

  test('no pairing follows the reply to unseek', async (t) => {
    const [one, two, three] = await start(t);
    for (let race = 0; race < RACES; ++race) {
      const [kim, lee] = [await two.player(), await three.player()];
      await lee.ok('seek', { game });
      await untilSeekers(one, 1);
      await kim.ok('seek', { game });
      const reply = await kim.request('unseek');
      const told = kim.notices.filter(({ type }) => type === 'paired').map(({ match }) => match);
      if (reply.type === 'error') assert.deepEqual([reply.code, told.length], ['not-allowed', 1]);
      await lee.request('unseek');
      assert.deepEqual(await matchesOf(two, kim), told);
    }
  });

  test('exclusive challenges are withdrawn when their host starts a match, and others stay', async (t) => {
    const [one, two, three] = await start(t);
    const [kim, lee, park] = [await one.player(), await two.player(), await three.player()];
    const challenge = await create(kim, 'friend', { exclusive: true, public: true });
    const invitation = await create(kim, 'friend');
    await eventually('the challenge', async () => (await lobbyAt(three)).challenges.length === 1);
    await sitDown(lee, await two.again(kim));

    assert.equal((await challenge.next('ended')).reason, 'aborted');
    await eventually('its withdrawal', async () => (await lobbyAt(three)).challenges.length === 0);
    await park.refused('match-over', 'join', { match: challenge.match });
    await join(park, invitation.match);
  });

  test('two exclusive challenges taken at the same moment start one match', async (t) => {
    const [one, two, three] = await start(t);
    for (let race = 0; race < RACES; ++race) {
      const [kim, ...guests] = [await one.player(), await two.player(), await three.player()];
      const hosts = [await two.again(kim), await three.again(kim)];
      const seats = await Promise.all(hosts.map((host) => create(host, 'friend', { exclusive: true })));
      const replies = await Promise.all(guests.map((guest, i) => guest.request('join', { match: seats[i].match })));
      assert.deepEqual(replies.map(({ code }) => code ?? 'ok').sort(), ['match-over', 'ok']);
      await seats[replies.findIndex(({ code }) => code)].next('ended');
      assert.equal((await matchesOf(one, kim)).length, 1);
    }
  });

  test('a rematch offer survives a reload, but not the start of another match', async (t) => {
    const [one, two, three] = await start(t);
    const [cho, han] = await sitDown(await one.player(), await two.player());
    const { match } = cho;
    await cho.ok('abort');
    await cho.ok('rematch');
    await sitDown(await three.player(), await three.again(cho.client));
    assert.equal((await han.client.notice('rematch', ({ status }) => status === 'declined')).side, 'cho');
    assert.equal((await han.ok('watch')).rematch, undefined);

    await cho.ok('rematch');
    await Promise.all([cho.client.close(), han.client.close()]);
    const [kim, lee] = [await one.again(cho.client), await two.again(han.client)];
    for (const client of [lee, kim]) assert.deepEqual((await client.ok('watch', { match })).rematch, { side: 'cho' });
    const seats = [new Seat(lee, await lee.ok('rematch', { match })), new Seat(kim, await kim.notice('paired'))];
    await Promise.all(seats.map((seat) => seat.reach(0)));
    await play(seats, 'a4b4', 'a7b7');
  });

  test('a claim is offered, and works, only against an absent side that is on move in a live game', async (t) => {
    const [one, two] = await start(t, { 'gone-after': 0.001 });
    const [kim, lee] = [await one.player(), await two.player()];
    const [live, slow] = [await sitDown(kim, lee), await sitDown(kim, lee, { clock: { byoyomi: 86400, periods: 1 } })];
    await play(live, 'a4b4', 'a7b7');
    await play(slow, 'a4b4', 'a7b7', 'b4a4');
    await lee.close();
    for (const [cho] of [live, slow]) {
      await eventually('Han to be gone', async () => !(await cho.ok('watch')).presence.connected.han);
      assert.deepEqual((await cho.ok('watch')).presence.claim_in_ms, {});
      await cho.refused('not-allowed', 'claim');
    }
    await live[0].move('b4a4');
    await eventually('the claim', async () => (await live[0].ok('watch')).presence.claim_in_ms.han === 0);
    await live[0].ok('claim');
  });
}

describe('on one server', () => testSeats(async (t, settings) => Array(3).fill(await serve(t, settings))));

describe('across a cluster', () => {
  const postgres = new Postgres('--fsync=off');
  before(() => postgres.start());
  after(() => postgres.dispose());
  testSeats((t, settings) => postgres.cluster(t, 3, settings));
});
