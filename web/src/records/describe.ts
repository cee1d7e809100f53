// A record's headers in words.
import type { GameRecord } from '../client';
import type { Playable } from '../games';
import { reasonName, recordedName, resultText } from '../games/describe';
import { lookUp } from '../text';
import { recordWords } from './words';

export type Headers = Pick<GameRecord, 'players' | 'winner' | 'reason' | 'event' | 'round' | 'date'>;

export const namesIn = (game: Playable, { players }: Headers) =>
  game.info.sides.map((side) => recordedName(game, side, players?.[side]));

export function endingOf(game: Playable, { winner, reason = '' }: Headers): string[] {
  if (winner === undefined) return [];
  const why = lookUp(recordWords().reasons, reason) ?? reasonName(game, { winner, reason });
  return [resultText(game, { winner, reason }), why];
}

export const inOneLine = (facts: readonly (string | false | undefined)[]) => facts.filter(Boolean).join(' · ');
