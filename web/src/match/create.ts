// Starting a match, or taking a seat at one.
import type { NewMatch } from '../client';
import type { Playable } from '../games';
import { awaitOpponent, rematches, sitDown } from '../lobby/summons';
import { matchPath, navigate } from '../state/router';
import { connection, signIn } from '../state/session';

type Wishes = Omit<NewMatch, 'game'>;

/** The player picks from pictures at the board, in a game that has set-ups. */
export const setupWish = (game: Playable) => (game.info.setups.length > 0 ? 'choose' : undefined);

/** Gives the match's id, and stays on the page. */
export async function openMatch(game: Playable, wishes: Wishes): Promise<string> {
  await signIn();
  const setup = wishes.position === undefined ? setupWish(game) : undefined;
  const { match } = await connection.request('create', { ...wishes, game: game.name, setup });
  if (wishes.opponent === 'friend') awaitOpponent(match);
  return match;
}

export async function createMatch(game: Playable, wishes: Wishes): Promise<void> {
  navigate(matchPath(await openMatch(game, wishes)));
}

export async function joinMatch(game: Playable, match: string): Promise<void> {
  await signIn();
  await connection.request('join', { match, setup: setupWish(game) });
  sitDown(match);
}

/** Offers a rematch, or accepts the opponent's offer of one. */
export async function askRematch(game: Playable, match: string): Promise<void> {
  const agreed = await rematches.ask(match, setupWish(game));
  if (agreed !== undefined) sitDown(agreed);
}
