// Bot accounts, and `daeguk bot`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { seeded } from '../referee/referee.mjs';
import { serve } from './support/daeguk.mjs';
import { onBothDatabases } from './support/host.mjs';
import { beat, create, play, sitDown, watch } from './support/seat.mjs';
import { BINARY, ROOT } from './support/server.mjs';
import { eventually, within } from './support/waiting.mjs';

const FAIRY_STOCKFISH = '/usr/games/fairy-stockfish';
const GAMES = Number(process.env.GAMES ?? 4);

/** Resolves once it is online. `said` is its standard error. */
async function startBot(t, server, engine, ...flags) {
  const words = ['bot', server.url, '--nickname', 'robo', '--engine', engine, '--move-ms', '10', ...flags];
  const child = spawn(BINARY, words, { cwd: server.folder, env: { PATH: process.env.PATH } });
  const closed = once(child, 'close');
  const bot = { said: '', stop: () => (child.kill(), within(closed, 'the bot to end')) };
  t.after(bot.stop);
  child.stderr.on('data', (text) => (bot.said += text));
  await within(Promise.race([once(child.stdout, 'data'), closed.then(() => assert.fail(bot.said))]), 'the bot to start');
  return bot;
}

/** Makes the moves that `choose` picks until the match ends, and gives its last event. */
async function playToTheEnd(seat, choose) {
  const isDue = () => seat.state?.phase === 'over' || (seat.state?.phase === 'playing' && seat.state.to_move === seat.side);
  while ((await seat.client.until('the bot to move', isDue)) && seat.state.phase !== 'over') await seat.move(choose(seat.state));
  return seat.next('ended');
}

onBothDatabases((start) => {
  test('a bot is labelled, listed while online, and outside the rankings and the lobby\'s pairings', async (t) => {
    const [one, two] = await start(t);
    const [kim, lee, robo] = [await one.player('kim'), await one.player('lee'), await two.player('robo')];
    await robo.ok('become-bot', { game: 'janggi' });
    const listed = async () => (await one.get('/api/bots')).bots.map(({ nickname, game }) => `${nickname} ${game}`).join();
    await eventually('the bot to be listed', async () => (await listed()) === 'robo janggi');
    await kim.refused('not-allowed', 'create', { game: 'omok', opponent: 'friend', to: 'robo' });
    await robo.refused('not-allowed', 'seek', { game: 'janggi' });
    await robo.refused('not-allowed', 'join', { match: (await create(lee, 'friend', { public: true })).match });
    await lee.refused('not-allowed', 'become-bot');

    const seats = await sitDown(kim, robo, { to: 'robo' });
    assert.deepEqual((await seats[0].next('started')).bots, { cho: false, han: true });
    await play(seats, 'a4b4', 'a7b7');
    for (const ended of [await seats[1].resign(), await beat(robo, kim)]) assert.deepEqual([ended.why_not, ended.rating_changes], ['bot', undefined]);
    assert.deepEqual([(await one.get('/api/leaderboard')).total, (await one.get('/api/players/robo')).bot], [0, true]);
    await robo.close();
    await eventually('the bot to go', async () => (await listed()) === '');
  });
});

test('Fairy-Stockfish plays whole games, also past two passes', { skip: !existsSync(FAIRY_STOCKFISH) }, async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const bot = await startBot(t, server, FAIRY_STOCKFISH);
  const { pick } = seeded(1);
  const isPass = (move) => /^(\w+)\1$/.test(move);
  const games = Array.from({ length: GAMES }, async (_, index) => {
    const seat = await create(await server.player(), 'friend', { to: 'robo', side: ['cho', 'han'][index % 2] });
    return playToTheEnd(seat, ({ legal }) => (index % 4 === 0 && legal.find(isPass)) || pick(legal));
  });
  const reasons = (await Promise.all(games)).map(({ reason }) => reason);
  t.diagnostic(`${reasons.join(' ')}\n${bot.said.split('\n').filter((line) => !line.includes('is over')).join('\n')}`);
  assert.ok(reasons.every((reason) => !['timeout', 'aborted', 'resign', 'abandoned'].includes(reason)), reasons.join());
});

test('a Gomocup engine wins at omok', async (t) => {
  const server = await serve(t);
  const bot = await startBot(t, server, `'${BINARY}' engine omok --level normal`, '--game', 'omok');
  const seat = await create(await server.player(), 'friend', { game: 'omok', to: 'robo', side: 'black' });
  const { winner, reason } = await playToTheEnd(seat, ({ legal, turn }) => legal.at(turn % 4 === 0 ? turn : -turn));
  assert.deepEqual([winner, reason], ['white', 'five']);
  assert.doesNotMatch(bot.said, /random/);
});

for (const [fault, complaint] of [['crash', /ended before it answered/], ['hang', /does not answer/], ['none', /"\(none\)" is no legal move/]]) {
  test(`a match goes on with an engine that fails: ${fault}`, async (t) => {
    const server = await serve(t);
    const bot = await startBot(t, server, `sh '${path.join(ROOT, 'tests/e2e/support/faulty-engine.sh')}' ${fault}`);
    const seat = await create(await server.player(), 'friend', { to: 'robo', side: 'han', clock: { main: 15 } });
    await seat.next('moved');
    await eventually('the complaint', () => complaint.test(bot.said));
  });
}

test('a bot plays on after the server, and then the bot itself, has been restarted', async (t) => {
  const server = await serve(t);
  const engine = `'${BINARY}' engine janggi --level beginner`;
  const bot = await startBot(t, server, engine);
  const kim = await server.player();
  const { match } = await create(kim, 'friend', { to: 'robo', clock: null });
  await eventually('the bot to join', async () => (await server.get(`/api/matches/${match}`)).seq === 1);
  await server.restart({ samePort: true });
  const seat = await watch(await server.again(kim), match);
  await seat.move('a4b4');
  await seat.reach(2);
  assert.deepEqual(await bot.stop(), [0, null]);
  await seat.move(seat.state.legal[0]);
  await startBot(t, server, engine);
  await seat.reach(4);
  assert.equal(statSync(path.join(server.folder, 'robo.token')).mode & 0o777, 0o600);
});
