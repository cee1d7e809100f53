// What the fault tests share: limits on a running process, and a match that must go on whatever else does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { play, sitDown } from '../e2e/support/seat.mjs';

/** Sets the soft limit, which needs no privilege. `resource` is as prlimit(1) names it. */
export const limit = (server, resource, value) => execFileSync('prlimit', [`--pid=${server.pid}`, `--${resource}=${value}:`]);

/** Two other players' match. Each `makeMove` makes a move in it that ends nothing. */
export async function bystanders(server) {
  const seats = await sitDown(...(await server.players(2)), { game: 'omok', side: 'black', rules: 'freestyle' });
  const makeMove = async () => {
    const { turn, legal } = seats[0].state;
    // Colours alternate along a row of 15, and so down a column, but match on a diagonal, which needs a fifth row.
    assert.ok(turn < 60, 'the bystanders are out of moves');
    await play(seats, legal[0]);
  };
  return { seats, makeMove };
}
