// Who is connected to a match, what follows when one leaves, and greetings.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create, play, sitDown, watch } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const BOTH = { cho: true, han: true };
const presence = (seat, fits) => seat.client.notice('presence', fits);
const claim = (seat) => eventually('the claim', async () => (await seat.request('claim')).type === 'ok');

test('a side is connected while its player has any connection', async (t) => {
  const server = await serve(t);
  const [cho, han] = await sitDown(...(await server.players(2)));
  await cho.move('a4b4');
  const phone = await server.again(han.client);
  await han.client.close();
  await watch(await server.hello(), cho.match);
  assert.deepEqual((await presence(cho, ({ watchers }) => watchers === 1)).connected, BOTH);

  await phone.close();
  const { connected, claim_in_ms: claimIn } = await presence(cho, (each) => !each.connected.han);
  assert.deepEqual([connected.cho, Object.keys(claimIn)], [true, ['han']]);
  assert.ok(claimIn.han > 60_000 && claimIn.han <= 120_000);
  await cho.refused('not-allowed', 'claim');

  await server.again(han.client);
  assert.equal((await presence(cho, (each) => each.connected.han)).claim_in_ms?.han, undefined);
});

test('watchers are the connections with no seat, and are told of at most once a second', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'ai');
  const began = performance.now();
  assert.deepEqual((await (await server.again(seat.client)).ok('watch', { match: seat.match })).presence, {
    connected: BOTH,
    watchers: 0,
  });

  const watchers = [];
  while (watchers.length < 10) watchers.push(await watch(await server.hello(), seat.match));
  await watchers[0].ok('unwatch');
  await watchers[1].client.close();
  await eventually('the count', async () => (await seat.ok('watch')).presence.watchers === 8);
  const { notices } = seat.client;
  await seat.client.until('the notice', () => notices.at(-1)?.watchers === 8);
  assert.ok(notices.length <= 1 + (performance.now() - began) / 1000);
});

test('the win may be claimed from an opponent who has gone, and it counts', async (t) => {
  const server = await serve(t, { 'gone-after': 0.05 });
  const seats = await sitDown(...(await server.players(2)), { clock: null });
  await play(seats, 'a4b4', 'a7b7', 'b4a4');
  const [cho, han] = seats;
  await cho.refused('not-allowed', 'claim');
  await han.client.close();

  await (await server.player()).refused('not-a-player', 'claim', { match: cho.match });
  await claim(cho);
  const { winner, reason, counted } = await cho.next('ended');
  assert.deepEqual([winner, reason, counted], ['cho', 'abandoned', true]);
  await cho.refused('match-over', 'claim');
});

test('a claim before both have moved aborts the match', async (t) => {
  const [cho, han] = await sitDown(...(await (await serve(t, { 'gone-after': 0.05 })).players(2)));
  await cho.move('a4b4');
  await han.client.close();
  await claim(cho);
  assert.equal((await cho.next('ended')).reason, 'aborted');
});

test('there is no claim against the AI, oneself or an empty seat', async (t) => {
  const player = await (await serve(t, { 'gone-after': 0.001 })).player();
  for (const opponent of ['ai', 'self', 'friend']) {
    assert.match((await (await create(player, opponent)).request('claim')).code, /not-allowed|not-started/);
  }
});

test('after a restart an absent opponent has the whole wait again', async (t) => {
  const server = await serve(t, { 'gone-after': 0.05 });
  const seats = await sitDown(...(await server.players(2)));
  await play(seats, 'a4b4', 'a7b7', 'b4a4');
  await seats[1].client.close();
  await presence(seats[0], ({ connected }) => !connected.han);

  await server.restart({ settings: { 'gone-after': 600 } });
  const cho = await watch(await server.again(seats[0].client), seats[0].match);
  assert.ok((await cho.ok('watch')).presence.claim_in_ms.han > 500_000);
  await cho.refused('not-allowed', 'claim');
});

test('a greeting reaches the subscribers, and both players once the match is over', async (t) => {
  const server = await serve(t);
  const [cho, han] = await sitDown(...(await server.players(2)));
  const { match } = cho;
  const watcher = await watch(await server.player(), match);

  await cho.ok('greet', { greeting: 'good-luck' });
  for (const { client } of [cho, han, watcher]) {
    assert.deepEqual(await client.notice('greeting'), { type: 'greeting', match, side: 'cho', greeting: 'good-luck' });
  }
  await watcher.refused('not-a-player', 'greet', { greeting: 'oops' });
  assert.equal((await cho.resign()).seq, 2, 'a greeting is no part of the history');
  await han.ok('greet', { greeting: 'good-game' });
  for (const { client } of [cho, han]) assert.equal((await client.notice('greeting')).side, 'han');
});

test('greetings are fixed words, three at once from a side, on any connection and after the end too', async (t) => {
  const server = await serve(t);
  const [cho, han] = await sitDown(...(await server.players(2)));
  for (const greeting of ['you play like a fish', 'HELLO', '', 7, undefined])
    await cho.refused('bad-request', 'greet', { greeting });

  const fourth = { match: cho.match, greeting: 'hello' };
  const phone = await server.again(cho.client);
  for (const greeting of ['hello', 'nice-move', 'oops']) await cho.ok('greet', { greeting });
  await phone.refused('rate-limited', 'greet', fourth);
  await han.ok('greet', { greeting: 'thanks' });
  await han.resign();
  await cho.refused('rate-limited', 'greet', fourth);
});
