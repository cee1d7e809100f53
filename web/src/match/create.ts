// Starting a match.
import type { NewMatch } from '../client';
import type { Playable } from '../games';
import { matchPath, navigate } from '../state/router';
import { connection, signIn } from '../state/session';

/** The player picks from pictures at the board, in a game that has set-ups. */
export const setupWish = (game: Playable) => (game.info.setups.length > 0 ? 'choose' : undefined);

export async function createMatch(game: Playable, wishes: Omit<NewMatch, 'game'>): Promise<void> {
  await signIn();
  const setup = wishes.position === undefined ? setupWish(game) : undefined;
  const { match } = await connection.request('create', { ...wishes, game: game.name, setup });
  navigate(matchPath(match));
}
