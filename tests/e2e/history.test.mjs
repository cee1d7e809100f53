// A player's whole past: pages, files, ratings, the record against another, and the rankings of other days.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { assertRefusal } from './support/daeguk.mjs';
import { onBothDatabases } from './support/host.mjs';
import { sql } from './support/postgres.mjs';
import { beat, create, play } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

const SETTINGS = { 'wins-per-day': 100, timezone: 'UTC', 'rate-limits': 'off' };

onBothDatabases((start) => {
  test('all matches are listed newest first, filtered, and saved as one file', async (t) => {
    const [one, two] = await start(t, SETTINGS);
    const [kim, lee, park] = [await one.player('kim'), await one.player('lee'), await one.player('park')];
    const played = [];
    while (played.length < 52) played.unshift((await beat(kim, lee)).match);
    const lost = (await beat(park, kim)).match;
    const practice = await create(kim, 'self', { game: 'omok', side: 'black' });
    await play([practice], 'h8');
    await practice.move('a1');
    await practice.resign();
    const all = [practice.match, lost, ...played];

    const listed = async (query) => {
      const ids = [];
      for (let cursor = ''; cursor !== null; ) {
        const { matches, next } = await two.get(`/api/players/kim/matches?limit=20&cursor=${cursor}&${query}`);
        ids.push(...matches.map(({ match }) => match));
        cursor = next;
      }
      return ids;
    };
    assert.deepEqual(await listed(''), all);
    assert.deepEqual(await listed('result=win'), played);
    assert.deepEqual(await listed('game=janggi&opponent=human'), [lost, ...played]);
    for (const query of ['result=loss', 'opponent=PARK', 'against=park']) assert.deepEqual(await listed(query), [lost]);
    for (const query of ['game=omok', 'opponent=self']) assert.deepEqual(await listed(query), [practice.match]);
    for (const query of ['opponent=ai', 'result=draw', 'against=kim']) assert.deepEqual(await listed(query), []);
    for (const query of ['cursor=zzzzzzzz', 'cursor=%00', 'limit=0', 'result=won'])
      assertRefusal(await two.http('GET', `/api/players/kim/matches?${query}`), 400, 'bad-request');
    assertRefusal(await two.http('GET', '/api/players/kim/matches?opponent=nobody'), 404, 'no-such-player');

    for (const format of ['gib', 'pgn']) {
      const { body, headers } = await two.http('GET', `/api/players/kim/matches.${format}`);
      assert.equal(headers['transfer-encoding'], 'chunked');
      const games = execFileSync(BINARY, ['convert', '-', '--to', 'json'], { input: body, encoding: 'utf8' }).trim().split('\n');
      assert.deepEqual(games.map((game) => JSON.parse(game).event), all.slice(1).map((id) => `Daeguk ${id}`));
      const unchunked = await two.raw(`GET /api/players/kim/matches.${format} HTTP/1.0\r\n\r\n`);
      assert.ok(unchunked.endsWith(`\r\n\r\n${body}`));
    }

    assert.deepEqual(await two.get('/api/players/kim/against/park'), { games: { janggi: { wins: 0, losses: 1, draws: 0 } } });
    const { ratings } = await two.get('/api/players/kim/ratings');
    assert.deepEqual([ratings.length, ratings.at(-1).value], [53, (await two.get('/api/players/kim')).games.janggi.rating.value]);
  });

  test('a past day, week or month is ranked as the current one was', async (t) => {
    const [server] = await start(t, SETTINGS);
    const [kim, lee, park] = await server.players(3);
    for (const [winner, loser] of [[kim, lee], [kim, park], [lee, park], [park, kim]]) await beat(winner, loser);
    const queries = ['', 'offset=1&limit=1&player=player3', 'opponent=ai', 'offset=9'];
    const asItWas = await Promise.all(queries.map((query) => server.get(`/api/leaderboard?${query}`)));

    const backdate = `UPDATE tallies SET ended_at = ${Date.parse('2020-02-29T23:59:59Z')}`;
    if (server.db.startsWith('postgresql')) await sql(server.db, backdate);
    else execFileSync('sqlite3', ['-cmd', '.timeout 60000', server.db, backdate]);
    for (const when of ['day&date=2020-02-29', 'week&date=2020-03-01', 'month&date=2020-02-01'])
      assert.deepEqual(await Promise.all(queries.map((query) => server.get(`/api/leaderboard?period=${when}&${query}`))), asItWas);
    assert.equal((await server.get('/api/leaderboard?period=day&date=2020-03-01')).total, 0);
    for (const query of ['date=2020-02-29', 'period=day&date=2020-02-30', 'period=day&date=yesterday'])
      assertRefusal(await server.http('GET', `/api/leaderboard?${query}`), 400, 'bad-request');
  });
});
