// Whether one client can slow another, under the default limits.
//
//     node tests/bench/fairness.mjs [ping] [cluster] [lobby] [hints] [classroom]        (all of them by default)
import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

import WebSocket from 'ws';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { Postgres } from '../e2e/support/postgres.mjs';
import { create } from '../e2e/support/seat.mjs';
import { longestPingDuring } from './bystander.mjs';
import { playDearMatch } from './dear-match.mjs';
import { cpuOf, reportTarget, runScenarios } from './measures.mjs';

const LONGEST_PING_MS = 100;
const LONGEST_HINT_MS = 3000;
const FLOOD_MS = 3000;
const CONNECTIONS = 250; // Of the 256 that an address may have.

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const addressOf = (index) => `127.0.${1 + (index >> 7)}.${1 + (index % 128)}`;

async function onServer(settings, work) {
  const server = await new Daeguk({ after() {} }, settings).start();
  try {
    await work(server);
  } finally {
    await server.dispose();
  }
}

/** A connection that counts what it is sent, and checks none of it. */
async function bareClient(server, localAddress, hello = {}) {
  const socket = new WebSocket(server.socketUrl, { localAddress });
  const client = { socket, bytes: 0, send: (request) => socket.send(JSON.stringify({ id: 1, ...request })) };
  socket.on('error', () => {}).on('message', (data) => (client.bytes += data.length));
  await once(socket, 'open');
  client.send({ type: 'hello', protocol: 1, ...hello });
  await once(socket, 'message');
  return client;
}

/** Each of so many connections sends its whole burst of the request, and reads for a while. */
const burst = (connections, count, request, address = () => '127.0.0.1') => async (server) => {
  const clients = await times(connections, (index) => bareClient(server, address(index), { thin: true }));
  for (const client of clients) for (let sent = 0; sent < count; sent++) client.send(request);
  await sleep(FLOOD_MS);
  for (const { socket } of clients) socket.terminate();
};

/** So many requests are kept under way. */
const overHttp = (count, method, target, body) => async (server) => {
  const signal = AbortSignal.timeout(FLOOD_MS);
  setMaxListeners(0, signal);
  await times(count, async () => {
    while (!signal.aborted) await server.exchange(method, target, { body, signal }).catch(() => {});
  });
};

function floods({ match, line }) {
  const history = { type: 'watch', match, since: 0 };
  const passes = { game: 'janggi', moves: Array(1000).fill('pass') };
  return {
    '60 readers of the dearest match': burst(60, 1, history, addressOf),
    '60 readers of it over HTTP': overHttp(60, 'GET', `/api/matches/${match}`),
    'one client: 250 watches of it on a connection': burst(1, 250, { type: 'watch', match }),
    'its history, 500 times on every connection': burst(CONNECTIONS, 500, history),
    'its record over HTTP, on every connection': overHttp(CONNECTIONS, 'GET', `/api/matches/${match}`),
    "the AI's move after its shots, likewise": overHttp(CONNECTIONS, 'POST', '/api/ai/move', { ...line, level: 'easy' }),
    'a review of 1,000 moves, likewise': overHttp(CONNECTIONS, 'POST', '/api/review', passes),
    'pings of 60 KB, 20 on every connection': burst(CONNECTIONS, 20, { type: 'ping', padding: Array(30_000).fill(0) }),
    'the lobby, 500 times on every connection': burst(CONNECTIONS, 500, { type: 'lobby', game: 'janggi' }),
    'uploads of 16 MiB': overHttp(2, 'POST', '/api/records', '[a ""]\n1. 79졸78\n'.repeat(800_000)),
  };
}

async function pingBeside(settings, chosen = () => true) {
  await onServer({ ...settings, 'rate-limits': 'off' }, async (server) => {
    const dear = await playDearMatch(server);
    for (const [name, flood] of Object.entries(floods(dear)).filter(([name]) => chosen(name))) {
      await server.stop();
      await server.start({ 'rate-limits': 'on' });
      const longest = await longestPingDuring(server, () => flood(server));
      const kept = !server.log.includes('lost its lease');
      reportTarget(`${name.padEnd(50)}${longest.toFixed(0).padStart(5)} ms`, kept && longest < LONGEST_PING_MS);
    }
  });
}

/** Plays the first legal move in every turn, until its server goes. */
async function keepMasterThinking(seat) {
  for (let turn = 0; ; turn = seat.state.turn) {
    const ours = () => seat.state?.turn >= turn && seat.state.to_move === seat.side && seat.state;
    await seat.move((await seat.client.until('its turn', ours)).legal[0]);
  }
}

async function timeOfHint(seat) {
  const asked = performance.now();
  const { type } = await seat.request('hint');
  return type === 'ok' ? performance.now() - asked : Infinity;
}

const playerAt = (server, index, address) =>
  server.hello({ nickname: `player${index}`, thin: true }, { localAddress: address });

await runScenarios({
  ping: () => pingBeside({}),

  async cluster() {
    const postgres = await new Postgres().start();
    try {
      console.log('On PostgreSQL:');
      await pingBeside({ db: await postgres.emptyDatabase() }, (name) => /dearest|watches|history/.test(name));
    } finally {
      await postgres.dispose();
    }
  },

  lobby: () =>
    onServer({ 'rate-limits': 'off' }, async (server) => {
      const host = await server.player();
      await times(50, () => create(host, 'friend', { public: true }));
      for (const changes of [false, true]) {
        const clients = [];
        while (clients.length < 3000) clients.push(...(await times(100, () => bareClient(server))));
        for (const client of clients) client.send({ type: 'lobby', game: 'janggi', changes });
        await sleep(2000);
        const totals = () => [clients.reduce((sum, { bytes }) => sum + bytes, 0), cpuOf(server.pid).reduce((a, b) => a + b)];
        const before = totals();
        const longest = await longestPingDuring(server, () => create(host, 'friend', { public: true }).then(() => sleep(2000)));
        const [bytes, micros] = totals().map((after, index) => after - before[index]);
        const line = `a change for 3,000 subscribers, ${changes ? 'as changes' : 'whole'}: ${(bytes / 1e6).toFixed(1)} MB`;
        reportTarget(`${line}, ${micros / 1000} ms of CPU, longest ping ${longest.toFixed(0)} ms`, longest < LONGEST_PING_MS);
        for (const { socket } of clients) socket.terminate();
      }
    }),

  hints: () =>
    onServer({ 'ai-threads': 2 }, async (server) => {
      await times(20, async (index) => {
        const seat = await create(await playerAt(server, index, addressOf(index)), 'ai', { level: 'master' });
        keepMasterThinking(seat).catch(() => {});
      });
      const beginner = await create(await playerAt(server, 20, addressOf(20)), 'ai', { level: 'beginner' });
      await sleep(2000);
      let longest = 0;
      for (let count = 0; count < 5; count++) longest = Math.max(longest, await timeOfHint(beginner));
      reportTarget(`the slowest of 5 hints beside 20 master games: ${longest.toFixed(0)} ms`, longest < LONGEST_HINT_MS);
    }),

  classroom: () =>
    onServer({ 'ai-threads': 2 }, async (server) => {
      const seats = await times(30, async (index) => create(await playerAt(server, index), 'ai', { level: 'beginner' }));
      const moves = 'i4h4 b10c8 h1g3 h10g8 h3e3 b8e8 a4b4 i7h7'.split(' ');
      const statuses = [];
      let teaching = true;
      const reviews = times(4, async () => {
        while (teaching) statuses.push((await server.http('POST', '/api/review', { body: { game: 'janggi', moves } })).status);
      });
      const waits = await Promise.all(seats.map(timeOfHint));
      statuses.push(...(await times(20, async () => (await server.search({ level: 'novice' })).status)));
      teaching = false;
      await reviews;
      const refused = waits.filter((wait) => wait === Infinity).length + statuses.filter((status) => status !== 200).length;
      const line = `30 hints at once, 4 reviews and 20 cheap moves from one address: ${refused} refused`;
      reportTarget(`${line}, the last hint after ${Math.max(...waits).toFixed(0)} ms`, refused === 0);
    }),
});
