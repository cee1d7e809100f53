// The server's main job: whole games between two clients, through SIGKILLs, to a ranking that is exactly right.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { startWith } from './support/positions.mjs';
import { generateGames, adjudicate } from './support/janggi-oracle.mjs';
import { Replayer } from './support/replayer.mjs';
import { ROOT } from './support/server.mjs';

const REAL_GAMES = path.join(ROOT, '../shared/data/janggi-games.jsonl');
const PLAYERS = ['항우', '유방', '한신', '장량', '소하', '범증', '진평'];
const WINS_PER_DAY = 20;
// Between two people, so that one of them goes past the day's limit, and most wins still count.
const GAMES_A_ROUND = 50;
const KILLS = 5;

/** Deals the games out in rounds, each between another pair, who change sides after every game. */
function schedule(games) {
  const pairs = PLAYERS.flatMap((first, index) => PLAYERS.slice(index + 1).map((second) => [first, second]));
  return Array.from({ length: Math.ceil(games.length / GAMES_A_ROUND) }, (_, round) =>
    games.slice(round * GAMES_A_ROUND, (round + 1) * GAMES_A_ROUND).map((game, index) => {
      const pair = pairs[round % pairs.length];
      return { game, players: { cho: pair[index % 2], han: pair[1 - (index % 2)] } };
    }),
  );
}

/** The leaderboard's entries, from the referee's results alone. */
function recount(entries) {
  const decided = entries.flatMap(({ game: { result }, players: { cho, han } }) => {
    if (!result.winner) return [];
    return [result.winner === 'cho' ? { winner: cho, loser: han } : { winner: han, loser: cho }];
  });
  const winsOver = (winner, loser) =>
    Math.min(WINS_PER_DAY, decided.filter((each) => each.winner === winner && each.loser === loser).length);

  const records = PLAYERS.map((nickname) => ({
    nickname,
    wins: sum(PLAYERS.map((other) => winsOver(nickname, other))),
    losses: sum(PLAYERS.map((other) => winsOver(other, nickname))),
    draws: 0,
  })).filter(({ wins, losses }) => wins + losses > 0);
  return records.map((record) => ({ rank: 1 + records.filter(({ wins }) => wins > record.wins).length, ...record }));
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const byNickname = (a, b) => a.nickname.localeCompare(b.nickname);

function countEndings(games) {
  const counts = {};
  for (const { result } of games) counts[result.reason] = (counts[result.reason] ?? 0) + 1;
  return counts;
}

async function replay(t, games) {
  const server = await serve(t, { 'rate-limits': 'off' });
  const moves = sum(games.map((game) => game.moves.length));
  const killAt = Array.from({ length: KILLS }, (_, kill) => Math.floor((moves * (kill + 1)) / (KILLS + 1)));
  const replayer = new Replayer(server, killAt);
  const rounds = schedule(games);

  for (const round of rounds) await replayer.playRound(round);
  await replayer.checkStored();
  assert.deepEqual([replayer.acknowledged, replayer.kills], [moves, KILLS]);

  const expected = recount(rounds.flat()).sort(byNickname);
  const { entries, total } = await server.get('/api/leaderboard');
  const records = entries.map(({ rating, ...record }) => record);
  assert.deepEqual([records.sort(byNickname), total], [expected, expected.length]);
  for (const { rating, wins, losses } of entries) assert.equal(rating.games, wins + losses);
  assert.deepEqual(
    entries,
    [...entries].sort((a, b) => b.wins - a.wins || a.losses - b.losses),
  );

  t.diagnostic(`${games.length} games, ${moves} moves; endings ${JSON.stringify(countEndings(games))}`);
  t.diagnostic(`${KILLS} SIGKILLs, which caught ${replayer.storedUnanswered} moves stored but not yet answered`);
  t.diagnostic(`${sum(entries.map(({ wins }) => wins))} wins counted among ${total} players`);
}

test('generated games are replayed through SIGKILLs, and ranked exactly', async (t) => {
  const games = generateGames(100, 1);
  const endings = ['aborted', 'bare-king', 'bikjang', 'checkmate', 'move-limit', 'repetition', 'resign'];
  assert.deepEqual(Object.keys(countEndings(games)).sort(), endings);
  await replay(t, games);
});

const skip = !existsSync(REAL_GAMES) && `${REAL_GAMES} is absent`;

test('real games are replayed through SIGKILLs, and ranked exactly', { skip }, async (t) => {
  const records = readFileSync(REAL_GAMES, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const games = records.map(adjudicate);
  const isWhole = (game, index) => game.moves.length === records[index].moves.length;
  for (const [index, game] of games.entries()) {
    // Started by set-ups, since a match from a given position would not count.
    assert.equal(startWith(game.setup), records[index].position);
    if (isWhole(game, index)) assert.equal(game.result.reason === 'checkmate', records[index].checkmate);
  }
  await replay(t, games);
  t.diagnostic(`${games.length - games.filter(isWhole).length} records go on past one of our endings`);
});
