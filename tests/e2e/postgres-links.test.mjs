// What may stand between a server and PostgreSQL: a TLS front, or a host that is silent.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import net from 'node:net';
import { after, before, describe, test } from 'node:test';
import tls from 'node:tls';

import { makeCertificate } from './support/certificates.mjs';
import { Daeguk, serve } from './support/daeguk.mjs';
import { Postgres } from './support/postgres.mjs';
import { beat, create } from './support/seat.mjs';

const postgres = new Postgres('--fsync=off');

/** The port of a server on loopback, which lasts until the test `t` ends. */
async function listen(t, onConnection) {
  const sockets = [];
  const keep = (socket) => sockets.push(socket.on('error', () => {})) && socket;
  const server = net.createServer((socket) => onConnection(keep(socket), keep));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

const withHosts = (db, ...ports) => db.replace(/127.0.0.1:\d+/, ports.map((port) => `127.0.0.1:${port}`).join());

describe('between a server and PostgreSQL', () => {
  before(() => postgres.start());
  after(() => postgres.dispose());

  // PostgreSQL's own records have 8 KiB at most, which libpq always reads whole.
  test('a TLS front may send records of 16 KiB', async (t) => {
    const db = await postgres.emptyDatabase();
    const direct = await serve(t, { db, 'rate-limits': 'off' });
    const { cert, key } = makeCertificate(direct.folder, 'front');
    const secureContext = tls.createSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
    const port = await listen(t, (client, keep) =>
      client.once('data', () => {
        client.write('S'); // The answer to an SSLRequest.
        const secure = keep(new tls.TLSSocket(client, { isServer: true, secureContext }));
        const upstream = keep(net.connect({ port: new URL(db).port, host: '127.0.0.1', noDelay: true }));
        secure.pipe(upstream);
        let gathered = [];
        upstream.on('data', (bytes) => {
          if (gathered.push(bytes) > 1) return;
          setTimeout(() => {
            const all = Buffer.concat(gathered);
            gathered = [];
            // The last record is the full one, so that nothing after it wakes the reader.
            const cut = all.length % 16384;
            secure.write(all.subarray(0, cut), () => secure.write(all.subarray(cut)));
          }, 5);
        });
      }),
    );
    const seat = await create(await direct.player(), 'self');
    const answers = [];
    for (let turn = 0; turn < 500; turn += 2) {
      answers.push(seat.ok('move', { turn, move: 'a4b4' }), seat.ok('takeback', { turn: turn + 1 }));
    }
    await Promise.all(answers);
    await seat.resign();
    await direct.stop();
    const fronted = await serve(t, { db: `${withHosts(db, port)}?sslmode=require&channel_binding=disable` });
    assert.equal((await fronted.get(`/api/matches/${seat.match}`)).match, seat.match);
  });

  test('a first host that is silent is not waited for', async (t) => {
    const db = await postgres.emptyDatabase();
    const hosts = withHosts(db, await listen(t, () => {}), new URL(db).port);
    const server = await serve(t, { db: `${hosts}?connect_timeout=3600` });
    await beat(...(await server.players(2)));
  });

  test('if no host answers, each is named', async (t) => {
    const ports = [await listen(t, (socket) => socket.destroy()), await listen(t, () => {})];
    const db = `${withHosts(await postgres.emptyDatabase(), ...ports)}?connect_timeout=2`;
    const { log } = await new Daeguk(t, { db }).start().catch((error) => error);
    assert.match(log, new RegExp(`port ${ports[0]} failed.*port ${ports[1]} did not answer`));
  });
});
