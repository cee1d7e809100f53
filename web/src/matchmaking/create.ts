// Starting a match, or taking a seat at one.
import type { LiveMatch, NewMatch } from '../client';
import type { Playable } from '../games';
import { rules as rulesModule } from '../state/resources';
import { matchPath, navigate } from '../state/router';
import { connection, signIn } from '../state/session';
import { chosenSide } from './fields';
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
  const exclusive = withPerson || undefined;
  const { match } = await connection.request('create', { ...options, game: game.name, setup, exclusive });
  if (withPerson) awaitOpponent(match);
  return match;
}

export async function createMatch(game: Playable, options: MatchOptions): Promise<void> {
  navigate(matchPath(await openMatch(game, options)));
}

/** Where the match began, if that was set by hand and not by set-ups or a handicap. */
function givenPosition({ game, rules, position, handicap, state }: LiveMatch): string | undefined {
  if (handicap !== null || Object.values(state.setups ?? {}).some(Boolean)) return undefined;
  return position === rulesModule.look({ game, rules }).position ? undefined : position;
}

/** Starts a match on the terms of one against the AI or oneself. */
export function playAgain(game: Playable, match: LiveMatch): Promise<void> {
  const { opponent, rules, clock, casual, ai } = match;
  const handicap = match.handicap ?? undefined;
  const position = givenPosition(match);
  // A handicap or a position favours one side, so the player keeps theirs.
  const side = ((handicap ?? position) && match.side) ?? chosenSide(game);
  const against = ai && { level: ai.level, side, public: match.public };
  return createMatch(game, { opponent, rules, clock, casual, handicap, position, ...against });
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
