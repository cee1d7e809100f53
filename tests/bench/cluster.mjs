// What a move and a match cost on three servers behind nginx, and in their PostgreSQL.
//
//     node tests/bench/cluster.mjs
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { roundRobin } from '../e2e/support/nginx.mjs';
import { Postgres, sql } from '../e2e/support/postgres.mjs';
import { beat } from '../e2e/support/seat.mjs';
import { load } from './load.mjs';
import { cpuOf, residentKiB } from './measures.mjs';

const MATCHES = 1000;
const MOVES_A_SECOND = 2000;
const SECONDS = 10;
const PAIRS = 24;

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const childrenOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);

/** What each of `count` things costs, of those that happen during `work`. */
async function costs(postgres, servers, count, work) {
  const sample = async () => {
    const figures = `SELECT (${count}), pg_current_wal_lsn() - '0/0', pg_database_size(current_database())`;
    const [things, log, disk] = (await sql(servers[0].db, figures)).split('|').map(Number);
    const cpu = (pids) => sum(pids.flatMap(cpuOf));
    // Backends that end take their time with them, and only psql's do.
    const lasting = childrenOf(postgres.pid).filter((pid) => known.includes(pid));
    return { things, log, disk, servers: cpu(servers.map(({ pid }) => pid)), postgres: cpu(lasting), ms: performance.now() };
  };
  const known = childrenOf(postgres.pid);
  const before = await sample();
  await work();
  const after = await sample();
  const things = after.things - before.things;
  const each = (key) => Math.round((after[key] - before[key]) / things);
  return (
    `${Math.round((1000 * things) / (after.ms - before.ms))} a second. Each: ${each('servers')} µs in the servers, ` +
    `${each('postgres')} µs in PostgreSQL, ${each('log')} bytes of its log, ${each('disk')} bytes kept`
  );
}

async function moves(postgres, servers, t) {
  const resident = () => sum(servers.map(({ pid }) => residentKiB(pid)));
  const empty = resident();
  const flags = { matches: MATCHES, interval: MATCHES / MOVES_A_SECOND, duration: SECONDS + 3 };
  const result = await load({ url: await roundRobin(t, servers) }, flags, async () => {
    await sleep(1000);
    console.log(`${MATCHES} matches: ${((resident() - empty) / MATCHES).toFixed(1)} KiB each, over all the servers`);
    return costs(postgres, servers, 'SELECT count(*) FROM journal', () => sleep(SECONDS * 1000));
  });
  console.log(`Moves: ${result.beside}`);
  const refused = JSON.stringify(result.refusals);
  console.log(`  median ${result.median_ms} ms, 99th percentile ${result.p99_ms} ms; refused: ${refused}`);
}

// The shortest that count, as fast as they go: nearly all of their cost is in taking seats and in the result.
async function matches(postgres, servers) {
  const player = (number) => servers[number % servers.length].player(`player${number}`);
  const pairs = await Promise.all(Array.from({ length: PAIRS }, (_, n) => Promise.all([player(2 * n), player(2 * n + 1)])));
  const playAll = (until = performance.now() + SECONDS * 1000) =>
    Promise.all(
      pairs.map(async (pair) => {
        while (performance.now() < until) await beat(...pair.reverse());
      }),
    );
  console.log(`Matches of two moves: ${await costs(postgres, servers, 'SELECT count(*) FROM results', playAll)}`);
}

const postgres = await new Postgres().start();
try {
  for (const scenario of [moves, matches]) {
    const disposals = [];
    const t = { after: (dispose) => disposals.push(dispose) };
    const servers = await postgres.cluster(t, 3, { 'rate-limits': 'off', 'wins-per-day': 1_000_000 });
    await scenario(postgres, servers, t).finally(() => Promise.all(disposals.map((dispose) => dispose())));
  }
} finally {
  await postgres.dispose();
}
