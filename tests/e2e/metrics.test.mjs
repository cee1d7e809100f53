// What /metrics counts.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { createLongSearch } from './support/search-pool.mjs';
import { beat, create, play, sitDown, watch } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const TYPES = {
  daeguk_connections: 'gauge',
  daeguk_matches_in_memory: 'gauge',
  daeguk_searches_waiting: 'gauge',
  daeguk_matches_started_total: 'counter',
  daeguk_matches_ended_total: 'counter',
  daeguk_refusals_total: 'counter',
  daeguk_move_seconds: 'histogram',
  daeguk_commit_seconds: 'histogram',
};

/** Each sample's value, by its name and labels. */
async function scrape(server) {
  const lines = (await server.get('/metrics')).split('\n').filter((line) => line && !line.startsWith('#'));
  const samples = lines.map((line) => /^(\w+(?:{.*})?) (\S+)$/.exec(line) ?? assert.fail(`not a sample: ${line}`));
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

test('each metric has its type and a line of help', async (t) => {
  const server = await serve(t);
  await (await server.connect()).refused('bad-request', 'dance');
  const text = await server.get('/metrics');
  for (const [name, type] of Object.entries(TYPES)) {
    assert.match(text, new RegExp(`^# HELP ${name} \\w.*\n# TYPE ${name} ${type}$`, 'm'));
  }
});

test('matches are counted as they start and end, and not again when they are read back', async (t) => {
  const server = await serve(t);
  const counts = async () => {
    const samples = await scrape(server);
    return ['started_total', 'ended_total', 'in_memory'].map((name) => samples[`daeguk_matches_${name}`]);
  };
  const [kim, lee] = await server.players(2);
  await create(kim, 'friend');
  assert.deepEqual(await counts(), [0, 0, 1]);
  const seat = await create(kim, 'self');
  assert.deepEqual(await counts(), [1, 0, 2]);
  const { match } = await beat(kim, lee);
  assert.deepEqual((await counts()).slice(0, 2), [2, 1]);

  await server.restart();
  const back = await server.again(kim);
  await watch(back, match, { since: 0 });
  await (await watch(back, seat.match)).resign();
  assert.deepEqual((await counts()).slice(0, 2), [0, 1]);
});

test('searches that wait for a worker are counted', async (t) => {
  const server = await serve(t, { 'ai-threads': 1 });
  const player = await server.player();
  const seats = await Promise.all([0, 1, 2, 3].map(() => createLongSearch(player)));
  const waiting = await server.metric('daeguk_searches_waiting');
  assert.ok(waiting > 0 && waiting <= 4, `${waiting} are waiting`);
  await Promise.all(seats.map((seat) => seat.resign()));
  await eventually('the queue to empty', async () => (await server.metric('daeguk_searches_waiting')) === 0);
});

test('refusals are counted by their code, over WebSocket and HTTP alike', async (t) => {
  const server = await serve(t, { 'max-message-bytes': 1000 });
  const seat = await create(await server.player(), 'self');
  await seat.refused('illegal-move', 'move', { turn: 0, move: 'a4a9' });
  await seat.refused('illegal-move', 'move', { turn: 0, move: 'b3b9' });
  await seat.client.send('{');
  await seat.client.send(Buffer.from('{}'));
  await server.http('POST', '/api/ai/move', { body: '{' });
  await server.exchange('GET', '/api/nothing');
  await seat.client.send(' '.repeat(1001));
  await server.http('POST', '/api/ai/move', { body: ' '.repeat(1001) });

  const refusals = Object.entries(await scrape(server)).flatMap(([name, count]) => {
    const code = /^daeguk_refusals_total{code="(.*)"}$/.exec(name)?.[1];
    return code && count > 0 ? [[code, count]] : [];
  });
  assert.deepEqual(Object.fromEntries(refusals), { 'illegal-move': 2, 'bad-request': 3, 'not-found': 1, 'too-large': 2 });
});

test('each acknowledged move is timed, and so is each commit', async (t) => {
  const server = await serve(t);
  const seats = await sitDown(...(await server.players(2)));
  const before = await scrape(server);
  const began = performance.now();
  await play(seats, 'a4b4', 'a7b7', 'i4h4');
  await seats[0].refused('not-your-turn', 'move', { turn: 3, move: 'h4i4' });
  const seconds = (performance.now() - began) / 1000;
  const after = await scrape(server);

  for (const name of ['daeguk_move_seconds', 'daeguk_commit_seconds']) {
    const [count, sum] = ['count', 'sum'].map((part) => after[`${name}_${part}`] - before[`${name}_${part}`]);
    assert.equal(count, 3, name);
    // Each may be up to a millisecond over, as the server's clock counts whole ones.
    assert.ok(sum >= 0 && sum <= seconds + 0.003, `${name} grew by ${sum} in ${seconds} s`);
    const buckets = Object.keys(after).flatMap((sample) => (sample.startsWith(`${name}_bucket`) ? after[sample] : []));
    assert.ok(buckets.length > 5 && buckets.every((each, index) => each >= (buckets[index - 1] ?? 0)));
    assert.equal(after[`${name}_bucket{le="+Inf"}`], after[`${name}_count`]);
  }
  assert.ok(after.daeguk_commit_seconds_sum > 0);
});
