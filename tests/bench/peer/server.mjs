// Janggi as a team would serve it without Daeguk: a Colyseus room that checks each move with ffish and stores nothing.
// It keeps no clocks, and the broadcast of a move is also its acknowledgement.
import { createRequire } from 'node:module';

import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

// Its loader takes a global `fetch` to mean a browser, so that is hidden meanwhile.
async function loadFfish() {
  const fetch = Object.getOwnPropertyDescriptor(globalThis, 'fetch');
  delete globalThis.fetch;
  const loading = createRequire(import.meta.url)('ffish');
  Object.defineProperty(globalThis, 'fetch', fetch);
  await new Promise((resolve) => (loading.onRuntimeInitialized = resolve));
  return loading;
}

const ffish = await loadFfish();

// A move must reach the opponent at once, so it goes as a message and not as a patch of synchronised state.
class JanggiRoom extends Room {
  maxClients = 2;
  // There is nothing to patch, and turning patches off would start a faster timer in their place.
  patchRate = 1000;
  #board;
  #turn = 0;
  #playing = false;

  onCreate({ position }) {
    this.#board = new ffish.Board('janggi', position);
    this.onMessage('move', (client, request) => this.#move(client, request));
  }

  onJoin() {
    if (this.clients.length < 2) return;
    this.#playing = true;
    this.broadcast('started', { turn: 0, position: this.#board.fen() });
  }

  onLeave() {
    this.#playing = false;
  }

  onDispose() {
    this.#board.delete();
  }

  #move(client, { turn, move }) {
    const board = this.#board;
    const inTurn = this.#playing && turn === this.#turn && client === this.clients[turn % 2];
    if (!inTurn) return client.send('refused', { why: 'not your turn' });
    if (typeof move !== 'string' || !board.push(move)) return client.send('refused', { why: 'illegal move' });
    this.#playing = !board.isGameOver();
    const state = { turn: ++this.#turn, position: board.fen(), check: board.isCheck(), over: !this.#playing };
    this.broadcast('moved', { move, ...state });
  }
}

const transport = new WebSocketTransport({ pingInterval: 20_000 }); // As often as Daeguk, where the default is 3 s.
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('janggi', JanggiRoom);
await server.listen(0, '127.0.0.1');
process.send(transport.server.address().port);
process.on('disconnect', () => process.exit());
