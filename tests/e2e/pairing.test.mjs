// Matches that the server makes for two people: quick pairings and rematches.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { Seat, beat, create, play, sitDown } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const game = 'janggi';
const paired = async (client) => new Seat(client, await client.notice('paired'));

test('two seeks alike meet in a public match on their terms', async (t) => {
  const server = await serve(t);
  const [kim, lee] = await server.players(2);
  const terms = { game, rules: 'modern', clock: { main: 300, increment: 5, byoyomi: 0, periods: 0 } };
  await kim.ok('seek', { ...terms, setup: 'bnnb' });
  await lee.ok('seek', { ...terms, clock: { main: 300, increment: 5 } });

  const seats = [await paired(kim), await paired(lee)];
  const [{ match, side }, other] = seats;
  const [started] = await Promise.all(seats.map((seat) => seat.next('started')));
  assert.deepEqual(started.players, { [side]: kim.nickname, [other.side]: lee.nickname });
  assert.deepEqual(started.state.setups, { [side]: 'bnnb', [other.side]: 'nbbn' });
  await play(seats, 'a4b4', 'a7b7');

  await server.restart();
  const record = await server.get(`/api/matches/${match}`);
  assert.deepEqual([record.rules, record.clock, record.public], [terms.rules, terms.clock, true]);
  assert.deepEqual((await server.again(lee)).matches, [match]);
});

test('seeks for other rules or clocks, or that have ended, meet nobody', async (t) => {
  const server = await serve(t);
  const [modern, untimed, withdrawn, gone, kim, lee] = await server.players(6);
  await modern.ok('seek', { game, rules: 'modern' });
  await untimed.ok('seek', { game, clock: null });
  await withdrawn.ok('seek', { game });
  await withdrawn.ok('unseek');
  await gone.ok('seek', { game });
  await gone.close();
  await eventually('the seek to end', async () => (await kim.ok('lobby', { game })).seeks.length === 2);

  for (const client of [kim, lee]) await client.ok('seek', { game });
  assert.equal((await paired(kim)).match, (await paired(lee)).match);
});

test("a player's new seek replaces the old, so nobody meets themselves", async (t) => {
  const server = await serve(t);
  const [kim, lee] = await server.players(2);
  const phone = await server.again(kim);
  await kim.ok('seek', { game });
  await phone.ok('seek', { game });
  assert.equal((await kim.notice('unpaired')).code, 'not-allowed');

  await kim.close();
  await lee.ok('seek', { game });
  assert.equal((await paired(phone)).match, (await paired(lee)).match);
});

test('a crowd that seeks at once is paired off, each player once', async (t) => {
  const server = await serve(t);
  const crowd = await server.players(40);
  await Promise.all(crowd.map((client) => client.ok('seek', { game })));
  const seats = await Promise.all(crowd.map(paired));

  assert.equal(new Set(seats.map(({ match }) => match)).size, 20);
  assert.equal(new Set(seats.map(({ match, side }) => match + side)).size, 40);
  for (const { client, match } of seats) assert.deepEqual((await server.again(client)).matches, [match]);
});

test('near ratings meet first, and far ones once their ranges have widened', async (t) => {
  const server = await serve(t);
  const [strong, weak, peer, other, newcomer] = await server.players(5);
  await beat(strong, weak);
  await beat(peer, other);

  assert.equal((await strong.ok('seek', { game })).rating.value, 1662);
  await weak.ok('seek', { game }); // 324 points below: seven seconds away.
  await peer.ok('seek', { game });
  assert.equal((await paired(strong)).match, (await paired(peer)).match);

  const began = performance.now();
  await newcomer.ok('seek', { game }); // 162 points above `weak`, and a range starts at 150.
  assert.equal((await paired(newcomer)).match, (await paired(weak)).match);
  assert.ok(performance.now() - began >= 450);
});

test('a seek is refused as a create would be', async (t) => {
  const server = await serve(t, { 'matches-per-player': 1 });
  await (await server.hello()).refused('hello-first', 'seek', { game });
  const player = await server.player();
  for (const wrong of [{ game: 'chess' }, { rules: 'house' }, { clock: {} }, { setup: 'nnnn' }]) {
    await player.refused('bad-request', 'seek', { game, ...wrong });
  }
  await create(player, 'self');
  assert.equal((await player.refused('rate-limited', 'seek', { game })).limit, 'matches-per-player');
});

test('a pairing takes nobody past the limit of matches', async (t) => {
  const server = await serve(t, { 'matches-per-player': 1 });
  const [kim, lee, park] = await server.players(3);
  await kim.ok('seek', { game });
  const { match } = await create(kim, 'self');
  await lee.ok('seek', { game });

  assert.equal((await kim.notice('unpaired')).code, 'rate-limited');
  assert.deepEqual((await server.again(kim)).matches, [match]);
  await park.ok('seek', { game });
  assert.equal((await paired(lee)).match, (await paired(park)).match);
});

async function finish(server, options) {
  const seats = await sitDown(...(await server.players(2)), options);
  await seats[0].resign();
  return seats;
}

test('a rematch is on the same terms, with sides swapped', async (t) => {
  const server = await serve(t);
  const [cho, han] = await finish(server, { rules: 'modern', clock: { main: 90 }, public: true });
  const phone = await server.again(han.client);
  assert.equal((await cho.ok('rematch', { setup: 'bnnb' })).match, undefined);
  for (const client of [cho.client, han.client, phone]) {
    assert.deepEqual(await client.notice('rematch'), {
      type: 'rematch',
      match: cho.match,
      side: 'cho',
      status: 'offered',
    });
  }
  assert.equal((await cho.ok('rematch', { setup: 'bnnb' })).match, undefined, 'nobody accepts their own offer');

  const seats = [new Seat(han.client, await han.ok('rematch')), await paired(cho.client)];
  assert.deepEqual(
    seats.map(({ side }) => side),
    ['cho', 'han'],
  );
  const [{ state }] = await Promise.all(seats.map((seat) => seat.next('started')));
  assert.deepEqual(state.setups, { cho: 'nbbn', han: 'bnnb' });

  const termsOf = async ({ match }) => {
    const { rules, clock, opponent, public: isPublic } = await server.get(`/api/matches/${match}`);
    return [rules, clock, opponent, isPublic];
  };
  assert.deepEqual(await termsOf(seats[0]), await termsOf(cho));
});

test('under a handicap a rematch keeps the sides', async (t) => {
  const [cho, han] = await finish(await serve(t), { handicap: 'horse' });
  await cho.ok('rematch');
  const seat = new Seat(han.client, await han.ok('rematch'));
  const { handicap, public: isPublic } = await seat.ok('watch');
  assert.deepEqual([seat.side, handicap, isPublic], ['han', 'horse', false]);
});

test('two who ask for a rematch at once get one match', async (t) => {
  const server = await serve(t);
  const seats = await finish(server);
  const replies = await Promise.all(seats.map((seat) => seat.ok('rematch')));
  const made = replies.flatMap(({ match }) => match ?? []);
  assert.equal(made.length, 1);
  assert.deepEqual((await server.again(seats[0].client)).matches, made);
});

test('a rematch offer ends when it is declined', async (t) => {
  const server = await serve(t);
  const [cho, han] = await finish(server);
  await han.refused('no-offer', 'decline', { offer: 'rematch' });
  await cho.ok('rematch');
  await han.ok('decline', { offer: 'rematch' });
  assert.equal((await cho.client.notice('rematch', ({ status }) => status === 'declined')).side, 'han');
  assert.equal((await han.ok('rematch')).match, undefined);
});

test('a rematch needs a finished match between two people who are both there', async (t) => {
  const server = await serve(t);
  const [kim, lee, park] = await server.players(3);
  const [cho] = await sitDown(kim, lee);
  await cho.refused('not-allowed', 'rematch');
  await cho.resign();
  await park.refused('not-a-player', 'rematch', { match: cho.match });
  await cho.refused('bad-request', 'rematch', { setup: 'nnnn' });

  for (const opponent of ['friend', 'self', 'ai']) {
    const alone = await create(kim, opponent);
    await alone.resign();
    await alone.refused(opponent === 'friend' ? 'not-started' : 'not-allowed', 'rematch');
  }
  await lee.close();
  await eventually('lee to be gone', async () => !(await cho.ok('watch')).presence.connected.han);
  await cho.refused('not-allowed', 'rematch');
});
