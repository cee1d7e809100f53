// What the server gives up on by itself: matches and nicknames that nobody uses.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { beat, create } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

test('a match that nobody joins is aborted', async (t) => {
  const seat = await create(await (await serve(t, { 'join-within': 0.05 })).player(), 'friend');
  const { winner, reason } = await seat.next('ended');
  assert.deepEqual([winner, reason], [null, 'aborted']);
});

test('a match that nobody touches is aborted', async (t) => {
  const server = await serve(t, { 'abandoned-after': 0.05 });
  const seat = await create(await server.player(), 'ai');
  const { winner, reason } = await seat.next('ended');
  assert.deepEqual([winner, reason], [null, 'aborted']);
  assert.deepEqual((await server.again(seat.client)).matches, []);
});

test('a nickname that never played is free again, and one that did is kept', async (t) => {
  const server = await serve(t);
  const [winner, loser] = await server.players(2);
  await beat(winner, loser);
  // As if their day were up. With a short time from the start, they might lapse before they had played.
  await server.stop();
  execFileSync('sqlite3', [server.db, 'UPDATE players SET lapses_at = claimed_at WHERE lapses_at IS NOT NULL']);
  await server.start({ 'claim-lapses-after': 0.05 });
  const idler = await server.player('idler');
  await idler.close();

  const client = await server.connect();
  const claim = () => client.request('hello', { protocol: 1, nickname: 'idler' });
  await eventually('the claim to lapse', async () => (await claim()).type === 'ok');

  const other = await server.connect();
  await other.refused('bad-token', 'hello', { protocol: 1, token: idler.token });
  await other.refused('nickname-taken', 'hello', { protocol: 1, nickname: loser.nickname });
});
