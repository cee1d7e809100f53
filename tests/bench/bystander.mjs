// A client on a thread and an address of its own, which pings a server while something else is done to it.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

import WebSocket from 'ws';

const INTERVAL_MS = 20; // As often as the default rate limit allows.

/** The longest round trip, in milliseconds, while `work` runs. */
export async function longestPingDuring(server, work) {
  const worker = new Worker(new URL(import.meta.url), { workerData: server.socketUrl });
  await once(worker, 'message');
  await work();
  worker.postMessage('stop');
  const [longest] = await once(worker, 'message');
  await worker.terminate();
  return longest;
}

if (!isMainThread) {
  const socket = new WebSocket(workerData, { localAddress: '127.0.9.9' });
  await once(socket, 'open');
  const ask = (request) => (socket.send(JSON.stringify({ id: 1, ...request })), once(socket, 'message'));
  await ask({ type: 'hello', protocol: 1 });
  let [longest, stopped] = [0, false];
  parentPort.once('message', () => (stopped = true));
  for (parentPort.postMessage('ready'); !stopped; await sleep(INTERVAL_MS)) {
    const sent = performance.now();
    await ask({ type: 'ping' });
    longest = Math.max(longest, performance.now() - sent);
  }
  parentPort.postMessage(longest);
}
