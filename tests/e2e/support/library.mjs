// Filling a server's library, and the shipped puzzles with their solutions.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { BINARY, ROOT } from './server.mjs';

export const pgn = (tags, movetext) =>
  `${Object.entries(tags).map(([key, value]) => `[${key} "${value}"]\n`).join('')}\n${movetext}\n\n`;

/** Three games that reach one position: by two orders of moves, and in its mirror image. */
export const CLUB_GAMES = [
  pgn({ White: '김 초보', Black: 'Lee', Event: '봄 대회', Date: '2024.03.01' }, 'i4h4 b10c8 h1g3 a7b7 1-0'),
  pgn({ White: 'Park', Black: '<b>Lee</b>', Event: 'Open', Date: '2025.01.02' }, 'h1g3 {마가 먼저 나간다} b10c8 i4h4 a7b7 0-1'),
  pgn({ White: 'Choi', Black: 'Park', Event: 'Open', Date: '2025.06.30' }, 'a4b4 h10g8 b1c3 e7f7 1/2-1/2'),
];
export const TRANSPOSED = 'r1ba1abnr/4k4/1cn4c1/p1p1p1p1p/9/9/P1P1P1PP1/1C4NC1/4K4/RNBA1AB1R b';

export const daegukBeside = (server, ...words) =>
  spawnSync(BINARY, [...words, '--db', server.db], { cwd: server.folder, env: {}, encoding: 'utf8' });

/** `files` are each path's content, under a new folder. */
export function importFiles(server, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(server.folder, 'records', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  return daegukBeside(server, 'library', 'import', 'records');
}

export const SHIPPED = readFileSync(path.join(ROOT, 'engine/puzzles/shipped.tsv'), 'utf8')
  .trim()
  .split('\n')
  .map((row) => row.split('\t'))
  .map(([game, rules, position, moves, theme]) => ({ game, rules, position, solution: moves.split(' '), theme }));

export const solutionOf = ({ position }) => SHIPPED.find((puzzle) => puzzle.position === position).solution;
export const ownMoves = (solution) => solution.filter((_, ply) => ply % 2 === 0);
