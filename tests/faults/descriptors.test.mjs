// A process that can open nothing more.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import net from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { serve } from '../e2e/support/daeguk.mjs';
import { beat, create, watch } from '../e2e/support/seat.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { bystanders, limit } from './support.mjs';

/** CPU time so far, in ticks of 10 ms. */
function ticksOf({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').slice(11);
  return Number(user) + Number(system);
}

/** Leaves the server a few descriptors, and gives the sockets that have taken them and queue for more. */
async function exhaust(server) {
  limit(server, 'nofile', readdirSync(`/proc/${server.pid}/fd`).length + 5);
  const crowd = Array.from({ length: 20 }, () => net.connect(server.port, '127.0.0.1').on('error', () => {}));
  await Promise.all(crowd.map((socket) => once(socket, 'connect')));
  await eventually('the complaint', () => /cannot accept.*open files/.test(server.log));
  return crowd;
}

test('with no descriptor left, matches go on, no core spins, and those who waited get in after', async (t) => {
  const server = await serve(t, { 'handshake-timeout': 600 });
  const { makeMove } = await bystanders(server);
  const [kim, lee] = await server.players(2);
  const [returning, newcomer] = [await server.connect(), await server.connect()];
  const crowd = await exhaust(server);
  const waiting = server.player();

  // Each of these is the first of its kind in this process, so whatever it would open, it must open now.
  await makeMove();
  const { match, counted } = await beat(kim, lee);
  assert.ok(counted);
  await returning.ok('hello', { protocol: 1, token: kim.token });
  await newcomer.ok('hello', { protocol: 1, nickname: '새내기' });
  assert.equal((await watch(newcomer, match)).state.phase, 'over');
  await (await create(lee, 'ai', { level: 'beginner', side: 'han' })).reach(1);

  const before = ticksOf(server);
  await sleep(500); // That nothing happens can only be seen over time.
  assert.ok(ticksOf(server) - before < 10, 'the server is spinning');
  assert.equal(server.log.match(/cannot accept/g).length, 1);

  for (const socket of crowd) socket.destroy();
  await waiting;
  await makeMove();
});

test('with no descriptor left, HTTP is still answered on a connection that is open', async (t) => {
  const server = await serve(t, { 'handshake-timeout': 600 });
  const socket = net.connect(server.port, '127.0.0.1');
  await once(socket, 'connect');
  const crowd = await exhaust(server);

  const targets = ['/api/leaderboard?period=week', '/healthz', '/metrics'];
  for (const target of targets) socket.write(`GET ${target} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  socket.write('GET /api/games HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
  const statuses = String(Buffer.concat(await socket.toArray())).match(/(?<=HTTP\/1.1 )\d+/g);
  assert.deepEqual(statuses, ['200', '200', '200', '200']);
  for (const each of crowd) each.destroy();
});
