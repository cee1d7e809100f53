// What a farmer gets for early resignations and for the AI's flag; and casual matches.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, describe, test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { Postgres } from './support/postgres.mjs';
import { Seat, beat, create, play } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const game = 'janggi';
const paired = async (client) => new Seat(client, await client.notice('paired'));

function assertSound({ binary, db }) {
  assert.match(execFileSync(binary, ['check', '--db', db], { encoding: 'utf8' }), /: no problems\n$/);
}

/** How many endings there are of each `why_not`. */
function tally(endings) {
  const counts = {};
  for (const { why_not: verdict = 'counted' } of endings) counts[verdict] = (counts[verdict] ?? 0) + 1;
  return counts;
}

/** Five spare nicknames each resign 20 matches after two moves, all five at once and from each server in turn. */
async function farm(servers) {
  const farmer = await servers[0].player('farmer');
  const feed = async (n) => {
    const server = servers[n % servers.length];
    const [winner, spare] = [await server.again(farmer), await server.player(`spare${n}`)];
    const endings = [];
    while (endings.length < 20) endings.push(await beat(winner, spare));
    return endings;
  };
  return (await Promise.all([0, 1, 2, 3, 4].map(feed))).flat();
}

/** Kim and Lee seek casually, and Park, who seeks a rated match between them, is left waiting. */
async function pairCasually(kim, park, lee) {
  const seeksAre = (count) => async () => {
    const { seeks } = await park.ok('lobby', { game });
    return seeks.length === count && seeks;
  };
  await kim.ok('seek', { game, casual: true });
  await park.ok('seek', { game });
  const seeks = await eventually('both kinds to be listed', seeksAre(2));
  assert.deepEqual(seeks.map(({ casual, players }) => `${casual} ${players}`).sort(), ['true 1', 'undefined 1']);
  await lee.ok('seek', { game, casual: true });
  const seats = [await paired(kim), await paired(lee)];
  assert.equal(seats[0].match, seats[1].match);
  assert.equal((await eventually('the rated seek to be left', seeksAre(1)))[0].casual, undefined);
  return seats;
}

/** Answers every move of master's at once, on periods of 2 ms. Gives `ended`. */
async function raceMaster(player) {
  const seat = await create(player, 'ai', { level: 'master', clock: { byoyomi: 0.002, periods: 10 } });
  for (let state = await seat.reach(0); state.phase !== 'over'; ) {
    const { turn, legal } = state;
    await seat.request('move', { turn, move: legal[0] });
    const answered = () => (seat.state.phase === 'over' || seat.state.turn >= turn + 2) && seat.state;
    state = await player.until("the AI's answer", answered);
  }
  return seat.next('ended');
}

async function resignEarly(seats) {
  await Promise.all(seats.map((seat) => seat.reach(0)));
  await play(seats, 'a4b4', 'a7b7');
  return seats[0].resign();
}

test('a hundred resignations by five spare nicknames give three wins and a provisional rating', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' }, { DAEGUK_SHORT_WINS_PER_DAY: undefined });
  const endings = await farm([server]);
  assert.deepEqual(tally(endings), { counted: 3, 'too-short': 97 });
  assert.equal(endings.filter((ended) => ended.rating_changes).length, 3);
  const { wins, rating } = (await server.get('/api/players/farmer')).games.janggi;
  t.diagnostic(`the farmer's rating: ${JSON.stringify(rating)}`);
  assert.deepEqual([wins, rating.games, rating.provisional], [3, 3, true]);
  assertSound(server);
});

test('a win over master on a 2 ms period does not count', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const player = await server.player('flagger');
  // On a slow machine the player's flag may fall first, and then another match is tried.
  const won = await eventually("master's flag to fall", async () => {
    const ended = await raceMaster(player);
    return ended.winner === 'cho' && ended;
  });
  assert.deepEqual([won.reason, won.why_not], ['timeout', 'ai-timeout']);
  assert.equal((await server.get('/api/players/flagger')).games.janggi.wins, 0);
  assertSound(server);
});

test('a casual match is neither counted nor rated, and says so wherever it is shown', async (t) => {
  const server = await serve(t, { 'short-wins-per-day': 1 });
  const [kim, lee] = await server.players(2);
  const challenge = await create(kim, 'friend', { casual: true, public: true });
  const listed = async () => (await lee.ok('lobby', { game })).challenges[0];
  assert.equal((await eventually('the challenge to be listed', listed)).casual, true);
  assert.equal((await challenge.resign()).why_not, 'aborted');

  const { match, why_not: whyNot, rating_changes: changes } = await beat(kim, lee, { casual: true });
  assert.deepEqual([whyNot, changes], ['casual', undefined]);
  assert.equal((await server.get('/api/leaderboard')).total, 0);
  assert.ok((await beat(kim, lee, { casual: false })).counted, 'the casual win took no place among the short ones');
  await kim.refused('bad-request', 'create', { game, opponent: 'friend', casual: 'yes' });

  await server.restart();
  assert.equal((await server.get(`/api/matches/${match}`)).casual, true);
  assert.match(await server.get(`/api/matches/${match}.pgn`), /^\[Event "Daeguk \w+ \(casual\)"\]/m);
  const { matches } = await server.get(`/api/players/${kim.nickname}`);
  assert.deepEqual(
    matches.map(({ casual }) => casual),
    [undefined, true],
  );
  assertSound(server);
});

test('casual seeks meet only each other, and their rematch is casual', async (t) => {
  const [kim, park, lee] = await (await serve(t)).players(3);
  const seats = await pairCasually(kim, park, lee);
  assert.equal((await resignEarly(seats)).why_not, 'casual');
  await seats[0].ok('rematch');
  const accepted = new Seat(lee, await seats[1].ok('rematch'));
  assert.equal((await resignEarly([await paired(kim), accepted])).why_not, 'casual');
});

describe('in a cluster', () => {
  const postgres = new Postgres('--fsync=off');
  before(() => postgres.start());
  after(() => postgres.dispose());

  test('short wins that race on two servers share one limit', async (t) => {
    const servers = await postgres.cluster(t, 2, { 'rate-limits': 'off', 'short-wins-per-day': 3 });
    assert.deepEqual(tally(await farm(servers)), { counted: 3, 'too-short': 97 });
    assertSound(servers[0]);
  });

  test('casual seeks on two servers meet only each other', async (t) => {
    const [one, two] = await postgres.cluster(t, 2);
    const seats = await pairCasually(await two.player('kim'), await two.player('park'), await one.player('lee'));
    assert.equal((await resignEarly(seats)).why_not, 'casual');
  });
});
