// Runs `daeguk convert`, and finds the real records, if their folder lies beside the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

import { BINARY, ROOT } from '../e2e/support/server.mjs';

export const DATA = path.join(ROOT, '../shared/data');
export const skip = !existsSync(DATA) && '../shared/data is absent';

export const jsonLines = (text) => String(text).split('\n').filter(Boolean).map((line) => JSON.parse(line));
export const realGames = () => jsonLines(readFileSync(path.join(DATA, 'janggi-games.jsonl')));

export function convert(args, input) {
  const { status, stdout, stderr } = spawnSync(BINARY, ['convert', ...args], { input, maxBuffer: 2 ** 28 });
  return { status, stdout, stderr: String(stderr) };
}

/** The bytes of `input` in another format. Every game must be sound. */
export function converted(input, to, encoding = 'utf-8') {
  const { status, stdout, stderr } = convert(['-', '--to', to, '--encoding', encoding], input);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout;
}

export const gamesIn = (input) => jsonLines(converted(input, 'json'));

/** PGN with the moves in UCI, which takes no knowledge of the rules to write. */
export function plainPgn({ position, moves, tags = {} }) {
  const quoted = (value) => JSON.stringify(value);
  const headers = Object.entries({ ...tags, FEN: position }).map(([key, value]) => `[${key} ${quoted(value)}]\n`);
  return `${headers.join('')}\n${moves.join(' ')} *\n\n`;
}
