// Moves, their refusals and resending, the rule sets as a client meets them, and takebacks.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { KINGS_ALMOST_FACING, MATE_IN_ONE, START } from './support/positions.mjs';
import { create, play, sitDown } from './support/seat.mjs';

const practice = async (t, options) => create(await (await serve(t)).player(), 'self', options);

test('a move out of turn, for another turn or against the rules changes nothing', async (t) => {
  const [cho, han] = await sitDown(...(await (await serve(t)).players(2)));
  await han.refused('not-your-turn', 'move', { turn: 0, move: 'a7b7' });
  await cho.refused('stale-turn', 'move', { turn: 1, move: 'a4b4' });
  for (const move of ['a7b7', 'a4a6', 'e5e6', 'j1j2', 'a0a1', 'a4b4 ', '', '\u0000', '졸'.repeat(9000)]) {
    await cho.refused('illegal-move', 'move', { turn: 0, move });
  }
  const { seq, state } = await han.ok('watch');
  assert.deepEqual([seq, state.turn, state.position], [1, 0, START]);
});

test('the refusal of an illegal move says why', async (t) => {
  const seat = await practice(t, { position: '3k5/9/1c7/9/9/9/1P7/1C7/4K4/9 w - - 0 1' });
  const { message } = await seat.refused('illegal-move', 'move', { turn: 0, move: 'b3b8' });
  assert.match(message, /a cannon cannot capture a cannon/);
});

test('the state follows a capture and a check', async (t) => {
  const seat = await practice(t, { position: '3k5/9/9/r7p/9/9/9/9/4K4/R8 w - - 0 1' });
  const before = await seat.reach(0);
  const after = await seat.move('a1a7', 'i7i6', 'a7a10');
  assert.deepEqual([before.score, before.check], [{ cho: 13, han: 16.5 }, false]);
  assert.deepEqual([after.score, after.check], [{ cho: 13, han: 3.5 }, true]);
  assert.deepEqual(after.captured, { cho: ['r'], han: [] });
  assert.deepEqual([after.moves_left, [...after.legal].sort()], [197, ['d10d9', 'd10e9']]);
});

test("a pass is announced as the king's point twice, however it was spelt", async (t) => {
  const seat = await practice(t);
  await seat.move('pass', 'e9e9');
  assert.deepEqual([(await seat.next('moved')).move, (await seat.next('moved')).move], ['e2e2', 'e9e9']);
  await seat.ok('move', { turn: 0, move: 'pass' });
});

test('a mate is announced as a move, then as the end', async (t) => {
  const seat = await practice(t, { position: MATE_IN_ONE });
  await seat.move('b1b10');
  const [moved, ended] = [await seat.next('moved'), await seat.next('ended')];
  assert.deepEqual([moved.side, moved.state.phase, moved.state.check], ['cho', 'over', true]);
  assert.deepEqual([ended.winner, ended.reason, ended.state], ['cho', 'checkmate', moved.state]);
});

test('each rule set has its own answer to facing kings', async (t) => {
  const player = await (await serve(t)).player();
  const open = (rules) => create(player, 'self', { rules, position: KINGS_ALMOST_FACING });

  const standard = await open('standard');
  assert.equal((await standard.move('e4d4')).bikjang, true);
  await standard.refused('illegal-move', 'move', { turn: 1, move: 'a7a6' });
  await standard.move('pass');
  const { winner, reason, score } = await standard.next('ended');
  assert.deepEqual([winner, reason, score], ['cho', 'bikjang', { cho: 15, han: 3.5 }]);

  await (await open('no-facing')).refused('illegal-move', 'move', { turn: 0, move: 'e4d4' });

  const modern = await open('modern');
  await modern.move('e4d4', 'a7a6', 'pass', 'pass');
  assert.equal((await modern.next('ended')).reason, 'double-pass');
});

test('the same move sent again gets ok and has no second effect', async (t) => {
  const seats = await sitDown(...(await (await serve(t)).players(2)));
  const [cho, han] = seats;
  const first = { turn: 0, move: 'a4b4' };
  const resend = async () => {
    const { seq } = await cho.ok('watch');
    await cho.ok('move', first);
    await cho.refused('stale-turn', 'move', { turn: 0, move: 'a4a5' });
    await han.refused('stale-turn', 'move', first);
    assert.equal((await cho.ok('watch')).seq, seq);
  };

  await Promise.all([cho.ok('move', first), cho.ok('move', first), han.reach(1)]);
  await resend();
  await play(seats, 'a7b7');
  await resend();
  await han.resign();
  await resend();
  assert.deepEqual((await cho.ok('watch')).moves, ['a4b4', 'a7b7']);
});

test('a takeback in practice undoes one move, and the turn still rises', async (t) => {
  const seat = await practice(t);
  await seat.refused('nothing-to-take-back', 'takeback', { turn: 0 });
  const before = await seat.move('a4a5', 'a7a6');
  await seat.move('a5a6');

  await seat.refused('stale-turn', 'takeback', { turn: 2 });
  await seat.ok('takeback', { turn: 3 });
  const { plies, state } = await seat.next('rewound');
  assert.deepEqual([plies, state], [1, { ...before, turn: 4 }]);

  await seat.refused('stale-turn', 'takeback', { turn: 3 });
  await seat.ok('move', { turn: 2, move: 'a5a6' });
  assert.deepEqual((await seat.ok('watch')).moves, ['a4a5', 'a7a6']);
});

test('a match allows 1,000 takebacks', async (t) => {
  const seat = await create(await (await serve(t, { 'rate-limits': 'off' })).player(), 'self');
  for (let turn = 0; turn < 2000; turn += 2) {
    await Promise.all([seat.ok('move', { turn, move: 'a4b4' }), seat.ok('takeback', { turn: turn + 1 })]);
  }
  await seat.ok('move', { turn: 2000, move: 'a4b4' });
  await seat.refused('not-allowed', 'takeback', { turn: 2001 });
});

test('between two people there are no hints', async (t) => {
  const seats = await sitDown(...(await (await serve(t)).players(2)));
  await play(seats, 'a4b4', 'a7b7');
  await seats[0].refused('not-allowed', 'hint');
});
