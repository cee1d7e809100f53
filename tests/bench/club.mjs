// What a large tournament's round, and a great many matches over days, cost a server.
//
//     node tests/bench/club.mjs [pairing] [correspondence]        (needs the sqlite3 shell)
import { execFileSync } from 'node:child_process';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { play, sitDown } from '../e2e/support/seat.mjs';
import { longestPingDuring } from './bystander.mjs';
import { percentile, reportTarget, residentKiB, runScenarios } from './measures.mjs';

const PLAYERS = 1000;
const ROUNDS = 10;
const WAITING = 100_000;

const newServer = () => new Daeguk({ after() {} }, { 'rate-limits': 'off' });

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function pairing() {
  const server = await newServer().start();
  const ask = async (token, target, body = {}) => {
    const { status, text } = await server.exchange('POST', target, { body, headers: { Authorization: `Bearer ${token}` } });
    if (status !== 200) throw new Error(`${target}: ${text}`);
    return JSON.parse(text);
  };
  const organiser = await server.player('organiser');
  const { tournament } = await organiser.ok('create-tournament', { name: 'Open', game: 'janggi', format: 'swiss', rounds: ROUNDS });
  const path = `/api/tournaments/${tournament}`;
  const tokens = {};
  for (let count = 0; count < PLAYERS; count++) {
    const { nickname, token } = await ask('', '/api/players', { nickname: `player${count}` });
    tokens[nickname] = token;
    await ask(token, `${path}/join`);
  }
  for (let round = 1; round <= ROUNDS; round++) {
    let took;
    const ping = await longestPingDuring(server, async () => (took = await timed(() => organiser.ok('next-round', { tournament }))));
    const line = `round ${round}: paired, and its ${PLAYERS / 2} matches stored, in ${took.toFixed(0)} ms`;
    reportTarget(`${line}; the longest ping meanwhile took ${ping.toFixed(0)} ms`, took < 2000);
    const boards = JSON.parse((await server.exchange('GET', path)).text).rounds.at(-1);
    for (const [index, { match, players }] of boards.entries())
      await ask(tokens[(index * 7 + round) % 5 < 2 ? players.cho : players.han], `/api/matches/${match}/resign`);
  }
  await server.dispose();
}

// Copies of the one match in the database, with two players of their own.
const COPIES = `
  BEGIN;
  CREATE TEMP TABLE copies AS WITH RECURSIVE up(k) AS (SELECT 2 UNION ALL SELECT k + 1 FROM up WHERE k < ${WAITING}) SELECT k FROM up;
  INSERT INTO players (id, nickname, nickname_key, claimed_at)
    SELECT 2 * k - side, 'p' || (2 * k - side), 'p' || (2 * k - side), 0 FROM copies, seats;
  INSERT INTO matches (id, code, game, rules, rules_version, opponent, level, public, main_ms, increment_ms, byoyomi_ms, periods, days, created_at)
    SELECT k, printf('%08x', k), game, rules, rules_version, opponent, level, public, main_ms, increment_ms, byoyomi_ms, periods, days, created_at FROM copies, matches;
  INSERT INTO journal SELECT k, n, at, kind, side, iif(kind = 'seated', 2 * k - side, number), text, main_ms, periods, lag_ms FROM copies, journal;
  INSERT INTO seats SELECT k, side, 2 * k - side, status FROM copies, seats;
  INSERT INTO live (match_id, wake_at) SELECT k, wake_at FROM copies, live;
  COMMIT;`;

/** Medians of several starts, each until its first answer. */
async function startUp(server) {
  const runs = [];
  while (runs.length < 9) {
    await server.stop();
    const ms = await timed(async () => (await server.start()).get('/healthz'));
    await server.get('/api/leaderboard');
    runs.push({ ms, kiB: residentKiB(server.pid), loaded: await server.metric('daeguk_matches_in_memory') });
  }
  const median = (name) => percentile(runs.map((run) => run[name]), 0.5);
  return { ms: median('ms'), miB: median('kiB') / 1024, loaded: median('loaded') };
}

async function correspondence() {
  const server = await newServer().start();
  await play(await sitDown(...(await server.players(2)), { clock: { days: 7 } }), 'a4b4', 'a7b7');
  const one = await startUp(server);
  await server.stop();
  execFileSync('sqlite3', [server.db], { input: COPIES });
  await server.start();
  if ((await server.get(`/api/matches/${WAITING.toString(16).padStart(8, '0')}`)).state.turn !== 2) throw new Error('a copy is wrong');
  const many = await startUp(server);
  const line = ({ ms, miB, loaded }) => `starts in ${ms.toFixed(0)} ms and ${miB.toFixed(1)} MiB, with ${loaded} in memory`;
  console.log(`1 waiting match: ${line(one)}`);
  reportTarget(`${WAITING} waiting matches: ${line(many)}`, many.ms < 1.25 * one.ms && many.miB < 1.1 * one.miB);
  await server.dispose();
}

await runScenarios({ pairing, correspondence });
