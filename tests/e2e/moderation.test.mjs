// Finding a farmer, undoing what they gained, and the log of both, on each database.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';

import { startEngine } from '../referee/uci-engine.mjs';
import { serve } from './support/daeguk.mjs';
import { FakeClock } from './support/faketime.mjs';
import { Postgres, sql } from './support/postgres.mjs';
import { beat, play, sitDown } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

const DAY_MS = 86_400_000;
const SETTINGS = { 'admin-socket': 'socket', 'rate-limits': 'off', 'wins-per-day': 100 };

function daeguk(cwd, ...words) {
  return new Promise((resolve) => {
    execFile(BINARY, words, { cwd, env: {} }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

// Run away from the server's folder, so that only the socket leads to its database.
const order = (server, ...words) => daeguk('/', 'admin', '--socket', path.join(server.folder, 'socket'), ...words);

async function admin(server, ...words) {
  const { status, stdout, stderr } = await order(server, ...words);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout.trimEnd();
}

async function assertRefused(server, words, cause) {
  const { status, stdout, stderr } = await order(server, ...words);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, cause);
}

async function inTurn(count, work) {
  const results = [];
  while (results.length < count) results.push(await work(results.length));
  return results;
}

const newestFirst = (endings) =>
  endings
    .map(({ match }) => match)
    .reverse()
    .join(', ');

async function rankings(server) {
  const queries = ['', 'period=day', 'period=week', 'period=month', 'opponent=human', 'sort=rating'];
  const lineOf = ({ rank, nickname, wins, losses, rating }) =>
    `${rank}. ${nickname} ${wins}-${losses} ${rating.value} ${rating.games}`;
  return Promise.all(queries.map(async (query) => (await server.get(`/api/leaderboard?${query}`)).entries.map(lineOf)));
}

/** A wall clock that stands five days back until ten minutes `pass`, as they do in a win that is won `slowly`. */
function pastClock() {
  const clock = new FakeClock();
  let now = Date.now() - 5 * DAY_MS;
  const pass = () => clock.freezeAt((now += 600_000));
  pass();
  async function slowly(winner, loser, playOut = (seats) => play(seats, 'a4b4', 'a7b7')) {
    const seats = await sitDown(winner, loser);
    await playOut(seats);
    pass();
    return seats[1].resign();
  }
  return { env: clock.env, pass, slowly };
}

/** Plays out 56 plies that begin with `opening`, searched to this limit. */
const searched = (engine, opening, limit) => async (seats) => {
  const { position } = seats[0].state;
  const moves = [opening];
  await play(seats, opening);
  while (moves.length < 56) {
    const { move } = await engine.search('ucinewgame', `position fen ${position} moves ${moves.join(' ')}`, `go ${limit}`);
    await play(seats, move);
    moves.push(move);
  }
};

function moderationTests(start) {
  test('suspects lists each kind of farmer with the evidence, but no honest player, and only reads', async (t) => {
    const { env, pass, slowly } = pastClock();
    const server = await start(t, env);
    const names = ['honest', 'rival', 'patient', 'spare "1"', 'spare2', 'hasty', 'juggler'];
    const [honest, rival, patient, spare1, spare2, hasty, juggler] = await inTurn(7, (i) => server.player(names[i]));
    await slowly(rival, honest);
    await inTurn(6, () => slowly(honest, rival));
    await slowly(honest, await server.player('newcomer'));
    const overSpare1 = await inTurn(4, () => slowly(patient, spare1));
    const overSpare2 = await inTurn(2, () => slowly(patient, spare2));
    await spare2.ok('delete-nickname');
    const fast = await inTurn(5, () => beat(hasty, rival));
    const boards = await inTurn(3, () => sitDown(juggler, rival));
    for (const seats of boards) await play(seats, 'a4b4', 'a7b7');
    pass();
    const atOnce = await inTurn(3, (i) => boards[i][1].resign());
    const earlier = await rankings(server);

    assert.deepEqual((await admin(server, 'suspects')).split('\n'), [
      '"patient": 6 wins, 6 counted',
      '  6 wins over 2 opponents who only ever lose to this player',
      `    4 wins over "spare "1"": ${newestFirst(overSpare1)}`,
      `    2 wins over "?": ${newestFirst(overSpare2)}`,
      '',
      '"hasty": 5 wins, 5 counted',
      `  5 wins came faster than people play: ${newestFirst(fast)}`,
      '',
      '"juggler": 3 wins, 3 counted',
      `  3 wins overlap in time: ${newestFirst(atOnce)}`,
      '',
      'examined 5 of 5 players with a counted win in the last 30 days: 3 suspects',
    ]);
    assert.deepEqual(await rankings(server), earlier);
    assert.match(await admin(server, 'suspects', '--days', '2'), /^examined 0 .* 2 days: no suspects$/);
    await assertRefused(server, ['suspects', '--days', '0'], /--days N, with N from 1 to/);

    await admin(server, 'void', '--player', 'patient');
    await admin(server, 'ban', 'hasty');
    await server.stop();
    const { stdout, stderr } = await daeguk('/', 'admin', '--db', server.db, 'suspects');
    assert.match(stdout, /^"juggler".*: 1 suspect\n$/s);
    assert.match(stderr, /not in the admin log/);
  });

  test("suspects lists long wins made of the engine's moves, and not those of a weaker player", async (t) => {
    const { env, slowly } = pastClock();
    const [server, engine] = [await start(t, env), startEngine(t)];
    const [helped, honest] = [await server.player('helped'), await server.player('honest')];
    const openings = ['a4b4', 'i4h4', 'c4d4'];
    const wins = await inTurn(3, (i) => slowly(helped, honest, searched(engine, openings[i], 'nodes 25000')));
    await inTurn(3, (i) => slowly(honest, helped, searched(engine, openings[i], 'depth 3')));

    const report = await admin(server, 'suspects');
    assert.match(report, /^"helped": 3 wins.*\n {2}\d+ of \d+ moves \(\d+ %\) match the engine in 3 long wins/);
    for (const { match } of wins) assert.match(report, new RegExp(`^ {4}\\d+ of \\d+ in ${match}$`, 'm'));
    assert.match(report, /examined 2 .*: 1 suspect$/);
    assert.equal(await admin(server, 'suspects'), report);
  });

  test("void --player takes all of a player's matches, and gives their opponents' points back", async (t) => {
    const server = await start(t);
    const [farmer, kim, lee, spare] = await inTurn(4, (i) => server.player(['farmer', 'kim', 'lee', 'spare'][i]));
    await beat(kim, lee);
    const earlier = await rankings(server);
    await inTurn(21, (i) => beat(farmer, i % 2 ? spare : kim));
    const { match } = await beat(lee, farmer);
    await lee.ok('rematch', { match }); // The offer keeps the finished match in memory.
    const inPlay = await sitDown(farmer, lee);
    const unrelated = await sitDown(kim, lee);

    assert.equal(await admin(server, 'void', '--player', 'FARMER'), 'matches of FARMER voided: 23');
    assert.deepEqual(await rankings(server), earlier);
    assert.equal((await inPlay[1].next('ended')).why_not, 'voided');
    assert.equal((await (await server.hello()).ok('watch', { match })).result.why_not, 'voided');
    await play(unrelated, 'a4b4');
    assert.equal(await admin(server, 'void', '--player', 'farmer'), 'matches of farmer voided: 0');
    assert.match((await daeguk('/', 'check', '--db', server.db)).stdout, /no problems/);
    await assertRefused(server, ['void', '--player', 'nobody'], /no player "nobody"/);
    await assertRefused(server, ['void', '--player'], /void --player NICKNAME/);
  });

  test('every command is logged and stored with its outcome, as text and without secrets', async (t) => {
    const server = await start(t);
    const rude = await server.player("O'Neil; --");
    await admin(server, 'rename', "O'Neil; --", '고운 이름');
    const secrets = (await admin(server, 'reset-token', '고운 이름')).match(/\w{32}|(\w{4}-){4}\w{4}/g);
    await assertRefused(server, ['ban', secrets[0]], /no player/);
    await assertRefused(server, ['unban', 'a\nb'], /no player/);
    await assertRefused(server, ['dance'], /the commands are/);
    await admin(server, 'suspects');
    await (await server.hello({ token: secrets[0] })).ok('delete-nickname');
    await server.stop();
    const serverLog = server.log;
    await server.start();

    const lines = (await admin(server, 'log')).split('\n');
    for (const line of lines) assert.ok(Math.abs(Date.parse(line.split(' ')[0]) - Date.now()) < DAY_MS, line);
    const entries = lines.map((line) => line.replace(/^\S+ /, ''));
    assert.deepEqual(entries.map((entry) => entry.replace(/are: .*/, 'are')), [
      `rename "O'Neil; --" "고운 이름" -> done: O'Neil; -- is now 고운 이름`,
      'reset-token "고운 이름" -> done',
      'ban (withheld) -> refused: no-such-player',
      'unban a\\x0ab -> refused: there is no player "a\\x0ab"',
      'dance -> refused: the commands are',
      'suspects -> done',
    ]);
    for (const entry of entries) assert.ok(serverLog.includes(` info admin: ${entry}\n`), entry);
    for (const secret of [rude.token, ...secrets]) assert.ok(!serverLog.includes(secret.slice(0, 12)));
    assert.match(await admin(server, 'log', '--last', '2'), /^\S+ suspects -> done\n\S+ log -> done$/);
    await assertRefused(server, ['log', '--last', 'all'], /--last N, with N from 1 to 1000/);
  });
}

describe('on SQLite', () => moderationTests((t, env) => serve(t, SETTINGS, env)));

describe('on PostgreSQL', () => {
  const postgres = new Postgres('--fsync=off');
  before(() => postgres.start());
  after(() => postgres.dispose());

  moderationTests(async (t, env) => {
    const db = await postgres.emptyDatabase();
    return Object.assign(await serve(t, { ...SETTINGS, db }, env), { db });
  });

  test('a command that cannot be stored is not carried out', async (t) => {
    const [server] = await postgres.cluster(t, 1, SETTINGS);
    const kim = await server.player('kim');
    await sql(server.db, 'ALTER TABLE admin_log ADD CHECK (false)');
    await assertRefused(server, ['ban', 'kim'], /nothing was done, since the admin log cannot be written/);
    await server.again(kim);
  });

  test('void --player reaches the matches that another server holds, and both share one log', async (t) => {
    const [one, two] = await postgres.cluster(t, 2, SETTINGS);
    const [farmer, kim] = [await two.player('farmer'), await two.player('kim')];
    const { match } = await beat(farmer, kim);
    await kim.ok('rematch', { match }); // The offer keeps the finished match in memory.
    const inPlay = await sitDown(farmer, kim);

    await admin(one, 'void', '--player', 'farmer');
    assert.equal((await inPlay[1].next('ended')).why_not, 'voided');
    assert.equal((await (await two.hello()).ok('watch', { match })).result.why_not, 'voided');
    assert.equal((await two.get('/api/leaderboard')).total, 0);
    assert.match(await admin(two, 'log'), / void --player farmer -> done: matches of farmer voided: 2$/);
  });
});
