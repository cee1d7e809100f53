// What the player last chose for a new match. Null stands for the server's default.
import type { Opponent, TimeControl } from '../client';
import { persistedStore, oneOf, textOr } from './storage';

export const OPPONENTS: readonly Opponent[] = ['ai', 'friend', 'self'];
export const DAYS_A_MOVE: readonly number[] = [1, 2, 3, 5, 7, 14];

function sanitizeClock(stored: unknown): TimeControl {
  const { main = 900, increment = 0, byoyomi = 30, periods = 3 } = (stored ?? {}) as Partial<Record<string, unknown>>;
  const amount = (value: unknown) => (typeof value === 'number' && value > 0 ? value : 0);
  return { main: amount(main), increment: amount(increment), byoyomi: amount(byoyomi), periods: amount(periods) };
}

/** What means something else in each game. */
function sanitizeGameChoices(stored: unknown) {
  const { level, side, rules } = (stored ?? {}) as Partial<Record<string, unknown>>;
  return { level: textOr(level, null), side: textOr(side, 'random'), rules: textOr(rules, null) };
}

type GameChoices = ReturnType<typeof sanitizeGameChoices>;

export const choices = persistedStore('choices', (stored) => ({
  game: textOr(stored.game, ''),
  opponent: oneOf(stored.opponent, OPPONENTS, 'ai'),
  // Version 0.1.0 kept one set of these for all games. A game has them until the player chooses in it.
  ...sanitizeGameChoices(stored),
  byGame: Object.fromEntries(
    Object.entries({ ...(stored.byGame as object) }).map(([game, own]) => [game, sanitizeGameChoices(own)]),
  ),
  public: stored.public === true,
  /** A preset's key, "custom" or "days". */
  clock: textOr(stored.clock, null),
  days: DAYS_A_MOVE.find((days) => days === stored.days) ?? 3,
  customClock: sanitizeClock(stored.customClock),
}));

export const choose = (changes: Partial<typeof choices.value>) => choices.set({ ...choices.value, ...changes });

export const choicesIn = (game: string): GameChoices => choices.value.byGame[game] ?? sanitizeGameChoices(choices.value);

export function chooseIn(game: string, changes: Partial<GameChoices>): void {
  choose({ byGame: { ...choices.value.byGame, [game]: { ...choicesIn(game), ...changes } } });
}
