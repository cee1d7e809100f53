import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { BINARY } from '../e2e/support/server.mjs';

/** Runs `daeguk load`, and beside its play `meanwhile(playing)`. Gives the load's result, and the other's as `beside`. */
export async function load(server, flags, meanwhile = () => {}) {
  const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(BINARY, ['load', server.url, '--json', ...words]);
  let [log, beside] = [''];
  child.stderr.on('data', (text) => {
    log += text;
    if (log.includes('playing')) beside ??= Promise.resolve(meanwhile(() => child.exitCode === null));
  });
  const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  if (status === 1) throw new Error(log);
  return { ...JSON.parse(output.join('')), beside: await beside };
}
