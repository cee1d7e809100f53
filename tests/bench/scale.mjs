// The server with 10,000 matches, or as many as the limit on open files allows, under `daeguk load`.
//
//     node tests/bench/scale.mjs [latency] [busy-disk] [crowd] [growth] [endurance] [restart]        (all of them by default)
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { load } from './load.mjs';
import { cpuOf, reportTarget, percentile, residentKiB, runScenarios } from './measures.mjs';

const SPARE_FILES = 100;
const FILES = Number(execFileSync('sh', ['-c', 'ulimit -Hn'])) || Infinity;
const SECONDS = 20;
const SEARCHERS = 8;
// How far a cost may grow, and still be called flat.
const FLAT = 1.25;

const matchesBeside = (watchers) => Math.min(10_000, Math.floor((FILES - SPARE_FILES - watchers) / 2));

async function onServer(work) {
  const server = await new Daeguk({ after() {} }, { 'rate-limits': 'off' }).start();
  try {
    return await work(server);
  } finally {
    await server.dispose();
  }
}

/** The times, in milliseconds, of appending a page to a file beside the database and syncing it. */
async function bareCommits(server, playing) {
  const file = await open(path.join(server.folder, 'bare'), 'w');
  const times = [];
  for (; playing(); await sleep(20)) {
    const start = performance.now();
    await file.write(Buffer.alloc(4096));
    await file.datasync();
    times.push(performance.now() - start);
  }
  await file.close();
  return times;
}

/** Another process rewrites and syncs 64 MiB beside the database, again and again. */
async function keepDiskBusy(server, playing) {
  const words = ['if=/dev/zero', `of=${path.join(server.folder, 'busy')}`, 'bs=1M', 'count=64', 'conv=fsync'];
  while (playing()) await once(spawn('dd', words, { stdio: 'ignore' }), 'close');
}

async function latencyWith(watchers, meanwhile = () => {}) {
  const matches = matchesBeside(watchers);
  const result = await onServer((server) =>
    load(server, { matches, watchers, interval: 5, duration: SECONDS }, async (playing) => {
      const search = async () => {
        while (playing()) await server.search({ level: 'master' });
      };
      const searches = Array.from({ length: SEARCHERS }, search);
      const [commits] = await Promise.all([bareCommits(server, playing), meanwhile(server, playing), ...searches]);
      return percentile(commits, 0.99);
    }),
  );
  const errors = Object.values(result.refusals).reduce((sum, count) => sum + count, 0);
  console.log(`${matches} matches and ${watchers} watchers, with the AI busy: ${result.moves} moves, ${errors} errors`);
  reportTarget(
    `  median ${result.median_ms} ms, 99th percentile ${result.p99_ms} ms; a bare commit's ${result.beside.toFixed(1)} ms`,
    errors === 0 && result.p99_ms <= result.beside + 20,
  );
}

// Both sizes make the same moves a second, since a quieter server has smaller commits and pays more for each move.
function costsWith(matches) {
  const rate = 2000;
  return onServer(async (server) => {
    const empty = residentKiB(server.pid);
    const { beside } = await load(server, { matches, interval: matches / rate, duration: 12 }, async () => {
      const kib = (residentKiB(server.pid) - empty) / matches;
      const sample = async () => [cpuOf(server.pid), await server.metric('daeguk_move_seconds_count')].flat();
      const before = await sample();
      await sleep(10_000);
      const [user, system, moves] = (await sample()).map((after, index) => after - before[index]);
      return { kib, micros: (user + system) / moves };
    });
    console.log(`${matches} matches: ${beside.micros.toFixed(1)} µs a move, ${beside.kib.toFixed(1)} KiB a match`);
    return beside;
  });
}

await runScenarios({
  latency: () => latencyWith(0),
  'busy-disk': () => latencyWith(0, keepDiskBusy),
  crowd: () => latencyWith(5000),

  async growth() {
    const [few, many] = [await costsWith(1000), await costsWith(matchesBeside(0))];
    const [cpu, memory] = [many.micros / few.micros, many.kib / few.kib];
    reportTarget(`  CPU grows ${cpu.toFixed(2)} times, and memory ${memory.toFixed(2)}`, Math.max(cpu, memory) <= FLAT);
  },

  endurance: () =>
    onServer(async (server) => {
      const { moves, matches_ended: ended, beside } = await load(server, { matches: 200, interval: 0, moves: 1e6 }, async (playing) => {
        const sizes = [];
        for (; playing(); await sleep(500)) sizes.push(residentKiB(server.pid));
        return sizes;
      });
      const [early, late] = [beside[Math.floor(beside.length / 10)], Math.max(...beside)];
      const line = `${moves} moves, ${ended} matches: ${early} KiB a tenth of the way in, at most ${late}`;
      reportTarget(line, late / early <= FLAT);
    }),

  restart: () =>
    onServer(async (server) => {
      // A load leaves its matches unfinished, so these need no more files than any machine has.
      for (let seed = 0; seed < 4; seed++) await load(server, { matches: 2500, interval: 0, moves: 100_000, seed });
      await server.kill();
      const live = Number(execFileSync('sqlite3', ['-readonly', server.db, 'SELECT count(*) FROM live WHERE wake_at = 0']));
      const began = performance.now();
      await server.start();
      const listening = performance.now() - began;
      await eventually('every match', async () => (await server.metric('daeguk_matches_in_memory')) >= live);
      const resumed = performance.now() - began;
      const times = `listening after ${listening.toFixed(0)} ms, all resumed after ${resumed.toFixed(0)} ms`;
      reportTarget(`a restart with ${live} live matches of about 40 moves: ${times}`, resumed <= 2000);
    }),
});
