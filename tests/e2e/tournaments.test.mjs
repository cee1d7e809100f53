// Tournaments over HTTP, as an organiser's and the players' programs would run one.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { caller, claim, onBothDatabases } from './support/host.mjs';
import { Postgres } from './support/postgres.mjs';
import { eventually } from './support/waiting.mjs';

/** A tournament that these players have joined. They use the servers in turn. */
async function organise(servers, nicknames, terms) {
  const organiser = await claim(servers[0], 'organiser');
  const { tournament } = await organiser.post('/api/tournaments', { name: '토요 대회', game: 'janggi', format: 'swiss', ...terms });
  const path = `/api/tournaments/${tournament}`;
  const players = {};
  for (const [index, nickname] of nicknames.entries()) players[nickname] = await claim(servers[index % servers.length], nickname);
  await Promise.all(Object.values(players).map((player) => player.post(`${path}/join`)));
  return { organiser, path, players };
}

const boardsOf = (round) => round.filter((entry) => 'match' in entry);

/** A move each, and then Han resigns. */
async function choWins(players, { match, players: { cho, han } }) {
  await players[cho].post(`/api/matches/${match}/move`, { turn: 0, move: 'a4b4' });
  await players[han].post(`/api/matches/${match}/move`, { turn: 1, move: 'a7b7' });
  await players[han].post(`/api/matches/${match}/resign`);
}

const total = ({ standings }) => standings.reduce((sum, { points }) => sum + points, 0);

onBothDatabases((start) => {
  test('a Swiss of five is played out, corrected, and saved with its names as text', async (t) => {
    const [one, two] = await start(t);
    const names = ['=1+1', '김"철수', '007', 'a, b', '<b>lee'];
    const { organiser, path, players } = await organise([one, two], names, { rules: 'federation' });
    const open = await two.get(path);
    assert.deepEqual([open.status, open.rounds, open.planned_rounds, open.standings.length], ['open', [], 3, 5]);
    assert.equal((await two.exchange('GET', `${path}?since=${open.version}`)).status, 204);
    assertRefusal(await players['007'].tries('POST', `${path}/next-round`, {}), 403, 'not-a-player');

    for (let round = 1; round <= 3; round++) {
      // A double tap, at two servers.
      const taps = [organiser, caller(two, organiser.token)].map((at) => at.post(`${path}/next-round`, { round }));
      assert.deepEqual(await Promise.all(taps), Array(2).fill({ status: 'playing', round }));
      assertRefusal(await organiser.tries('POST', `${path}/next-round`, {}), 409, 'match-in-play');
      const { rounds } = await two.get(path);
      assert.deepEqual(rounds.at(-1).map((entry) => 'bye' in entry), [false, false, true]);
      await Promise.all(boardsOf(rounds.at(-1)).map((board) => choWins(players, board)));
      assert.equal(total(await one.get(path)), 3 * round);
    }
    const { status, ended, rounds } = await two.get(path);
    assert.deepEqual([status, ended], ['over', 'complete']);
    const first = await one.get(`/api/matches/${rounds[0][0].match}`);
    assert.deepEqual([first.tournament.round, first.result.victory, first.result.counted], [1, 'complete', true]);

    await organiser.post(`${path}/result`, { round: 1, board: 1, winner: 'han', kind: 'points' });
    const corrected = await two.get(path);
    assert.deepEqual(corrected.acts.map(({ act, was, result }) => [act, was.winner, result.winner]), [['corrected', 'cho', 'han']]);
    assert.equal(total(corrected), 9);

    const csv = await one.get(`${path}/standings.csv`);
    assert.ok(csv.startsWith('\ufeffrank,nickname,points,buchholz,sonneborn_berger,left\r\n'));
    for (const cell of [`"'=1+1"`, '"김""철수"', `"'007"`, '"a, b"', '"<b>lee"']) assert.ok(csv.includes(`,${cell},`), cell);
    for (const format of ['gib', 'pgn']) {
      const file = await one.get(`${path}/games.${format}`);
      const { games } = JSON.parse((await one.exchange('POST', '/api/records', { body: file })).text);
      assert.deepEqual(games.map(({ event, round, rules }) => [event, round, rules].join()), [1, 1, 2, 2, 3, 3].map((round) => `토요 대회,${round},federation`));
      assert.equal(games[0].winner, 'han');
    }
    const { tournaments } = await two.get('/api/players/007/tournaments');
    assert.deepEqual(tournaments.map(({ name, players: count }) => [name, count]), [['토요 대회', 5]]);
  });

  test('a name that looks like a date stays text, and a renamed player is removed by their id', async (t) => {
    const [one, two] = await start(t);
    const marked = ['TRUE', 'MAR1', 'Jan-1', '3월1일', '1e5'];
    const { organiser, path, players } = await organise([one, two], [...marked, 'kim1', 'mar'], {});
    const csv = await one.get(`${path}/standings.csv`);
    assert.deepEqual([...csv.matchAll(/,"'(.*)",/g)].map(([, name]) => name).sort(), marked.sort());

    await organiser.post(`${path}/next-round`);
    const { player_id: id } = (await one.get(path)).standings.find(({ nickname }) => nickname === 'kim1');
    await players.kim1.post('/api/me/rename', { nickname: 'kim2' });
    await organiser.post(`${path}/remove`, { nickname: 'kim1', player_id: id });
    assert.deepEqual((await one.get(path)).acts.map(({ nickname }) => nickname), ['kim2']);
  });

  for (const game of ['omok', 'alkkagi', 'reverse-chess']) {
    test(`a round robin of ${game} goes on by itself, with a late joiner and a withdrawal`, async (t) => {
      const [one, two] = await start(t);
      const { organiser, path, players } = await organise([one, two], ['kim', 'lee', 'park'], { game, format: 'round-robin', pause: 0 });
      await organiser.post(`${path}/next-round`);
      players.choi = await claim(two, 'choi');
      await players.choi.post(`${path}/join`);
      await players.park.post(`${path}/leave`);
      const { rounds, standings } = await eventually('the end', async () => {
        const shown = await two.get(path);
        for (const { match, result, players: seated } of boardsOf(shown.rounds.at(-1))) {
          if (match && !result) await players[Object.values(seated)[0]].post(`/api/matches/${match}/resign`);
        }
        return shown.status === 'over' && shown;
      });
      const pairs = boardsOf(rounds.flat()).map((board) => Object.values(board.players).sort().join());
      assert.deepEqual(pairs.filter((pair) => !pair.includes('park')).sort(), ['choi,kim', 'choi,lee', 'kim,lee']);
      assert.equal(standings.find(({ nickname }) => nickname === 'park').left, 'withdrew');
    });
  }

  test('a removed player forfeits, their match is aborted, and the organiser can end it', async (t) => {
    const [one, two] = await start(t);
    const { organiser, path, players } = await organise([one, two], ['kim', 'lee'], { rounds: 2, clock: { days: 1 } });
    await organiser.post(`${path}/next-round`);
    await caller(two, organiser.token).post(`${path}/remove`, { nickname: 'KIM' });
    const { rounds: [[board]], acts } = await one.get(path);
    assert.deepEqual([board.players[board.result.winner], board.source, acts[0].nickname], ['lee', 'removal', 'kim']);
    await eventually('the abort', async () => (await one.get(`/api/matches/${board.match}`)).result?.reason === 'aborted');
    assertRefusal(await players.kim.tries('POST', `${path}/join`, {}), 400, 'not-allowed');
    assert.deepEqual(await organiser.post(`${path}/end`), { status: 'over', round: 1, ended: 'organiser' });
  });
});

test('bad terms and unknown tournaments are refused with their cause', async (t) => {
  const server = await serve(t);
  const kim = await claim(server, 'kim');
  const refused = async (terms, cause) => {
    const body = JSON.stringify({ name: 'Cup', game: 'janggi', format: 'swiss', ...terms });
    assert.match(assertRefusal(await kim.tries('POST', '/api/tournaments', body), 400, 'bad-request').message, cause);
  };
  for (const name of ['', ' ', 'a\nb', '가'.repeat(61)]) await refused({ name }, /"name" has 1 to 60/);
  await refused({ format: 'knockout' }, /swiss, round-robin/);
  await refused({ rounds: 0 }, /"rounds" must be a whole number from 1 to 30/);
  await refused({ no_show: 0 }, /"no_show" must be above 0/);
  await refused({ scoring: 'federation', rules: 'traditional' }, /no draws/);
  await refused({ scoring: 'federation', game: 'omok' }, /wins on points/);
  assertRefusal(await caller(server).tries('POST', '/api/tournaments', {}), 401, 'hello-first');
  for (const id of ['aaaaaaaa', '%00%ff']) {
    assertRefusal(await kim.tries('GET', `/api/tournaments/${id}`), 404, 'no-such-tournament');
    assertRefusal(await kim.tries('POST', `/api/tournaments/${id}/join`, {}), 404, 'no-such-tournament');
  }
});

describe('in a cluster', () => {
  const postgres = new Postgres('--fsync=off');
  before(() => postgres.start());
  after(() => postgres.dispose());

  test('another server goes on with a tournament whose server is killed', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const { organiser, path, players } = await organise([two], ['kim', 'lee', 'park', 'choi'], { pause: 0 });
    await caller(one, organiser.token).post(`${path}/next-round`);
    await one.kill();
    for (let round = 1; round <= 2; round++) {
      const boards = await eventually(`round ${round}`, async () => {
        const paired = (await two.get(path)).rounds[round - 1];
        return paired?.every(({ match }) => match) && paired;
      });
      await Promise.all(boards.map((board) => choWins(players, board)));
    }
    const shown = await two.get(path);
    assert.deepEqual([shown.status, total(shown)], ['over', 4]);
  });
});
