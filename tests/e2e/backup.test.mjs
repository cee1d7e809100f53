// `daeguk backup` and `daeguk check` beside a running server, and the restore that the manual describes.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { beat, create, play, sitDown, watch } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

const daeguk = (...words) =>
  new Promise((resolve) => {
    execFile(BINARY, words, { env: {} }, (error, output, log) => resolve({ status: error?.code ?? 0, output, log }));
  });

/** Moves and takes back as fast as the server allows, until `work` is done. */
async function playDuring(seat, work) {
  let done = false;
  const finished = work.finally(() => (done = true));
  while (!done) {
    const { turn } = await seat.move('a4b4');
    await seat.ok('takeback', { turn });
    await seat.reach(turn + 1);
  }
  return finished;
}

test('a backup made during play is sound, and once it is restored the matches go on', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off', 'max-takebacks': 1_000_000 });
  const copy = path.join(server.folder, 'copy.db');
  const [kim, lee] = await server.players(2);
  await beat(kim, lee);
  const seats = await sitDown(kim, lee);
  await play(seats, 'a4b4', 'a7b7');
  const ranking = await server.get('/api/leaderboard');
  const busy = await create(kim, 'self');

  const checked = await playDuring(busy, daeguk('check', '--db', server.db));
  assert.match(checked.output, /^checked 3 matches, \d+ moves and 2 players: no problems\n$/);
  const turnBefore = busy.state.turn;
  assert.equal((await playDuring(busy, daeguk('backup', copy, '--db', server.db))).status, 0);
  assert.equal((await daeguk('check', '--db', copy)).status, 0);
  await seats[0].resign();

  await server.kill();
  copyFileSync(copy, server.db);
  await assert.rejects(server.start(), { status: 1, log: /daeguk\.db-wal is left from/ });
  rmSync(`${server.db}-wal`);
  await server.start();

  assert.deepEqual(await server.get('/api/leaderboard'), ranking);
  const resume = async ({ client, match }) => watch(await server.again(client), match);
  assert.ok((await resume(busy)).state.turn >= turnBefore);
  const again = await Promise.all(seats.map(resume));
  await play(again, 'i4h4');
  assert.equal((await again[1].resign()).counted, true);
  assert.equal((await daeguk('check', '--db', server.db)).status, 0);
});

test('the exit status tells a damaged database from one that cannot be read', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'self');
  await seat.move('a4b4');
  const copy = path.join(server.folder, 'copy.db');
  const config = path.join(server.folder, 'daeguk.toml');
  writeFileSync(config, `db = "${server.db}"`);
  assert.equal((await daeguk('backup', copy, '--config', config)).status, 0);
  const second = await daeguk('backup', copy, '--config', config);
  assert.deepEqual([second.status, second.log], [1, `daeguk: cannot write the backup ${copy}: it already exists\n`]);

  writeFileSync(copy, readFileSync(copy, 'latin1').replace('a4b4', 'a4a6'), 'latin1');
  const damaged = await daeguk('check', '--db', copy);
  assert.equal(damaged.status, 2);
  assert.match(damaged.output, new RegExp(`^match ${seat.match}: entry 3: .* is illegal.*\n.*: 1 problem\n$`));

  const missing = await daeguk('check', '--db', `${copy}.gone`);
  assert.deepEqual([missing.status, missing.output], [1, '']);
  assert.match(missing.log, /no such file/);
});
