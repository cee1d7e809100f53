// Ratings, against a Glicko-2 of the test's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { seeded } from '../referee/referee.mjs';
import { assertRefusal, serve } from './support/daeguk.mjs';
import { NEWCOMER, rate } from './support/glicko.mjs';
import { START } from './support/positions.mjs';
import { beat, create, sitDown } from './support/seat.mjs';

function gradeOf(value) {
  if (value >= 1900) return `${Math.min(9, 1 + Math.floor((value - 1900) / 100))}단`;
  return `${Math.min(18, 17 - Math.floor((value - 1050) / 50))}급`;
}

test("the test's Glicko-2 gives the paper's worked example", () => {
  const results = [
    [1400, 30, 1],
    [1550, 100, 0],
    [1700, 300, 0],
  ].map(([value, deviation, score]) => ({ opponent: { value, deviation }, score }));
  const { value, deviation } = rate({ ...NEWCOMER, deviation: 200 }, results);
  assert.deepEqual([value.toFixed(1), deviation.toFixed(1)], ['1464.1', '151.5']);
});

test('a first rated match shows in its result, the match, the ranking and the players', async (t) => {
  const server = await serve(t);
  const [kim, lee] = await server.players(2);
  const { match, rating_changes: changes } = await beat(kim, lee);
  assert.deepEqual(changes, { cho: { before: 1500, after: 1662 }, han: { before: 1500, after: 1338 } });

  const first = { deviation: 290, provisional: true, games: 1 };
  const [won, lost] = [
    { value: 1662, grade: '5급', ...first },
    { value: 1338, grade: '12급', ...first },
  ];
  const { ratings, result } = await server.get(`/api/matches/${match}`);
  assert.deepEqual([ratings, result.rating_changes], [{ cho: won, han: lost }, changes]);
  assert.deepEqual(
    (await server.get('/api/leaderboard')).entries.map(({ rating }) => rating),
    [won, lost],
  );
  assert.deepEqual((await server.get(`/api/players/${lee.nickname}`)).games.janggi.rating, lost);

  const [cho] = await sitDown(await server.player(), kim);
  assert.deepEqual((await cho.next('started')).ratings, { cho: null, han: won });
});

test('ratings follow Glicko-2 over a season with a restart, and order the ranking by rating', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off', 'wins-per-day': 1000 });
  let players = await server.players(4);
  const expected = players.map(({ nickname }) => ({ ...NEWCOMER, nickname, wins: 0, losses: 0 }));
  const { chance, pick } = seeded(3);

  for (let round = 0; round < 80; round++) {
    if (round === 40) {
      await server.restart();
      players = await Promise.all(players.map((player) => server.again(player)));
    }
    const pair = pick([
      [0, 1],
      [0, 2],
      [0, 3],
      [1, 2],
      [1, 3],
      [2, 3],
    ]);
    const [winner, loser] = chance(0.85) ? pair : pair.reverse();
    await beat(players[winner], players[loser]);
    const [won, lost] = [{ ...expected[winner] }, { ...expected[loser] }];
    Object.assign(expected[winner], rate(won, [{ opponent: lost, score: 1 }]), { wins: won.wins + 1 });
    Object.assign(expected[loser], rate(lost, [{ opponent: won, score: 0 }]), { losses: lost.losses + 1 });
  }

  const entries = expected
    .sort((a, b) => b.value - a.value)
    .map(({ nickname, wins, losses, ...exact }, index) => {
      const [value, deviation] = [Math.round(exact.value), Math.round(exact.deviation)];
      const rating = { value, deviation, provisional: deviation > 110, grade: gradeOf(value), games: wins + losses };
      return { rank: index + 1, nickname, wins, losses, draws: 0, rating };
    });
  assert.deepEqual(await server.get('/api/leaderboard?sort=rating'), { entries, total: 4 });
  const page = await server.get(`/api/leaderboard?sort=rating&offset=1&limit=1&player=${entries[3].nickname}`);
  assert.deepEqual(page, { entries: [entries[1]], total: 4, player: entries[3] });
});

test("a player's matches that end at once are all rated, one after another", async (t) => {
  const server = await serve(t);
  const [champion, ...others] = await server.players(11);
  const endings = await Promise.all(others.map((other) => beat(champion, other)));
  const steps = endings.map(({ rating_changes: { cho } }) => cho).sort((a, b) => a.before - b.before);

  const { rating } = (await server.get(`/api/players/${champion.nickname}`)).games.janggi;
  assert.deepEqual([...steps.map(({ before }) => before), rating.value], [1500, ...steps.map(({ after }) => after)]);
  assert.equal(rating.games, 10);
});

test('only counted matches between two people are rated', async (t) => {
  const server = await serve(t, { 'wins-per-day': 1 });
  const [kim, lee, park] = await server.players(3);
  await beat(kim, lee);
  const rated = await server.get('/api/leaderboard?sort=rating');

  const againstAi = await create(park, 'ai', { level: 'easy' });
  await againstAi.move('a4b4');
  await againstAi.reach(2);
  const [aborted] = await sitDown(kim, park);
  const endings = [
    await againstAi.resign(),
    await aborted.resign(),
    await beat(kim, lee),
    await beat(lee, kim, { position: START }),
  ];
  for (const ended of endings) assert.equal(ended.rating_changes, undefined);
  assert.deepEqual(await server.get('/api/leaderboard?sort=rating'), rated);
});

test('the ranking by rating takes no filter that ratings do not have', async (t) => {
  const server = await serve(t);
  for (const query of ['sort=age', 'sort=rating&opponent=ai', 'sort=rating&level=easy', 'sort=rating&period=day']) {
    assertRefusal(await server.http('GET', `/api/leaderboard?${query}`), 400, 'bad-request');
  }
});
