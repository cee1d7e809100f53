// The words of the current language.
import { formatClock, Refusal, type TimeControl } from '../client';
import { type Language, settings } from '../state/settings';
import { en } from './en';
import { ko } from './ko';

/** The whole page is drawn again when a setting changes, so a component that reads words need not subscribe. */
export function inLanguage<T>(words: Record<Language, T>): () => T {
  return () => words[settings.value.language];
}

export const text = inLanguage({ en, ko });

/** For keys that come from the server, which may know more of them than this page does. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function levelName(level: string): string {
  const [, number, kind] = /^(\d+)([kd])$/.exec(level) ?? [];
  if (number) return text().rating.grade(number + (kind === 'k' ? '급' : '단'));
  return lookUp(text().levels, level) ?? level;
}

/** What some refusal codes mean for one request in particular. */
export type RefusalMessages = Readonly<Record<string, string>>;

export function refusalText(error: unknown, messages: RefusalMessages = {}): string {
  const t = text();
  if (!(error instanceof Refusal)) return t.crashed;
  const known = lookUp(t.limits, error.limit) ?? lookUp({ ...t.refusals, ...messages }, error.code);
  return known ?? t.unknownRefusal(error.message);
}

/** The main time, then whatever is added to it: ["10 min", "30 s × 3"]. */
export function clockParts(clock: TimeControl | null): string[] {
  const { time } = text();
  if (!clock) return [time.none];
  if (clock.days !== undefined) return [time.daysAMove(clock.days)];
  const { main, increment, byoyomi, periods } = clock;
  return [
    main > 0 && (main % 60 === 0 ? time.minutes(main / 60) : time.seconds(main)),
    increment > 0 && `+${time.seconds(increment)}`,
    byoyomi > 0 && periods > 0 && time.byoyomi(byoyomi, periods),
  ].filter((part) => part !== false);
}

/** "2 d 5 h" for a day or more, and below that as a clock shows it. */
export function timeText(milliseconds: number): string {
  const hours = Math.floor(Math.ceil(milliseconds / 1000) / 3600);
  return hours < 24 ? formatClock(milliseconds) : text().time.daysAndHours(Math.floor(hours / 24), hours % 24);
}

/** Keeps a right-to-left nickname from reordering the sentence around it. */
export const bidiIsolate = (name: string) => `\u2068${name}\u2069`;
