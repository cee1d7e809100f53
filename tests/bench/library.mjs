// How fast games are imported beside a server with a match in play, and how fast ten times as many are searched.
//
//     node tests/bench/library.mjs GAMES.jsonl [sqlite|postgresql]
//
// GAMES.jsonl has a `position`, `moves` and a `winner` on each line. The names and dates are made up.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { Postgres } from '../e2e/support/postgres.mjs';
import { create } from '../e2e/support/seat.mjs';
import { BINARY } from '../e2e/support/server.mjs';
import { convert, jsonLines, plainPgn } from '../records/support.mjs';
import { percentile, reportTarget, residentKiB } from './measures.mjs';

const COPIES = 10;
const MOST_MS = 20;
const SHARES = { 'gwima/gwima/eotsang': 33, 'gwima/wonangma': 21, 'wonangma/gwima': 19, 'wonangma/wonangma': 5 };

const games = jsonLines(readFileSync(process.argv[2])).map((game) => ({ ...game, moves: game.moves.split(' ') }));
const postgres = process.argv[3] === 'postgresql' ? await new Postgres().start() : null;
const settings = { 'rate-limits': 'off', 'mine-puzzles': 'off', ...(postgres && { db: await postgres.emptyDatabase() }) };
const server = await new Daeguk({ after() {} }, settings).start();

/** Each copy's games are one move shorter than the last's, so that none is a duplicate. */
function writeCopy(copy) {
  const source = games.map(({ position, moves, winner, rules }, index) => {
    const number = index * COPIES + copy;
    const tags = {
      White: `기사 ${number % 20_011}`,
      Black: `기사 ${(number * 7) % 20_011}`,
      Event: `제${number % 1009}회 대회`,
      Date: `${1990 + (number % 35)}.${1 + (number % 12)}.${1 + (number % 28)}`,
      Result: { cho: '1-0', han: '0-1' }[winner] ?? '*',
      Rules: rules,
    };
    return plainPgn({ position, moves: moves.slice(0, Math.max(moves.length - copy, 0)), tags });
  });
  const file = path.join(server.folder, 'games.gib');
  writeFileSync(file, convert(['-', '--to', 'gib'], source.join('')).stdout);
  return file;
}

const importFile = async (file) =>
  (await promisify(execFile)(BINARY, ['library', 'import', file, '--db', settings.db ?? server.db])).stdout.trim();

/** The time from each move to its acknowledgement, while `work` runs. */
async function moveTimesDuring(work) {
  const player = await server.player();
  const times = [];
  let done = false;
  const finished = work.finally(() => (done = true));
  while (!done) {
    const seat = await create(player, 'self', { game: 'omok', side: 'black' });
    for (const move of ['a1', 'c2', 'e3', 'g4', 'i5', 'k6', 'm7', 'o8']) {
      const sent = performance.now();
      await seat.move(move);
      times.push(performance.now() - sent);
      await sleep(10);
    }
    await seat.resign();
  }
  const figures = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  return [`median ${figures[0]} ms, 99th percentile ${figures[1]}, longest ${figures[2]}, of ${times.length}`, await finished];
}

async function timeOf(target) {
  const began = performance.now();
  const { status, text } = await server.exchange('GET', target);
  if (status !== 200) throw new Error(`${target}: ${text}`);
  return performance.now() - began;
}

console.log(`moves with no import: ${(await moveTimesDuring(sleep(4000)))[0]}`);
const [times, summary] = await moveTimesDuring(importFile(writeCopy(0)));
reportTarget(summary, Number(/(\d+) games a second/.exec(summary)[1]) >= 2000);
console.log(`moves during the import: ${times}`);

const count = async (opening) => (await server.get(`/api/library?opening=${opening}`)).total;
for (const [opening, expected] of Object.entries(SHARES)) {
  const share = (100 * (await count(opening))) / (await count('*'));
  reportTarget(`${opening}: ${share.toFixed(1)} %, against ${expected}`, Math.abs(share - expected) <= 4);
}

for (let copy = 1; copy < COPIES; copy++) console.log(await importFile(writeCopy(copy)));
await server.restart();
const before = residentKiB(server.pid);
const loading = await timeOf('/api/library');
const grown = (residentKiB(server.pid) - before) / 1024;
console.log(`${(await server.get('/api/library')).total} games; the first search takes ${loading.toFixed(0)} ms and ${grown.toFixed(0)} MiB`);

const sample = games.filter((_, index) => index % 500 === 0);
const after = async (plies, { position, moves }) => {
  const { body } = await server.http('POST', '/api/position', { body: { game: 'janggi', position, moves: moves.slice(0, plies) } });
  return encodeURIComponent(body.state?.position ?? position);
};
const positions = (plies) => Promise.all(sample.map((game) => after(plies, game)));
const kinds = {
  'explorer, at the start': (await positions(0)).map((position) => `/api/explorer?position=${position}`),
  'explorer, after 10 moves': (await positions(10)).map((position) => `/api/explorer?position=${position}`),
  'search by position, at the start': (await positions(0)).map((position) => `/api/library?position=${position}`),
  'search by player': sample.map((_, index) => `/api/library?player=${index * 31}`),
  'search by event and date': sample.map((_, index) => `/api/library?event=${index}&from=${1990 + (index % 30)}`),
  'search by opening': sample.map(() => '/api/library?opening=gwima/wonangma'),
};
for (const [kind, targets] of Object.entries(kinds)) {
  const all = [];
  for (const target of targets) all.push(await timeOf(target));
  const [median, slow] = [0.5, 0.95].map((share) => percentile(all, share));
  reportTarget(`${kind}: median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)}`, slow < MOST_MS);
}
await server.dispose();
await postgres?.dispose();
