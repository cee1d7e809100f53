// node tests/compatibility/pin.mjs BINARY
//
// Pins the release that BINARY is. It fills a database of each kind and records the API's answers about it, in a new
// folder beside this file that is named for the version. releases.test.mjs holds every later build to them.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { FakeClock } from '../e2e/support/faketime.mjs';
import { Postgres } from '../e2e/support/postgres.mjs';
import { ask, writeAnswers } from './answers.mjs';
import { DATABASES, openCopy } from './databases.mjs';
import { GAMES } from './games.mjs';
import { NOW, Scenario, SETTINGS } from './scenario.mjs';

// A match of up to this many moves is watched from its first event. Of a longer one only the end is, to save space.
const MOST_MOVES_WATCHED = 20;

if (process.argv.length !== 3) {
  console.error('usage: node tests/compatibility/pin.mjs BINARY');
  process.exit(2);
}
const binary = path.resolve(process.argv[2]);
const version = execFileSync(binary, ['--version'], { encoding: 'utf8' }).trim().split(' ').at(-1);
const release = fileURLToPath(new URL(version, import.meta.url));

/** Runs `work` as if it were a test, with an `after` for what it must dispose of. */
async function scoped(work) {
  const disposals = [];
  try {
    return await work({ after: (dispose) => disposals.unshift(dispose) });
  } finally {
    for (const dispose of disposals) await dispose();
  }
}

async function fill(scope, kind, postgres) {
  const { file, empty, save } = DATABASES[kind];
  const clock = new FakeClock();
  const server = Object.assign(new Daeguk(scope, SETTINGS, clock.env), { binary });
  const db = await empty(server, postgres);
  const scenario = new Scenario(server, clock, db);
  await scenario.run();
  save(db, path.join(release, file));
  return scenario;
}

function rankingFilters(level) {
  const periods = ['all', 'day', 'week', 'month'].map((period) => `period=${period}`);
  return [...periods, 'opponent=human', 'opponent=ai', `level=${level}`, 'sort=rating', 'limit=1&offset=1&player=kim'];
}

async function record(scope, kind, postgres, { matches, nicknames, secrets }) {
  const { server, db } = await openCopy(scope, { release, kind, time: NOW, postgres });
  await Object.assign(server, { binary }).start({ db });
  const exchanges = [];
  const exchange = async (question, account) => {
    exchanges.push({ account, question, answer: await ask(server, question) });
    return exchanges.at(-1).answer;
  };
  const { games } = await server.get('/api/games');

  // The AI moves as soon as the server starts, so its match has no one answer.
  for (const { match } of matches.filter(({ aiToMove }) => !aiToMove)) {
    const { game, moves } = (await exchange({ get: `/api/matches/${match}` })).body;
    for (const format of games.find(({ name }) => name === game).records)
      await exchange({ get: `/api/matches/${match}.${format}` });
    await exchange({ watch: { match, since: moves.length > MOST_MOVES_WATCHED ? moves.length - 2 : 0 } });
  }
  for (const nickname of nicknames) await exchange({ get: `/api/players/${encodeURIComponent(nickname)}` });
  for (const [game, { level }] of Object.entries(GAMES)) {
    for (const filter of rankingFilters(level)) await exchange({ get: `/api/leaderboard?game=${game}&${filter}` });
  }
  // These come last, since signing in starts a player's clocks.
  for (const { account, secret } of secrets) await exchange({ hello: secret }, account);
  writeAnswers(release, kind, { time: NOW, exchanges });
}

mkdirSync(release); // It fails if the release is pinned already.
await scoped(async ({ after }) => {
  const postgres = new Postgres('--fsync=off');
  after(() => postgres.dispose());
  await postgres.start();
  for (const kind of Object.keys(DATABASES)) {
    const scenario = await scoped((scope) => fill(scope, kind, postgres));
    await scoped((scope) => record(scope, kind, postgres, scenario));
    console.log(`${path.join(release, DATABASES[kind].file)}: ${scenario.matches.length} matches`);
  }
});
