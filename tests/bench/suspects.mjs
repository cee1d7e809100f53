// How often `daeguk admin suspects` would take a person for the engine, and how often it would catch the engine.
//
//     node tests/bench/suspects.mjs ARCHIVE.jsonl ENGINE.jsonl [GAMES]
//
// ENGINE.jsonl is from engine-games.mjs. The archive's even lines are for fitting `strongest_people`, and its odd lines
// for measuring. It has no names, so a player of several games is a random draw from the wins of one group.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';

import { ROOT } from '../e2e/support/server.mjs';
import { seeded } from '../referee/referee.mjs';
import { buildDir } from '../referee/table-driver.mjs';

const GAMES_OF_A_PLAYER = [1, 2, 4, 8];
const DRAWS = 10_000;

const [archiveFile, engineFile, count = 200] = process.argv.slice(2);
const thresholds = readFileSync(path.join(ROOT, 'server/suspects/thresholds.hpp'), 'utf8');
const threshold = (name) => Number(new RegExp(` ${name} = ([\\d.]+)`).exec(thresholds)[1]);

const gamesIn = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** So many of them, evenly spread. */
const sample = (games, size) => Array.from({ length: size }, (_, i) => games[Math.floor((i * games.length) / size)]);

/** The lines that the C++ tool prints for these. */
async function ask(command, lines) {
  const running = promisify(execFile)(path.join(buildDir, 'tests/engine_agreement'), [command]);
  running.child.stdin.end(lines.map((line) => `${line}\n`).join(''));
  return (await running).stdout.trim().split('\n');
}

/** Each winner's `[moves, agreed]`. */
async function agreements(games) {
  const lines = games.map(({ rules, position, winner, moves }) => [rules, position, winner, moves].join('\t'));
  return (await ask('count', lines)).map((line) => line.split(' ').map(Number));
}

const sum = (counts) => counts.reduce(([moves, agreed], more) => [moves + more[0], agreed + more[1]], [0, 0]);
const percent = (share) => `${(100 * share).toFixed(1)} %`;

function playersOf(counts, games) {
  if (games === 1) return counts;
  const random = seeded(games);
  return Array.from({ length: DRAWS }, () => {
    const own = new Set();
    while (own.size < games) own.add(random.pick(counts));
    return sum([...own]);
  });
}

async function report(group, games) {
  const counts = await agreements(games);
  const [moves, agreed] = sum(counts);
  const lines = [`${group}: ${counts.length} wins, ${percent(agreed / moves)} of ${moves} moves agree`];
  for (const size of GAMES_OF_A_PLAYER.filter((each) => each <= counts.length)) {
    const players = playersOf(counts, size).map((player) => player.join(' '));
    const flagged = (await ask('flag', players)).filter((line) => line === '1').length;
    lines.push(`  players of ${size}: ${flagged} of ${players.length} flagged, ${percent(flagged / players.length)}`);
  }
  console.log(lines.join('\n'));
}

const archive = gamesIn(archiveFile);
const isLongWin = ({ grades, winner, moves }) =>
  grades[winner] && moves.split(' ').length >= threshold('long_game_plies');
const isStrongest = ({ grades, winner }) => ['9d', 'pro'].includes(grades[winner]);
const [fitting, heldOut] = [0, 1].map((half) => archive.filter((game, line) => line % 2 === half && isLongWin(game)));

await Promise.all([
  report('for fitting, 9 dan and professionals', sample(fitting.filter(isStrongest), count / 2)),
  report('held out, 9 dan and professionals', sample(heldOut.filter(isStrongest), count)),
  report('held out, other grades', sample(heldOut.filter((game) => !isStrongest(game)), count / 2)),
  report('the engine', gamesIn(engineFile)),
]);
