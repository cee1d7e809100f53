// The native rules, for Node tests: a client of build/tests/table_driver, whose source describes the answers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';

export const buildDir = path.resolve(process.env.DAEGUK_BUILD_DIR ?? 'build');

export async function startDriver() {
  const child = spawn(path.join(buildDir, 'tests', 'table_driver'), { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(child, 'spawn');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function ask(...fields) {
    child.stdin.write(`${fields.join('\t')}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`table_driver exited at: ${fields.join(' ')}`);
    return JSON.parse(value);
  }

  return {
    open: (game, { rules = '', setups = ['', ''], position } = {}) =>
      ask('open', game, rules, ...setups, ...(position === undefined ? [] : [position])),
    play: (move) => ask('play', move),
    undo: () => ask('undo'),
    check: (move) => ask('check', move),
    close: () => child.stdin.end(),
  };
}
