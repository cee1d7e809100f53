// A TCP proxy on loopback between one server and the tests' PostgreSQL, which can silently drop all traffic.
import { once } from 'node:events';
import net from 'node:net';

/** Lasts until the test `t` ends. Gives `db`, the same database through the proxy, with `blackhole` and `restore`. */
export async function startTcpProxy(t, db) {
  const url = new URL(db);
  const upstreamPort = Number(url.port);
  const sockets = [];
  let forwarding = true;
  const proxy = net.createServer((client) => {
    if (!forwarding) return client.destroy();
    const upstream = net.connect(upstreamPort, '127.0.0.1');
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = proxy.address().port;
  return {
    db: url.href,
    /** Its connections stay open and silent for good, and new ones fail. */
    blackhole() {
      forwarding = false;
      for (const socket of sockets) socket.unpipe();
    },
    restore() {
      forwarding = true;
    },
  };
}
