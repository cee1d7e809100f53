// Whether a hint or an undo would cost the player a counted win, so that they are told before the first.
import type { LiveMatch } from '../client';
import { givenPosition } from '../matchmaking/create';
import { isLocalMatch } from '../state/router';
import { persistedStore, textsIn } from '../state/storage';

/** As many as a player may have unfinished. */
const MOST_KEPT = 20;

/** The matches in which the player has agreed to that. The server announces no hint. */
const helped = persistedStore('helped', ({ ids }) => ({ ids: textsIn(ids) }));

export function helpCostsTheWin(match: LiveMatch): boolean {
  const { match: id, opponent, casual, handicap, moves, state } = match;
  const counts = opponent === 'ai' && !isLocalMatch(id) && !casual && handicap === null && !givenPosition(match);
  // Only a takeback puts the turn ahead of the moves.
  return counts && state.turn === moves.length && !helped.value.ids.includes(id);
}

export const acceptHelp = (id: string) => helped.set({ ids: [...helped.value.ids, id].slice(-MOST_KEPT) });
