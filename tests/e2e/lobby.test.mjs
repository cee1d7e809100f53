// The lobby: open challenges, matches to watch, and who is seeking.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create, join, sitDown, watch } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const game = 'janggi';
const PUBLIC = { public: true };
const ids = (listings) => listings.map(({ match }) => match);

/** The lobby, once it `fits`. */
const lobbyWhen = (client, fits) =>
  eventually('the lobby to change', async () => {
    const lobby = await client.ok('lobby', { game });
    return fits(lobby) && lobby;
  });

test('a public match goes from challenge to live match to gone, and the lobby is told of each', async (t) => {
  const server = await serve(t);
  const [host, guest] = await server.players(2);
  const visitor = await server.hello();
  const { type, id, ...empty } = await visitor.ok('lobby', { game });
  assert.deepEqual(empty, { game, challenges: [], matches: [], seeks: [] });

  const { match } = await create(host, 'friend', PUBLIC);
  const open = await visitor.notice('lobby', ({ challenges }) => challenges.length > 0);
  const { position, moves, seq, state, ended_at, move_times, player_ids, ...summary } = await server.get(`/api/matches/${match}`);
  assert.deepEqual([open.challenges, open.matches], [[{ ...summary, watchers: 0 }], []]);

  const seat = await join(guest, match);
  await watch(visitor, match);
  const live = await visitor.notice('lobby', ({ matches }) => matches[0]?.watchers === 1);
  assert.deepEqual([live.challenges, live.matches[0].players.han], [[], guest.nickname]);

  await seat.resign();
  await visitor.notice('lobby', ({ matches }) => matches.length === 0);
});

test('private matches are not listed, and a public one against the AI is no challenge', async (t) => {
  const [kim, lee] = await (await serve(t)).players(2);
  await create(kim, 'friend');
  await create(kim, 'ai', { public: false });
  await sitDown(kim, lee);
  const { match } = await create(kim, 'ai', PUBLIC);

  const { challenges, matches } = await lobbyWhen(lee, (lobby) => lobby.matches.length > 0);
  assert.deepEqual([challenges, ids(matches)], [[], [match]]);
});

test('a challenge stands only while its host is connected, across a restart too', async (t) => {
  const server = await serve(t);
  const [host, visitor] = await server.players(2);
  const { match } = await create(host, 'friend', PUBLIC);
  await lobbyWhen(visitor, ({ challenges }) => challenges.length === 1);
  await host.close();
  await visitor.notice('lobby', ({ challenges }) => challenges.length === 0);
  await server.again(host);
  await visitor.notice('lobby', ({ challenges }) => challenges.length === 1);

  await server.restart();
  const after = await server.hello();
  assert.deepEqual((await after.ok('lobby', { game })).challenges, []);
  await server.again(host);
  assert.deepEqual(ids((await after.notice('lobby', ({ challenges }) => challenges.length > 0)).challenges), [match]);
});

test('the lobby has the 50 newest challenges, and the 30 most watched matches', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const [host, visitor] = await server.players(2);
  const [challenges, matches] = [[], []];
  while (challenges.length < 52) challenges.unshift((await create(host, 'friend', PUBLIC)).match);
  while (matches.length < 32) matches.unshift((await create(host, 'self', PUBLIC)).match);
  const oldest = matches.at(-1);
  await watch(visitor, oldest);

  const lobby = await lobbyWhen(visitor, (each) => each.matches[0]?.match === oldest);
  assert.deepEqual(ids(lobby.challenges), challenges.slice(0, 50));
  assert.deepEqual(ids(lobby.matches), [oldest, ...matches.slice(0, 29)]);
});

test('a busy lobby sends at most a notice a second, and none to one who left', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const [host, stayer, leaver] = await server.players(3);
  const began = performance.now();
  for (const client of [stayer, leaver]) await client.ok('lobby', { game });
  await leaver.ok('leave-lobby');

  for (let count = 0; count < 20; count++) await create(host, 'friend', PUBLIC);
  await stayer.until('the last challenge', () => stayer.notices.at(-1)?.challenges.length === 20);
  assert.ok(stayer.notices.length <= 1 + (performance.now() - began) / 1000);
  assert.deepEqual(await leaver.noticesSoFar('lobby'), []);
});

test('the lobby counts seeks by their kind, until they end', async (t) => {
  const server = await serve(t);
  const [kim, lee, visitor] = await server.players(3);
  await kim.ok('seek', { game, rules: 'modern', clock: null });
  await lee.ok('seek', { game });
  const usual = { rules: 'standard', clock: { main: 600, increment: 0, byoyomi: 30, periods: 3 }, players: 1 };

  const { seeks } = await lobbyWhen(visitor, (lobby) => lobby.seeks.length === 2);
  assert.deepEqual(new Set(seeks), new Set([usual, { rules: 'modern', clock: null, players: 1 }]));
  await kim.close();
  assert.deepEqual((await visitor.notice('lobby', (lobby) => lobby.seeks.length === 1)).seeks, [usual]);
  await lee.ok('unseek');
  await visitor.notice('lobby', (lobby) => lobby.seeks.length === 0);
});

test('the lobby of an unknown game is refused', async (t) => {
  await (await (await serve(t)).hello()).refused('bad-request', 'lobby', { game: 'chess' });
});
