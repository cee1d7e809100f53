// A disk with no room left, by way of the limit on a file's size. tests/e2e/storage.test.mjs has the plain case.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';

import { assertRefusal, serve } from '../e2e/support/daeguk.mjs';
import { beat, create, play, sitDown } from '../e2e/support/seat.mjs';
import { GRACE_S, eventually } from '../e2e/support/waiting.mjs';
import { limit } from './support.mjs';

const fill = (server, room = 0) => limit(server, 'fsize', statSync(`${server.db}-wal`).size + room);
const makeRoom = (server) => limit(server, 'fsize', 'unlimited');

test('a disk that fills in the midst of a commit keeps just the moves that were acknowledged', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const player = await server.player();
  const seats = await Promise.all(Array.from({ length: 20 }, () => create(player, 'self')));
  const playUntilRefused = async (seat) => {
    const moves = [];
    for (;;) {
      const { turn, legal } = await seat.reach(moves.length);
      const move = legal[(turn * 7) % (legal.length - 1)];
      const reply = await seat.request('move', { turn, move });
      if (reply.type === 'error') return { match: seat.match, moves, code: reply.code };
      moves.push(move);
    }
  };

  fill(server, 100_001); // No whole number of pages, so that a write is cut short.
  const outcomes = await Promise.all(seats.map(playUntilRefused));
  assert.ok(outcomes.some(({ moves }) => moves.length > 0));
  await server.restart();
  for (const { match, moves, code } of outcomes) {
    assert.deepEqual([code, (await server.get(`/api/matches/${match}`)).moves], ['unavailable', moves]);
  }
});

test('no clock runs out while the disk is full, whether or not its player tries to move', async (t) => {
  const server = await serve(t, { 'restart-hold': 0.3 });
  const players = await server.players(2);
  const clock = { byoyomi: GRACE_S, periods: 1 };
  const [tried, silent] = await Promise.all([sitDown(...players, { clock }), sitDown(...players, { clock })]);
  await Promise.all([play(tried, 'a4b4', 'a7b7'), play(silent, 'a4b4', 'a7b7')]);

  fill(server);
  await tried[0].refused('unavailable', 'move', { turn: 2, move: 'i4h4' });
  const held = ({ client, match }) => client.notice('clock', (notice) => notice.match === match && notice.clocks.held_ms);
  await held(tried[0]);
  // The outage outlasts that hold and both clocks. Neither loss can be stored, so each turn begins afresh.
  await Promise.all([held(tried[0]), held(silent[1])]);
  assertRefusal(await server.http('GET', '/healthz'), 503, 'unavailable');

  makeRoom(server);
  await Promise.all([play(tried, 'i4h4'), play(silent, 'i4h4')]);
  assert.equal((await server.http('GET', '/healthz')).status, 200);
});

test('a full disk is logged once, leaves reading alone, and the AI makes the move that it owes after it', async (t) => {
  const server = await serve(t);
  const [kim, lee] = await server.players(2);
  const { match } = await beat(kim, lee);
  const seat = await create(kim, 'ai', { level: 'master', clock: { byoyomi: GRACE_S, periods: 60 } });
  await seat.move('a4b4');

  fill(server);
  await eventually("the AI's move to fail", () => /database failed/.test(server.log));
  await lee.refused('unavailable', 'create', { game: 'janggi', opponent: 'self' });
  // This reaches the writer, and succeeds there without writing.
  await (await server.connect()).refused('nickname-taken', 'hello', { protocol: 1, nickname: kim.nickname });
  assertRefusal(await server.http('GET', '/healthz'), 503, 'unavailable');
  assert.equal((await server.get('/api/leaderboard')).total, 2);
  assert.equal((await (await server.again(lee)).ok('watch', { match })).moves.length, 2);
  assert.equal((await seat.ok('watch')).state.turn, 1);

  makeRoom(server);
  await seat.reach(2);
  assert.equal(server.log.match(/database failed/g).length, 1);
});
