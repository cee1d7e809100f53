// `daeguk load`, against a server of the test's own.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { BINARY } from './support/server.mjs';
import { eventually } from './support/waiting.mjs';

const load = (...words) =>
  new Promise((resolve) =>
    execFile(BINARY, ['load', ...words], (error, out, log) => resolve({ status: error?.code ?? 0, out, log })),
  );

test('it plays legal matches of every game to their ends, and the server has each move that it counts', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  for (const game of ['janggi', 'omok', 'alkkagi', 'reverse-chess']) {
    const before = await server.metric('daeguk_move_seconds_count');
    const flags = `--game ${game} --matches 3 --watchers 2 --interval 0 --moves 750 --json`.split(' ');
    const { status, out, log } = await load(server.url, ...flags);
    assert.equal(status, 0, log);
    const { moves, matches_ended: ended, events_watched: watched, refusals } = JSON.parse(out);
    assert.deepEqual([moves, refusals], [750, {}]);
    assert.ok(ended > 0 && watched > 0, out);
    assert.ok((await server.metric('daeguk_move_seconds_count')) >= before + moves);
    assert.ok((await server.get(`/api/leaderboard?game=${game}`)).total >= 2);
  }
});

test('its histogram accounts for every move', async (t) => {
  const server = await serve(t);
  const { out } = await load(server.socketUrl, '--matches', '2', '--interval', '0.001', '--moves', '60');
  const counts = [...out.matchAll(/^ {2}up to +[\d.]+ ms +(\d+)/gm)].map(([, count]) => Number(count));
  assert.equal(
    counts.reduce((sum, count) => sum + count, 0),
    60,
  );
});

test('a match that ends between two moves is replaced', async (t) => {
  const server = await serve(t, { 'log-level': 'debug' });
  // On a slow machine the run may be over before the order comes, and is then made again.
  const { status, out, log } = await eventually('a match to be voided during the run', async () => {
    const logged = server.log.length;
    const finished = load(server.url, ...'--matches 1 --interval 0.2 --moves 8 --json'.split(' '));
    const match = await eventually('the match', () => /match (\w+) started/.exec(server.log.slice(logged))?.[1]);
    execFileSync(BINARY, ['admin', '--db', server.db, 'void', match]);
    const run = await finished;
    return (await server.get(`/api/matches/${match}`)).moves.length < 8 && run;
  });
  assert.ok(status === 0 || status === 2, log); // A move may cross with the ending, and be refused.
  assert.equal(JSON.parse(out).matches_ended, 1);
});

test('it says why it cannot load a server', async (t) => {
  const server = await serve(t, { 'nicknames-per-hour': 1 });
  const causeFor = async (...words) => {
    const { status, log } = await load(...words);
    assert.equal(status, 1);
    return log;
  };
  assert.match(await causeFor(server.url, '--matches', '1'), /nicknames an hour; start it with --rate-limits off/);
  assert.match(await causeFor(server.url, '--game', 'go'), /there is no game called "go"/);
  assert.match(await causeFor(`127.0.0.1:${server.port}`), /must begin with ws:\/\/ or http:\/\//);
  await server.stop();
  assert.match(await causeFor(server.url), /cannot connect to 127.0.0.1:\d+: Connection refused/);
});
