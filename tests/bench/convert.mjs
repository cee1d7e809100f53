// How fast `daeguk convert` reads, beside ffish, and whether its time is linear in a file's size, on hostile files too.
//
//     node tests/bench/convert.mjs [GAMES.jsonl]
//
// GAMES.jsonl has a `position` and `moves` on each line. Without it, the games are random ones.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { START } from '../e2e/support/positions.mjs';
import { BINARY } from '../e2e/support/server.mjs';
import { converted, jsonLines, plainPgn } from '../records/support.mjs';
import { loadFfish, seeded } from '../referee/referee.mjs';
import { reportTarget } from './measures.mjs';

const MIB = 2 ** 20;
const LEAST_GAMES_A_SECOND = 5000;
// Four times the bytes takes 4 times as long if time is linear, and 16 if it is quadratic.
const MOST_GROWTH = 6;

const ffish = await loadFfish();
const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function randomGame(_, seed) {
  const random = seeded(seed);
  const board = ffish.board('modern', START);
  const moves = [];
  for (let legal; moves.length < 100 && (legal = board.legalMoves()); board.push(moves.at(-1))) {
    moves.push(random.pick(legal.split(' ')));
  }
  board.delete();
  return { position: START, moves };
}

/** The least of three runs' CPU times, in seconds. */
function timeOf(bytes, to = 'json') {
  const file = path.join(folder, 'records');
  writeFileSync(file, bytes);
  const script = 'TIMEFORMAT="%3U %3S"; time "$@" >/dev/null 2>&1';
  const once = () => {
    const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', BINARY, 'convert', file, '--to', to]);
    if (status > 2) throw new Error(`daeguk convert ended with status ${status}`);
    const [user, system] = String(stderr).split(' ').map(Number);
    return user + system;
  };
  return Math.min(once(), once(), once());
}

function ffishRate(pgn) {
  const games = String(pgn).split(/(?=\[Event )/).slice(0, 100);
  const before = process.cpuUsage();
  games.forEach(ffish.readPgn);
  const { user, system } = process.cpuUsage(before);
  return games.length / ((user + system) / 1e6);
}

const games = process.argv[2] ? jsonLines(readFileSync(process.argv[2])) : Array.from({ length: 200 }, randomGame);
const source = games.map(plainPgn).join('');
const files = { 'gib, CP949': converted(source, 'gib', 'cp949'), 'gib, UTF-8': converted(source, 'gib'), pgn: converted(source, 'pgn') };
const copies = Math.ceil(20_000 / games.length);
const peer = ffishRate(files.pgn);
const meanLength = games.reduce((sum, { moves }) => sum + moves.length, 0) / games.length;
console.log(`${copies * games.length} games of ${meanLength.toFixed(0)} moves; ffish reads ${peer.toFixed(0)} a second`);
for (const [name, to] of [...Object.keys(files).map((each) => [each, 'json']), ['gib, CP949', 'pgn'], ['pgn', 'gib']]) {
  const rate = (copies * games.length) / timeOf(Buffer.concat(Array(copies).fill(files[name])), to);
  const line = `${`${name} to ${to}`.padEnd(30)}${rate.toFixed(0).padStart(7)} games a second, ${(rate / peer).toFixed(0)} times ffish`;
  reportTarget(line, rate >= LEAST_GAMES_A_SECOND);
}

// Each is an opening, and a piece that is repeated to fill the file.
const HEADER = '[총수 "1"]\n';
const shapes = {
  'games in CP949': ['', files['gib, CP949']],
  'games on one line': ['', String(files.pgn).replaceAll('\n', ' ')],
  'one word': [HEADER, '7'],
  'one endless game': [HEADER, '한수쉼 '],
  'one unclosed comment': [`${HEADER}1. 79졸78 {`, '해설 12. 34마55\n'],
  'a comment open in each game': ['', `${HEADER}1. 79졸78 {해설\n`],
  'opening braces': [HEADER, '{'],
  'tiny comments': [HEADER, '{a}'],
  'nested variations': [`${HEADER}1. Hc3 `, '('],
  'opening brackets': ['', '['],
  'one unclosed header': ['[Event "', '" '],
  'empty games': ['', HEADER],
  'long games that end in a fault': ['', `[a ""]${'-- '.repeat(999)}Ra9\n`],
  'bytes that spell nothing': ['', Buffer.from([0x80, 0xfe, 0x20])],
  'loose letters of Hangul': ['', '\u1112'],
};
console.log(`\n${'seconds for'.padEnd(31)} 4 MiB 16 MiB growth`);
for (const [name, [opening, piece]] of Object.entries(shapes)) {
  const [small, large] = [4, 16].map((size) => timeOf(Buffer.concat([Buffer.from(opening), Buffer.alloc(size * MIB, piece)])));
  const figures = [small.toFixed(2), large.toFixed(2), (large / small).toFixed(1)].map((figure) => figure.padStart(7));
  reportTarget(name.padEnd(30) + figures.join(''), large / small <= MOST_GROWTH);
}
