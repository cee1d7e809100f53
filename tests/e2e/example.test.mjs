// The example clients, run as their readers would run them.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { serve } from './support/daeguk.mjs';
import { ROOT } from './support/server.mjs';

const run = (...args) =>
  promisify(execFile)(process.execPath, ['examples/thin-client.mjs', ...args], { cwd: ROOT, timeout: 600_000 });

test('the example client plays the AI to the end, and prints the match as the server has it', async (t) => {
  const server = await serve(t);
  const lines = (await run(server.socketUrl)).stdout.trimEnd().split('\n');
  const { moves, result } = await server.get(`/api/matches/${/^match (\w+)/.exec(lines[0])[1]}`);

  assert.deepEqual(
    lines.slice(1, -1).map((line) => line.split(' ')[2]),
    moves,
  );
  assert.equal(lines.at(-1), `${result.winner} wins (${result.reason})`);
});

test('the example client passes on a refusal', async (t) => {
  const server = await serve(t);
  await assert.rejects(run(server.socketUrl, 'godlike'), { code: 1, stderr: /^bad-request: .*level/ });
});

for (const [program, example] of [
  ['sh', 'examples/curl-game.sh'],
  ['python3', 'examples/client.py'],
]) {
  test(`${example} plays a whole game over HTTP`, async (t) => {
    const server = await serve(t);
    const { stdout } = await promisify(execFile)(program, [example, server.url], { cwd: ROOT, timeout: 600_000 });
    const match = /^match (\w+)/.exec(stdout)[1];
    const { result } = await server.get(`/api/matches/${match}`);
    assert.equal(stdout, `match ${match}\n${result.winner} wins (${result.reason})\n`);
  });
}
