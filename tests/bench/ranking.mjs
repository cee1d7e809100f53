// How long the ranking takes to answer with 100,000 players and a million matches, and whether moves wait for it.
//
//     node tests/bench/ranking.mjs        (needs the sqlite3 shell)
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { create } from '../e2e/support/seat.mjs';
import { reportTarget, percentile } from './measures.mjs';

const MOST_MS = 20;
const ASKERS = 8;

const server = new Daeguk({ after() {} }, { 'rate-limits': 'off', 'max-takebacks': 10_000 });

/** The times of `count` runs of `work`, in milliseconds. */
async function timesOf(count, work) {
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times;
}

async function fetchOk(target) {
  const { status, text } = await server.exchange('GET', target);
  if (status !== 200) throw new Error(`${target}: ${text}`);
  return JSON.parse(text);
}

// `player` adds one's own rank. This one has few wins, so most of the ranking is counted to find it.
const filters = ['all', 'day', 'week', 'month'].flatMap((period) =>
  ['opponent=all', 'opponent=human', 'opponent=ai', 'level=novice'].map((whom) => `period=${period}&${whom}`),
);
const targets = [
  ...[...filters, 'sort=rating', 'offset=90000'].map((query) => `/api/leaderboard?${query}&player=player99999`),
  '/api/players/player1',
  '/api/players/player99999',
];

async function timeQuestions() {
  for (const target of targets) {
    const { total = '' } = await fetchOk(target);
    const median = percentile(await timesOf(21, () => fetchOk(target)), 0.5);
    reportTarget(`${target.padEnd(68)}${String(total).padStart(7)}${median.toFixed(1).padStart(7)} ms`, median < MOST_MS);
  }
}

async function timeMoves(title) {
  const { match, client } = await create(await server.hello({ nickname: title.slice(0, 16) }), 'self');
  let turn = 0;
  const step = () => (turn % 2 === 0 ? ['move', { move: 'a4b4' }] : ['takeback', {}]);
  const times = await timesOf(5000, () => {
    const [type, fields] = step();
    return client.ok(type, { match, turn: turn++, ...fields });
  });
  const [median, slow] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(1));
  const log = (statSync(`${server.db}-wal`).size / 2 ** 20).toFixed(0);
  console.log(`${title}: median ${median} ms, 99th percentile ${slow} ms; the write-ahead log has ${log} MiB`);
}

async function whileAsking(work) {
  let asking = true;
  const ask = async (_, first) => {
    for (let next = first; asking; next++) await fetchOk(targets[next % targets.length]);
  };
  const askers = Array.from({ length: ASKERS }, ask);
  await work();
  asking = false;
  await Promise.all(askers);
}

try {
  await server.start();
  await server.stop();
  console.error('filling the database');
  execFileSync('sqlite3', ['-bail', server.db], { input: readFileSync(new URL('ranking.sql', import.meta.url)) });
  await server.start();
  await timeQuestions();
  await timeMoves('moves alone');
  await whileAsking(() => timeMoves(`moves beside ${ASKERS} clients that ask without a pause`));
} finally {
  await server.dispose();
}
