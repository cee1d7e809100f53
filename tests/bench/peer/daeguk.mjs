// Starts Daeguk, and plays in its rooms: the twin of colyseus.mjs.
import { once } from 'node:events';
import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

import WebSocket from 'ws';

import { Server } from '../../e2e/support/server.mjs';

const TMPFS_MAGIC = 0x01021994;
let players = 0;

/** A new player's connection. `ask` resolves to the reply; `tell` waits for none. */
async function signIn(url, onTurn) {
  const socket = new WebSocket(url);
  let onReply;
  socket.on('message', (frame) => {
    const message = JSON.parse(frame);
    if (message.type === 'error') throw new Error(`Daeguk sent ${frame}`);
    if (message.type === 'started' || message.type === 'moved') onTurn(message.state.turn);
    else if (message.id === 'asked') onReply(message);
  });
  const tell = (request) => socket.send(JSON.stringify(request));
  const ask = (request) => {
    tell({ id: 'asked', ...request });
    return new Promise((resolve) => (onReply = resolve));
  };
  await once(socket, 'open');
  await ask({ type: 'hello', protocol: 1, nickname: `player${++players}` });
  return { socket, tell, ask };
}

async function openRoom(url, onTurn) {
  const seats = await Promise.all([0, 1].map((seat) => signIn(url, (turn) => onTurn(seat, turn))));
  const { match } = await seats[0].ask({ type: 'create', game: 'janggi', opponent: 'friend', side: 'cho', setup: 'nbbn' });
  await seats[1].ask({ type: 'join', match, setup: 'nbbn' });
  return {
    sockets: seats.map(({ socket }) => socket),
    move: (turn, move) => seats[turn % 2].tell({ type: 'move', id: turn, match, turn, move }),
    async leave() {
      await seats[0].ask({ type: 'resign', match });
      for (const { socket } of seats) socket.close();
    },
  };
}

export async function start() {
  if (statfsSync(tmpdir()).type === TMPFS_MAGIC) throw new Error(`${tmpdir()} is in memory; set TMPDIR to a real disk`);
  const server = await new Server({ 'rate-limits': 'off' }).start();
  return { pid: server.pid, openRoom: (onTurn) => openRoom(server.socketUrl, onTurn), stop: () => server.dispose() };
}
