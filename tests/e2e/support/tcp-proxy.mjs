// A relay on loopback between one server and the tests' PostgreSQL, which can be cut without a word to either end.
import { once } from 'node:events';
import net from 'node:net';

/** Lasts until the test `t` ends. Gives `db`, the same database by way of the cable, with `cut` and `mend`. */
export async function cableTo(t, db) {
  const url = new URL(db);
  const farPort = Number(url.port);
  const sockets = [];
  let whole = true;
  const relay = net.createServer((near) => {
    if (!whole) return near.destroy();
    const far = net.connect(farPort, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = relay.address().port;
  return {
    db: url.href,
    /** Its connections stay open and silent for good, and new ones fail. */
    cut() {
      whole = false;
      for (const socket of sockets) socket.unpipe();
    },
    mend() {
      whole = true;
    },
  };
}
