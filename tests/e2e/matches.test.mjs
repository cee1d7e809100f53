// Opening a match, taking seats, and giving up.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { MATED, MATE_IN_ONE, START } from './support/positions.mjs';
import { create, join, play, sitDown, watch } from './support/seat.mjs';

const verdict = ({ winner, reason, counted }) => ({ winner, reason, counted });
const ABORTED = { winner: null, reason: 'aborted', counted: false };

test('two friends meet by the match id, and play to a resignation', async (t) => {
  const server = await serve(t);
  const han = await create(await server.player('유방'), 'friend', { side: 'han' });
  const waiting = await han.ok('watch');
  assert.deepEqual([waiting.seq, waiting.state.phase, waiting.players], [0, 'waiting', { cho: null, han: '유방' }]);

  const cho = await join(await server.player('항우'), han.match);
  assert.deepEqual([cho.side, han.side], ['cho', 'han']);
  for (const seat of [cho, han]) {
    const { seq, players, state } = await seat.next('started');
    assert.deepEqual([seq, players], [1, { cho: '항우', han: '유방' }]);
    assert.deepEqual([state.position, state.turn, state.to_move, state.legal.length], [START, 0, 'cho', 32]);
  }

  await play([cho, han], 'a4a5', 'a7a6', 'a5a6');
  const ended = await han.resign();
  assert.deepEqual(verdict(ended), { winner: 'cho', reason: 'resign', counted: true });
  assert.deepEqual(ended.score, { cho: 72, han: 71.5 });
  assert.equal((await cho.next('ended')).seq, 5);
});

test('the side is drawn at random unless one is asked for', async (t) => {
  const player = await (await serve(t)).player();
  for (const side of [undefined, 'random']) {
    const drawn = new Set();
    for (let draws = 0; draws < 40 && drawn.size < 2; draws++) {
      const seat = await create(player, 'friend', { side });
      drawn.add(seat.side);
      await seat.resign();
    }
    assert.equal(drawn.size, 2);
  }
});

test('a seated player gets the same seat again, and a third person none', async (t) => {
  const server = await serve(t);
  const [kim, lee, park] = await server.players(3);
  const { match } = await create(kim, 'friend');
  assert.equal((await join(kim, match)).side, 'cho');
  assert.equal((await kim.ok('watch', { match })).state.phase, 'waiting');

  await join(lee, match);
  assert.equal((await join(await server.again(lee), match, { setup: 'bnnb' })).side, 'han');
  assert.equal((await lee.ok('watch', { match })).state.position, START);
  await park.refused('match-full', 'join', { match });
  for (const opponent of ['ai', 'self']) {
    await park.refused('match-full', 'join', { match: (await create(kim, opponent)).match });
  }
});

test('of many who join at once, one is seated', async (t) => {
  const [host, ...guests] = await (await serve(t)).players(6);
  const { match } = await create(host, 'friend');
  const replies = await Promise.all(guests.map((guest) => guest.request('join', { match })));
  assert.deepEqual(replies.map(({ code }) => code ?? 'ok').sort(), [...Array(4).fill('match-full'), 'ok']);
});

test("a player's connections each hear the match, and any of them may move", async (t) => {
  const server = await serve(t);
  const [cho, han] = await sitDown(...(await server.players(2)));
  const phone = await watch(await server.again(cho.client), cho.match);
  assert.equal(phone.side, 'cho');

  await play([phone, han, cho], 'a4b4', 'a7b7');
  await play([cho, han, phone], 'i4h4');
  assert.equal(phone.state.position, han.state.position);
});

test('a match that does not exist is said not to', async (t) => {
  const player = await (await serve(t)).player();
  for (const type of ['join', 'setup', 'move', 'takeback', 'resign', 'hint', 'watch']) {
    for (const match of ['zzzzzzzz', '', "' OR 1=1 --"]) {
      await player.refused('no-such-match', type, { match, setup: 'nbbn', turn: 0, move: 'a4b4' });
    }
  }
});

test('one who has no seat can do nothing to a match', async (t) => {
  const [kim, park] = await (await serve(t)).players(2);
  const seat = await create(kim, 'self');
  await seat.move('a4b4');
  const stranger = await watch(park, seat.match);

  for (const type of ['setup', 'move', 'takeback', 'resign', 'hint']) {
    await stranger.refused('not-a-player', type, { setup: 'nbbn', turn: 1, move: 'a7b7' });
  }
  await stranger.refused('not-a-player', 'move', { turn: 0, move: 'a4b4' });
  assert.equal((await seat.ok('watch')).seq, 2);
});

test('create refuses what the game does not have', async (t) => {
  const server = await serve(t);
  const player = await server.player();
  const wrong = {
    game: 'chess',
    opponent: 'cat',
    level: 'godlike',
    side: 'white',
    rules: 'house',
    setup: 'nnnn',
    handicap: 'king',
  };
  for (const [field, value] of Object.entries(wrong)) {
    const { message } = await player.refused('bad-request', 'create', {
      game: 'janggi',
      opponent: 'ai',
      [field]: value,
    });
    assert.ok(message.includes(field), `"${message}" does not name ${field}`);
  }
  await player.refused('bad-request', 'create', { game: 'janggi', opponent: 'friend', level: 'novice' });
  await player.refused('bad-request', 'create', { game: 'janggi', opponent: 'self', position: START, setup: 'bnnb' });
  assert.deepEqual((await server.again(player)).matches, []);
});

test('a match starts from a given position, with no set-ups', async (t) => {
  const [kim, lee] = await (await serve(t)).players(2);
  const position = MATE_IN_ONE.replace(' w ', ' b ');
  const cho = await create(kim, 'friend', { position });
  await join(lee, cho.match, { setup: 'choose' });
  const { seq, state } = await cho.next('started');
  assert.deepEqual([seq, state.position, state.to_move, state.setups], [1, position, 'han', { cho: null, han: null }]);
});

test('an impossible or finished position is refused with the reason', async (t) => {
  const player = await (await serve(t)).player();
  const refusals = [
    ['', /./],
    ['장기판', /./],
    ['9/9/9/p8/9/9/P8/9/4K4/9 w - - 0 1', /king/],
    ['k8/9/9/p8/9/9/P8/9/4K4/9 w - - 0 1', /palace/],
    ['3k5/9/9/p8/9/9/9/9/4K4/RRR6 w - - 0 1', /chariot/],
    [MATED.replace(' b ', ' w '), /check/],
    [MATED, /over|ended|checkmate/],
  ];
  for (const [position, cause] of refusals) {
    const { message } = await player.refused('bad-position', 'create', { game: 'janggi', opponent: 'self', position });
    assert.match(message, cause);
  }
});

test('resigning cancels a match that waits for its second player', async (t) => {
  const [kim, lee] = await (await serve(t)).players(2);
  const seat = await create(kim, 'friend');
  await seat.refused('not-started', 'move', { turn: 0, move: 'a4b4' });
  assert.deepEqual(verdict(await seat.resign()), ABORTED);
  await lee.refused('match-over', 'join', { match: seat.match });
});

test('resigning before both sides have moved aborts the match', async (t) => {
  const players = await (await serve(t)).players(2);
  for (const moves of [[], ['a4b4']]) {
    const seats = await sitDown(...players);
    await play(seats, ...moves);
    assert.deepEqual(verdict(await seats[0].resign()), ABORTED);
  }
});

test('of two resignations at once, one ends the match', async (t) => {
  const seats = await sitDown(...(await (await serve(t)).players(2)));
  await play(seats, 'a4b4', 'a7b7');
  const codes = (await Promise.all(seats.map((seat) => seat.request('resign')))).map(({ code }) => code ?? 'ok');

  assert.deepEqual([...codes].sort(), ['match-over', 'ok']);
  assert.equal((await seats[0].next('ended')).winner, seats[codes.indexOf('match-over')].side);
});

test('in practice one player moves both sides, and resigns for the side to move', async (t) => {
  const seat = await create(await (await serve(t)).player('혼자'), 'self', { side: undefined });
  assert.equal(seat.side, 'cho');
  assert.deepEqual((await seat.next('started')).players, { cho: '혼자', han: '혼자' });
  await seat.move('a4b4', 'a7b7', 'i4h4');
  assert.deepEqual(verdict(await seat.resign()), { winner: 'cho', reason: 'resign', counted: false });
});

test('a finished match refuses everything but a look', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'self', { position: MATE_IN_ONE });
  await seat.move('b1b10');
  for (const type of ['setup', 'move', 'takeback', 'resign', 'hint']) {
    await seat.refused('match-over', type, { setup: 'nbbn', turn: 1, move: 'i7i6' });
  }
  assert.equal((await seat.ok('watch')).seq, 3);
});
