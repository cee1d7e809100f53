// What the tests of the packages share: folders outside the checkout, and commands run in them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { BINARY, ROOT } from '../e2e/support/server.mjs';

export const BUILD = path.dirname(BINARY);

export const read = (...parts) => readFileSync(path.join(...parts), 'utf8');

export const VERSION = /^project\(daeguk VERSION (\S+)/m.exec(read(ROOT, 'CMakeLists.txt'))[1];

/** An empty folder that lasts as long as the test `t`. */
export function outside(t) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'daeguk-package-')));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Gives the command's standard output. If it fails, the error has its `status`, `stdout` and `stderr`. */
export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', timeout: 300_000 }).trimEnd();
  } catch (error) {
    error.message += error.stdout ?? ''; // Where Ninja and tsc say what went wrong.
    throw error;
  }
}
