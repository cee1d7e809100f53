// What the player last chose for a new match. Null stands for the server's default.
import type { Opponent, TimeControl } from '../client';
import { persistedStore, oneOf, textOr } from './storage';

export const OPPONENTS: readonly Opponent[] = ['ai', 'friend', 'self'];

function sanitizeClock(stored: unknown): TimeControl {
  const { main = 900, increment = 0, byoyomi = 30, periods = 3 } = (stored ?? {}) as Partial<Record<string, unknown>>;
  const amount = (value: unknown) => (typeof value === 'number' && value > 0 ? value : 0);
  return { main: amount(main), increment: amount(increment), byoyomi: amount(byoyomi), periods: amount(periods) };
}

export const choices = persistedStore('choices', (stored) => ({
  game: textOr(stored.game, ''),
  opponent: oneOf(stored.opponent, OPPONENTS, 'ai'),
  level: textOr(stored.level, null),
  side: textOr(stored.side, 'random'),
  rules: textOr(stored.rules, null),
  public: stored.public === true,
  /** A preset's key, or "custom". */
  clock: textOr(stored.clock, null),
  customClock: sanitizeClock(stored.customClock),
}));

export const choose = (changes: Partial<typeof choices.value>) => choices.set({ ...choices.value, ...changes });
