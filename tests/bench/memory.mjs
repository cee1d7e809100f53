// Whether the memory for reading records grows with the file.
//
//     node tests/bench/memory.mjs [convert] [uploads]        (both by default)
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { BINARY } from '../e2e/support/server.mjs';
import { converted } from '../records/support.mjs';
import { reportTarget, runScenarios } from './measures.mjs';

const MIB = 2 ** 20;
const MOST_MIB = 64;

const game = `[Event "대회"]\n[Variant "janggi"]\n\n1. i4h4 b10c8 2. h1g3 h10g8 3. h3e3 b8e8 {${'해설 '.repeat(100)}} *\n\n`;
/** Each is an opening, and a piece that is repeated to fill the file. */
const SHAPES = {
  'games in PGN': ['', game],
  'games in CP949': ['', converted(game, 'gib', 'cp949')],
  'games in UTF-16': ['', Buffer.from(game, 'utf16le')],
  'bytes that spell nothing': ['', Buffer.from([0x80, 0xfe, 0x20])],
  'one word': ['[Event "a"]\n', '7'],
  'one unclosed comment': ['[Event "a"]\n1. Hc3 {', '해설\n'],
  'tiny comments': ['[Event "a"]\n', '{a}'],
};

function* bytesOf([opening, piece], mebibytes) {
  yield Buffer.from(opening);
  const length = Buffer.byteLength(piece);
  const block = Buffer.alloc(Math.floor(MIB / length) * length, piece);
  for (let count = 0; count < mebibytes; count++) yield block;
}

/** The most that a process has had resident so far; 0 once it has ended. */
function peakMiB(pid) {
  try {
    return Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  } catch {
    return 0;
  }
}

await runScenarios({
  async convert() {
    const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true }));
    const file = path.join(folder, 'records');
    for (const [name, shape] of Object.entries(SHAPES)) {
      await pipeline(bytesOf(shape, 160), createWriteStream(file));
      const child = spawn(BINARY, ['convert', file, '--to', 'json'], { stdio: 'ignore' });
      const closed = once(child, 'close');
      let peak = 0;
      for (; child.exitCode === null && child.signalCode === null; await sleep(5)) peak = Math.max(peak, peakMiB(child.pid));
      const [status] = await closed;
      reportTarget(`convert, 160 MiB of ${name}: ${peak.toFixed(0)} MiB`, status !== null && peak < MOST_MIB);
    }
  },

  async uploads() {
    for (const [name, shape] of Object.entries(SHAPES)) {
      const server = await new Daeguk({ after() {} }, { 'rate-limits': 'off' }).start();
      const before = peakMiB(server.pid);
      const body = Buffer.concat([...bytesOf(shape, 16)]).subarray(0, 16 * MIB);
      await Promise.all(Array.from({ length: 8 }, () => fetch(`${server.url}/api/records`, { method: 'POST', body })));
      const growth = peakMiB(server.pid) - before;
      await server.dispose();
      reportTarget(`8 uploads at once, 16 MiB of ${name}: ${growth.toFixed(0)} MiB more`, growth < 8 * 16);
    }
  },
});
