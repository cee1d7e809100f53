// Reverse chess on the real server: its endings and its ranking, the AI and its pondering, undo and a restart.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create, play, sitDown, watch } from './support/seat.mjs';

const GAME = { game: 'reverse-chess', side: 'black' };
const THERE_AND_BACK = ['g8f6', 'g1f3', 'f6g8', 'f3g1'];

test('the checkmated side wins, a repetition is a draw, and both count in the ranking of reverse chess', async (t) => {
  const server = await serve(t);
  const [black, white] = await server.players(2);
  const mated = await sitDown(black, white, GAME);
  await play(mated, 'e7e5', 'f2f3', 'a7a6', 'g2g4', 'e8e7', 'b1c3', 'e7h4');
  const win = await mated[0].next('ended');
  assert.deepEqual([win.winner, win.reason, win.counted], ['white', 'checkmate', true]);

  const repeated = await sitDown(black, white, GAME);
  await play(repeated, ...THERE_AND_BACK, ...THERE_AND_BACK);
  const draw = await repeated[0].next('ended');
  assert.deepEqual([draw.winner, draw.reason, draw.counted], [null, 'repetition', true]);

  const [{ nickname, wins, losses, draws }] = (await server.get('/api/leaderboard?game=reverse-chess')).entries;
  assert.deepEqual([nickname, wins, losses, draws], [white.nickname, 1, 0, 1]);
  assert.equal((await server.get('/api/leaderboard?game=janggi')).total, 0);
});

test('a capture is compulsory, also after an undo and a restart', async (t) => {
  const server = await serve(t);
  const player = await server.player();
  const seat = await create(player, 'self', GAME);
  const state = await seat.move('d7d5', 'e2e4');
  assert.deepEqual([state.must_capture, state.legal], [true, ['d5e4']]);
  assert.deepEqual((await seat.move('d5e4')).captured, { black: ['P'], white: [] });
  await seat.ok('takeback', { turn: 3 });

  await server.restart();
  const again = await watch(await server.again(player), seat.match);
  const { message } = await again.refused('illegal-move', 'move', { turn: 4, move: 'd5d4' });
  assert.match(message, /a capture is compulsory, such as d5e4/);
  assert.equal((await again.ok('hint')).move, 'd5e4');
});

test('every level of reverse chess answers over HTTP, and finds the move that wins', async (t) => {
  const server = await serve(t);
  for (const level of ['easy', 'normal', 'hard', 'master']) {
    const { body } = await server.search({ game: GAME.game, level, position: 'k7/8/4p3/8/3P4/8/7P/7K b' });
    assert.equal(body.move, 'e6e5', level);
  }
});

test('master, pondering on its only worker, plays a match to its end', async (t) => {
  const server = await serve(t, { 'ai-threads': 1 });
  // Few pieces make a short game, and the clock keeps master from using its ten seconds. A stall of the machine
  // costs only some of the periods.
  const clock = { byoyomi: 1, periods: 100 };
  const terms = { ...GAME, level: 'master', position: 'k7/8/4p3/2p5/8/3P4/1P5P/7K b', clock };
  const seat = await create(await server.player(), 'ai', terms);
  for (let state = await seat.reach(0); state.phase === 'playing';) {
    await seat.move(state.legal[0]);
    state = await seat.client.until('the reply', () => seat.state.to_move !== 'white' && seat.state);
  }
  // Who wins depends on the machine's speed.
  assert.doesNotMatch((await seat.next('ended')).reason, /timeout|aborted/);
});
