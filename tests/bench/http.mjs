// What a waiting poll costs beside a WebSocket, and how long a page of a long history takes.
//
//     node tests/bench/http.mjs [polls] [history]        (both by default; the second needs the sqlite3 shell)
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

import WebSocket from 'ws';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { beat, create } from '../e2e/support/seat.mjs';
import { percentile, reportTarget, residentKiB, runScenarios } from './measures.mjs';

const WAITERS = 5000;
const WARM_WAITERS = 500;
const MATCHES = 100_000;
const MOST_MS = 20;

async function onServer(work) {
  const server = await new Daeguk({ after() {} }, { 'rate-limits': 'off' }).start();
  try {
    return await work(server);
  } finally {
    await server.dispose();
  }
}

/** Each signs in and waits for a match's next event, and gives what ends it. */
const WAITING = {
  async WebSocket(server, token, match) {
    const socket = new WebSocket(server.socketUrl);
    await once(socket, 'open');
    for (const request of [{ type: 'hello', protocol: 1, token }, { type: 'watch', match }]) socket.send(JSON.stringify({ id: 1, ...request }));
    await once(socket, 'message');
    return () => socket.terminate();
  },
  async poll(server, token, match) {
    const socket = net.connect(server.port, '127.0.0.1');
    await once(socket, 'connect');
    socket.write(`GET /api/matches/${match}/events?wait=60 HTTP/1.1\r\nHost: daeguk\r\nAuthorization: Bearer ${token}\r\n\r\n`);
    await sleep(1);
    return () => socket.destroy();
  },
};

const kibibytesEach = (wait) =>
  onServer(async (server) => {
    const { match } = await create(await server.player(), 'friend');
    const { token } = await server.player();
    const ends = [];
    const residentWith = async (count) => {
      while (ends.length < count) ends.push(await wait(server, token, match));
      await sleep(1500);
      if ((await server.metric('daeguk_connections')) < count) throw new Error('some have stopped waiting');
      return residentKiB(server.pid);
    };
    const before = await residentWith(WARM_WAITERS);
    const after = await residentWith(WARM_WAITERS + WAITERS);
    for (const end of ends) end();
    return (after - before) / WAITERS;
  });

/** Copies the one match that the file has. */
const COPIES = `
  CREATE TEMP TABLE copies AS SELECT value AS id FROM generate_series(2, ${MATCHES});
  INSERT INTO matches (id, code, game, rules, rules_version, opponent, level, public, created_at)
    SELECT c.id, printf('%08d', c.id), game, rules, rules_version, opponent, level, public, created_at FROM copies c, matches;
  INSERT INTO seats SELECT id, side, player, status FROM copies, seats;
  INSERT INTO results SELECT id, winner, reason, why_not, details, ended_at + id, short, victory FROM copies, results;`;

await runScenarios({
  async polls() {
    const [socket, poll] = [await kibibytesEach(WAITING.WebSocket), await kibibytesEach(WAITING.poll)];
    reportTarget(`KiB each of ${WAITERS}: a WebSocket ${socket.toFixed(2)}, a waiting poll ${poll.toFixed(2)}`, poll <= socket);
  },

  history: () =>
    onServer(async (server) => {
      await server.player('park');
      await beat(await server.player('kim'), await server.player('lee'));
      await server.stop();
      execFileSync('sqlite3', ['-bail', server.db, COPIES]);
      await server.start();
      for (const query of ['', 'cursor=00000100', 'game=janggi&result=win', 'game=omok', 'result=draw', 'against=park']) {
        const times = [];
        while (times.length < 21) {
          const began = performance.now();
          const { status, text } = await server.exchange('GET', `/api/players/kim/matches?${query}`);
          if (status !== 200) throw new Error(text);
          times.push(performance.now() - began);
        }
        const median = percentile(times, 0.5);
        reportTarget(`a page of ${MATCHES} matches, ?${query.padEnd(24)}${median.toFixed(1).padStart(6)} ms`, median < MOST_MS);
      }
    }),
});
