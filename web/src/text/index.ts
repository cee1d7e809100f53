// The words of the current language.
import { Refusal, type TimeControl } from '../client';
import { type Language, settings } from '../state/settings';
import { en, type Text } from './en';
import { ko } from './ko';

const TEXTS: Record<Language, Text> = { en, ko };

/** The whole page is drawn again when a setting changes, so a component need not subscribe. */
export const text = (): Text => TEXTS[settings.value.language];

/** For keys that come from the server, which may know more of them than this page does. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}

export const levelName = (level: string) => lookUp(text().levels, level) ?? level;

export function refusalText(error: unknown): string {
  const t = text();
  if (!(error instanceof Refusal)) return t.crashed;
  return lookUp(t.limits, error.limit) ?? lookUp(t.refusals, error.code) ?? t.unknownRefusal(error.message);
}

/** The main time, then whatever is added to it: ["10 min", "30 s × 3"]. */
export function clockParts(clock: TimeControl | null): string[] {
  const { time } = text();
  if (!clock) return [time.none];
  const { main, increment, byoyomi, periods } = clock;
  return [
    main > 0 && (main % 60 === 0 ? time.minutes(main / 60) : time.seconds(main)),
    increment > 0 && `+${time.seconds(increment)}`,
    byoyomi > 0 && periods > 0 && time.byoyomi(byoyomi, periods),
  ].filter((part) => part !== false);
}
