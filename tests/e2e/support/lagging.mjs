// Players whose connections lag, or seem to.
import { Client } from './client.mjs';
import { startTcpProxy } from './tcp-proxy.mjs';

/** A player whose bytes take `ms` each way. Gives them once the server has measured that. */
export async function laggingPlayer(t, server, ms, nickname = 'faraway') {
  const proxy = await startTcpProxy(t, server.socketUrl);
  proxy.delay(ms);
  const client = await Client.connect(proxy.url);
  await client.ok('hello', { protocol: 1, nickname, thin: true });
  await client.ok('ping');
  return client;
}

/** A player on a quick connection who holds each pong back for `ms`. Gives them once the server has had one. */
export async function pongStaller(server, ms, nickname = 'staller') {
  const client = await server.connect({ autoPong: false });
  const answered = new Promise((resolve) => {
    client.socket.on('ping', (payload) => setTimeout(() => client.socket.pong(payload, resolve), ms));
  });
  await client.ok('hello', { protocol: 1, nickname, thin: true });
  await answered;
  return client;
}
