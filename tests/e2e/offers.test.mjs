// Takebacks and draws between two people.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create, play, sitDown, watch } from './support/seat.mjs';

const offer = 'takeback';

async function after(server, ...moves) {
  const seats = await sitDown(...(await server.players(2)));
  await play(seats, ...moves);
  return seats;
}

test("an agreed takeback undoes the asker's last move, and any reply to it", async (t) => {
  const server = await serve(t);
  for (const [asks, undone] of [
    [0, 1],
    [1, 2],
  ]) {
    const seats = await after(server, 'a4b4', 'a7b7', 'i4h4');
    const [asker, other] = [seats[asks], seats[1 - asks]];
    await asker.ok('takeback', { turn: 3 });
    const offered = await other.next('offered');
    const standing = { side: asker.side, offer };
    assert.deepEqual([offered.side, offered.offer, offered.state.offer], [asker.side, offer, standing]);
    assert.deepEqual([offered.state.turn, offered.state.clocks.running], [3, 'han']);

    await other.ok('accept', { turn: 3, offer });
    const { plies, state } = await asker.next('rewound');
    assert.deepEqual([plies, state.turn, state.to_move, state.offer], [undone, 4, asker.side, null]);
    assert.equal(state.clocks.running, asker.side);
    assert.equal((await other.resign()).counted, true);
  }
});

test('nothing is taken back without the consent of the opponent', async (t) => {
  const server = await serve(t);
  const [cho, han] = await after(server, 'a4b4');
  await han.refused('nothing-to-take-back', 'takeback', { turn: 1 });
  await han.refused('no-offer', 'accept', { turn: 1, offer });
  await han.refused('no-offer', 'decline', { offer });
  await cho.refused('stale-turn', 'takeback', { turn: 0 });
  await cho.ok('takeback', { turn: 1 });

  await cho.refused('no-offer', 'accept', { turn: 1, offer });
  await han.refused('no-offer', 'accept', { turn: 1, offer: 'draw' });
  await han.refused('stale-turn', 'accept', { turn: 0, offer });
  await han.refused('bad-request', 'accept', { turn: 1, offer: 'tea' });
  const stranger = await watch(await server.player(), cho.match);
  for (const type of ['accept', 'decline']) await stranger.refused('not-a-player', type, { turn: 1, offer });
  assert.deepEqual((await han.ok('watch')).moves, ['a4b4']);
});

test('an offer can be declined or withdrawn, and not made again that turn', async (t) => {
  const [cho, han] = await after(await serve(t), 'a4b4', 'a7b7');
  for (const asker of [cho, han]) {
    await asker.ok('takeback', { turn: 2 });
    await han.ok('decline', { offer });
    const { side, state } = await cho.next('declined');
    assert.deepEqual([side, state.offer], ['han', null]);
    await asker.refused('not-allowed', 'takeback', { turn: 2 });
  }
  await cho.refused('no-offer', 'accept', { turn: 2, offer });
  await cho.move('i4h4');
  await cho.ok('takeback', { turn: 3 });
});

test('one offer stands at a time, and a takeback offer lapses with the next move', async (t) => {
  const [cho, han] = await after(await serve(t), 'a4b4', 'a7b7');
  await han.ok('takeback', { turn: 2 });
  await cho.refused('not-allowed', 'takeback', { turn: 2 });
  assert.equal((await cho.move('i4h4')).offer, null);
  await cho.refused('no-offer', 'accept', { turn: 3, offer });
});

test('an offer outlives a restart, and ends with the match', async (t) => {
  const server = await serve(t);
  const seats = await after(server, 'a4b4', 'a7b7');
  await seats[1].ok('takeback', { turn: 2 });

  await server.restart();
  const [cho, han] = await Promise.all(
    seats.map(async ({ client, match }) => watch(await server.again(client), match)),
  );
  assert.deepEqual(cho.state.offer, { side: 'han', offer });
  await cho.ok('accept', { turn: 2, offer });
  await cho.ok('takeback', { turn: 3 });
  assert.equal((await han.resign()).state.offer, null);
  await han.refused('match-over', 'accept', { turn: 3, offer });
});

test('janggi cannot be drawn', async (t) => {
  const [cho] = await after(await serve(t), 'a4b4', 'a7b7');
  for (const seat of [cho, await create(cho.client, 'self'), await create(cho.client, 'ai')]) {
    await seat.refused('not-allowed', 'draw', { turn: (await seat.reach(0)).turn });
  }
});
