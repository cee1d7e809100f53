// A TCP proxy on loopback, in front of a server or the tests' PostgreSQL, which can delay, stall and drop traffic.
import { once } from 'node:events';
import net from 'node:net';

/** One direction of a connection. It passes on bytes and the stream's end in order, each when its delay is over. */
class DelayedPipe {
  #queue = [];
  #timer;
  #stalled = false;
  #to;

  constructor(from, to, delayMs) {
    this.#to = to;
    const enqueue = (bytes) => {
      this.#queue.push({ bytes, due: performance.now() + delayMs() });
      this.#flush();
    };
    from.on('data', enqueue).on('close', () => enqueue(null));
  }

  setStalled(stalled) {
    this.#stalled = stalled;
    this.#flush();
  }

  #flush() {
    clearTimeout(this.#timer);
    while (!this.#stalled && this.#queue.length > 0) {
      const wait = this.#queue[0].due - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#flush(), wait);
        return;
      }
      const { bytes } = this.#queue.shift();
      if (bytes) this.#to.write(bytes);
      else this.#to.end();
    }
  }
}

/**
 * Lasts until the test `t` ends. `target` is a URL with a port on loopback, and the proxy's `url` is the same one through
 * the proxy.
 */
export async function startTcpProxy(t, target) {
  const url = new URL(target);
  const upstreamPort = Number(url.port);
  const sockets = [];
  const pipes = [];
  let accepting = true;
  let delayMs = 0;
  const proxy = net.createServer({ noDelay: true }, (client) => {
    if (!accepting) return client.destroy();
    const upstream = net.connect({ port: upstreamPort, host: '127.0.0.1', noDelay: true });
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => {}));
    pipes.push(new DelayedPipe(client, upstream, () => delayMs), new DelayedPipe(upstream, client, () => delayMs));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  url.port = proxy.address().port;

  const stall = () => pipes.forEach((pipe) => pipe.setStalled(true));
  const drop = () => {
    stall();
    pipes.length = 0;
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  t.after(() => {
    proxy.close();
    drop();
  });
  return {
    url: url.href,
    port: Number(url.port),
    /** From now on, bytes take `ms` longer each way. */
    delay(ms) {
      delayMs = ms;
    },
    /** Its present connections stay open and silent until `resume`. New ones work. */
    stall,
    /** Delivers what `stall` held back. */
    resume: () => pipes.forEach((pipe) => pipe.setStalled(false)),
    /** Closes its present connections, and loses what was on its way. New ones work. */
    drop,
    /** Its present connections stall, and new ones fail until `restore`. */
    blackhole() {
      accepting = false;
      stall();
    },
    restore() {
      accepting = true;
    },
  };
}
