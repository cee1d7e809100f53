// Starts the peer, and plays in its rooms. It speaks Colyseus's wire format over `ws` itself, so that both servers meet
// the same kind of client.
import { fork } from 'node:child_process';
import { once } from 'node:events';

import { pack, unpack } from '@colyseus/msgpackr';
import WebSocket from 'ws';

import { START } from '../../e2e/support/positions.mjs';

// A frame's first byte. ROOM_DATA is followed by a MessagePack string of under 32 bytes, its type, and then its value.
const JOIN_ROOM = 10;
const LEAVE_ROOM = 12;
const ROOM_DATA = 13;
const MOVE = Buffer.from([ROOM_DATA, ...pack('move')]);

async function takeSeat(port, route, options, onTurn) {
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(options),
  });
  if (!response.ok) throw new Error(`Colyseus refused ${route}: ${await response.text()}`);
  const { processId, roomId, sessionId } = await response.json();

  const socket = new WebSocket(`ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`);
  socket.on('message', (frame) => {
    if (frame[0] === JOIN_ROOM) return socket.send(Buffer.from([JOIN_ROOM]));
    const value = frame[0] === ROOM_DATA && unpack(frame.subarray(2 + (frame[1] & 31)));
    if (value.turn === undefined) throw new Error(`Colyseus sent ${frame}`);
    onTurn(value.turn);
  });
  await once(socket, 'message');
  return { socket, roomId };
}

async function openRoom(port, onTurn) {
  const cho = await takeSeat(port, 'create/janggi', { position: START }, (turn) => onTurn(0, turn));
  const han = await takeSeat(port, `joinById/${cho.roomId}`, {}, (turn) => onTurn(1, turn));
  const sockets = [cho.socket, han.socket];
  return {
    sockets,
    move: (turn, move) => sockets[turn % 2].send(Buffer.concat([MOVE, pack({ turn, move })])),
    leave() {
      for (const socket of sockets) socket.send(Buffer.from([LEAVE_ROOM]));
    },
  };
}

export async function start() {
  const child = fork(new URL('server.mjs', import.meta.url), { env: { ...process.env, NODE_ENV: 'production' } });
  const exit = once(child, 'exit');
  const [port] = await Promise.race([once(child, 'message'), exit]);
  if (child.exitCode !== null) throw new Error(`the peer exited with ${child.exitCode}`);
  return {
    pid: child.pid,
    openRoom: (onTurn) => openRoom(port, onTurn),
    stop() {
      child.kill();
      return exit;
    },
  };
}
