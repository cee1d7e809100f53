// A game between two engines, with our own rules as the referee.
import { setTimeout } from 'node:timers/promises';

import { startDriver } from '../referee/table-driver.mjs';

// Rapfi drops a command that comes at once after its move.
const PAUSE_MS = 8;

/**
 * Plays on from the moves of `opening`, and gives the first side's `score` and how it was `ended`. `players` are the
 * first side's and the second's, as in janggi.mjs, and `moveOf(player, moves)` asks one for its move.
 */
export async function playRefereed(game, players, opening, moveOf) {
  const referee = await startDriver();
  try {
    let state = await referee.open(game);
    const firstSide = state.to_move;
    for (const moves = []; !state.outcome; state = await referee.play(moves.at(-1))) {
      const player = players[moves.length % 2];
      await setTimeout(PAUSE_MS);
      const asked = performance.now();
      const move = opening[moves.length] ?? (await moveOf(player, moves));
      if (moves.length >= opening.length) player.times.push(performance.now() - asked);
      if (!state.legal.includes(move)) throw new Error(`${player.name} plays the illegal ${move} after: ${moves.join(' ')}`);
      moves.push(move);
    }
    const { winner, reason } = state.outcome;
    return { score: winner === null ? 0.5 : Number(winner === firstSide), ended: `by ${reason}` };
  } finally {
    referee.close();
  }
}
