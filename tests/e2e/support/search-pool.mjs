// Bringing the AI's search pool into a known state, on a server with `ai-threads` 1.
import { create } from './seat.mjs';
import { eventually } from './waiting.mjs';

/** The longest search that there is: 10 s on any machine, if no other waits behind it. */
export const LONG_SEARCH = { game: 'reverse-chess', level: 'master' };

/** A match that begins with such a search. */
export const createLongSearch = (player) => create(player, 'ai', { ...LONG_SEARCH, side: 'white' });

export const untilWaiting = (server, count) =>
  eventually(`${count} searches to wait`, async () => (await server.metric('daeguk_searches_waiting')) === count);

/** Resolves once master's worker is busy with a match of this player's. Resigning it frees the worker. */
export async function occupyWorker(server, player) {
  const seat = await createLongSearch(player);
  await untilWaiting(server, 0);
  return seat;
}

/** `request` asks for two long searches. Resolves, to what it gave, once one of them runs and the other waits. */
export async function runOneQueueOne(server, request) {
  const occupant = await occupyWorker(server, await server.player());
  const requests = request();
  await untilWaiting(server, 2);
  await occupant.resign();
  await untilWaiting(server, 1);
  return requests;
}
