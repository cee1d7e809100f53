// Starting a match, or taking a seat at one.
import type { LiveMatch, NewMatch } from '../client';
import { otherSide, type Playable } from '../games';
import { openLocalMatch } from '../offline/local-matches';
import { rules as rulesModule } from '../state/resources';
import { matchPath, navigate } from '../state/router';
import { connection, signIn } from '../state/session';
import { awaitOpponent, goToMatch } from './redirect';
import { rematches } from './rematches';

type MatchOptions = Omit<NewMatch, 'game'>;

/** The player picks from pictures at the board, in a game that has set-ups. */
export const requestedSetup = (game: Playable) => (game.info.setups.length > 0 ? 'choose' : undefined);

/** Gives the match's id, and stays on the page. */
export async function openMatch(game: Playable, options: MatchOptions): Promise<string> {
  await signIn();
  const setup = options.position === undefined ? requestedSetup(game) : undefined;
  const withPerson = options.opponent === 'friend';
  // Several matches over days can be waiting at once.
  const exclusive = (withPerson && options.clock?.days === undefined) || undefined;
  const { match } = await connection.request('create', { ...options, game: game.name, setup, exclusive });
  if (withPerson) awaitOpponent(match);
  return match;
}

/** With no connection, a match that needs no other person is played on this device. */
export async function createMatch(game: Playable, options: MatchOptions): Promise<void> {
  const local = connection.status.value === 'offline' && options.opponent !== 'friend';
  navigate(matchPath(await (local ? openLocalMatch : openMatch)(game, options)));
}

/** Where the match began, if that was set by hand and not by set-ups or a handicap. */
export function givenPosition({ game, rules, position, handicap, state }: LiveMatch): string | undefined {
  if (handicap !== null || Object.values(state.setups ?? {}).some(Boolean)) return undefined;
  return position === rulesModule.look({ game, rules }).position ? undefined : position;
}

/** Starts a match on the terms of one against the AI or oneself, though perhaps at another level. */
export function playAgain(game: Playable, match: LiveMatch, level = match.ai?.level): Promise<void> {
  const { opponent, rules, clock, casual, ai } = match;
  const start = { handicap: match.handicap ?? undefined, position: givenPosition(match) };
  const against = ai && { level, side: otherSide(game, ai.side), public: match.public };
  return createMatch(game, { opponent, rules, clock, casual, ...start, ...against });
}

export async function joinMatch(game: Playable, match: string): Promise<void> {
  await signIn();
  await connection.request('join', { match, setup: requestedSetup(game) });
  goToMatch(match);
}

/** Offers a rematch, or accepts the opponent's offer of one. */
export async function askRematch(game: Playable, match: string): Promise<void> {
  const agreed = await rematches.ask(match, requestedSetup(game));
  if (agreed !== undefined) goToMatch(agreed);
}
