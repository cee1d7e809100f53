// Three servers behind nginx, while servers are killed, stalled and stopped, and PostgreSQL crashes. MATCHES says how
// many are in play at once, and ROUNDS how often each fault comes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { roundRobin } from '../e2e/support/nginx.mjs';
import { Postgres, sql } from '../e2e/support/postgres.mjs';
import { BINARY } from '../e2e/support/server.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { seeded } from '../referee/referee.mjs';
import { PlayerPair } from './player-pair.mjs';

const MATCHES = Number(process.env.MATCHES ?? 24);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const MOVES_A_SECOND = 200;

/** Resolves once each of the pairs has had a move acknowledged that was sent after now. */
function playOn(pairs) {
  const before = pairs.map((pair) => pair.acknowledged.length);
  return eventually('every pair to play on', () => pairs.every((pair, i) => pair.acknowledged.length > before[i] + 1));
}

/** The query that counts the matches whose clocks a server now runs. */
function matchesOf(server) {
  const epoch = [...server.log.matchAll(/holds lease (\d+)/g)].at(-1)[1];
  return `SELECT count(*) FROM live JOIN matches ON id = match_id WHERE wake_at = 0 AND epoch = ${epoch}`;
}

async function busiest(servers) {
  const counts = await Promise.all(servers.map(async (server) => Number(await sql(server.db, matchesOf(server)))));
  return servers[counts.indexOf(Math.max(...counts))];
}

/** Calls `injectFault`, and says how long it then takes until others own all of the server's matches. */
async function failOver(server, injectFault) {
  const its = matchesOf(server);
  const matches = await sql(server.db, its);
  assert.ok(Number(matches) > 0, 'the server has no match to lose');
  const began = performance.now();
  await injectFault();
  await eventually('the failover', async () => (await sql(server.db, its)) === '0');
  return `${matches} matches taken over in ${Math.round(performance.now() - began)} ms`;
}

const startAgain = (server) => server.restart({ samePort: true });

const FAULTS = {
  async SIGKILL({ server }) {
    return failOver(server, () => server.kill()).finally(() => startAgain(server));
  },
  async SIGSTOP({ server, pairs }) {
    try {
      const report = await failOver(server, () => process.kill(server.pid, 'SIGSTOP'));
      await playOn(pairs.filter((pair) => pair.impatient));
      return report;
    } finally {
      process.kill(server.pid, 'SIGCONT');
    }
  },
  async SIGTERM({ server }) {
    const stop = async () => assert.deepEqual(await server.stop(), { status: 0, signal: null });
    return failOver(server, stop).finally(() => startAgain(server));
  },
  async 'a crash of PostgreSQL'({ postgres }) {
    const began = performance.now();
    await postgres.stop('SIGQUIT');
    await postgres.start();
    return `away for ${Math.round(performance.now() - began)} ms`;
  },
};

/** Holds all that either of the pair was told against what is stored, and gives each side's wins. */
async function checkPair(server, pair) {
  const clients = pair.players.flatMap((player) => player.clients);
  assert.ifError(clients.find((client) => client.fault)?.fault);
  const wins = { cho: 0, han: 0 };
  for (const match of pair.matches) {
    const { moves, result } = await server.get(`/api/matches/${match}`);
    for (const { turn, move } of pair.acknowledged.filter((each) => each.match === match)) {
      assert.equal(moves[turn], move, `${match} has lost the move that was acknowledged for turn ${turn}`);
    }
    const history = ['started', ...moves, `${result.winner} by ${result.reason}`];
    for (const { type, seq, move, winner, reason } of clients.flatMap((client) => client.feed(match).events)) {
      const told = type === 'ended' ? `${winner} by ${reason}` : (move ?? type);
      assert.equal(told, history[seq - 1], `${match} has two histories at event ${seq}`);
    }
    if (result.winner) wins[result.winner]++;
  }
  return pair.players.map(({ nickname }, side) => [nickname, Object.values(wins)[side]]);
}

async function rankedWins(server) {
  const wins = [];
  for (let total = 1; wins.length < total;) {
    const page = await server.get(`/api/leaderboard?limit=100&offset=${wins.length}`);
    wins.push(...page.entries.map((entry) => [entry.nickname, entry.wins]));
    total = page.total;
  }
  return wins;
}

test(`${MATCHES} live matches on three servers lose no move, keep one history, and count each win once`, async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.dispose());
  await postgres.start();
  const servers = await postgres.cluster(t, 3, { 'rate-limits': 'off', 'wins-per-day': 1_000_000 });
  const url = `${(await roundRobin(t, servers)).replace('http', 'ws')}/ws`;
  const { pick } = seeded(MATCHES);
  const thinkMs = (1000 * MATCHES) / MOVES_A_SECOND;
  const pairs = Array.from({ length: MATCHES }, (_, number) => new PlayerPair({ url, number, pick, thinkMs }));
  t.after(() => pairs.forEach((pair) => pair.abandon()));
  for (const pair of pairs) await pair.signUp();

  const playing = Promise.all(pairs.map((pair) => pair.play()));
  playing.catch(() => {}); // A pair's failure is thrown below, between two faults.
  await Promise.race([playOn(pairs), playing]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, fault] of Object.entries(FAULTS)) {
      t.diagnostic(`${name}: ${await fault({ server: await busiest(servers), pairs, postgres })}`);
      await Promise.race([playOn(pairs), playing]);
    }
  }
  for (const pair of pairs) pair.close();
  await playing;

  const wins = [];
  for (const pair of pairs) wins.push(...(await checkPair(pick(servers), pair)));
  const winners = (entries) => Object.fromEntries(entries.filter(([, count]) => count > 0));
  assert.deepEqual(winners(await rankedWins(servers[0])), winners(wins));
  t.diagnostic(String(execFileSync(BINARY, ['check', '--db', servers[0].db])).trim());
  t.diagnostic(`${pairs.flatMap((pair) => pair.acknowledged).length} moves were acknowledged`);
});
