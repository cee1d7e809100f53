// A UCI engine as a GUI sees it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';

import { buildDir } from './table-driver.mjs';

export const DAEGUK = path.join(buildDir, 'daeguk');

/** An `info` line's numbers by name, with its `pv`. */
export function infoOf(line) {
  const [head, pv] = line.split(' pv ');
  const numbers = [...head.matchAll(/(\w+) (-?\d+)/g)].map(([, name, value]) => [name, Number(value)]);
  return { ...Object.fromEntries(numbers), pv: pv?.split(' ') };
}

export function startEngine(t, options = [], command = [DAEGUK, 'engine', 'janggi']) {
  const child = spawn(command[0], [...command.slice(1), ...options], { stdio: ['pipe', 'pipe', 'inherit'] });
  t.after(() => child.kill());
  const exit = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (...commands) => child.stdin.write(commands.map((each) => `${each}\r\n`).join(''));

  /** The lines up to the first that matches, that one included. */
  async function until(pattern) {
    const heard = [];
    do {
      const { value, done } = await lines.next();
      if (done) throw new Error(`the engine left before ${pattern}, after: ${heard.join('\n')}`);
      heard.push(value);
    } while (!pattern.test(heard.at(-1)));
    return heard;
  }

  /** What these commands bring, up to the answer to an `isready` after them. */
  async function ask(...commands) {
    send(...commands, 'isready');
    return (await until(/^readyok$/)).slice(0, -1);
  }

  /** Sends commands that bring a `bestmove`, and reads the search. */
  async function search(...commands) {
    send(...commands);
    const heard = await until(/^bestmove /);
    const [, move, , ponder] = heard.at(-1).split(' ');
    const infos = heard.filter((line) => line.startsWith('info depth')).map(infoOf);
    return { move, ponder, infos, last: infos.at(-1), heard };
  }

  return { child, exit, send, until, ask, search };
}
