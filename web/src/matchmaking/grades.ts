// Climbing a game's graded opponents: where a player starts, and where a result takes them.
import { type LiveMatch, Store } from '../client';
import type { Playable } from '../games';
import { choicesIn, chooseIn } from '../state/choices';
import { api } from '../state/session';
import { oneOf } from '../state/storage';

/** A result for one of these reasons says nothing of the player's strength. */
const UNTELLING: readonly unknown[] = ['aborted', 'position', 'handicap', 'helped', 'ai-timeout'];

/** By game, the level that is named as the player's own rating is. */
export const ownGrades = new Store<Partial<Record<string, string>>>({});

export const gradesOf = ({ info }: Playable) => info.grades ?? [];

export async function loadOwnGrades(nickname: string | null | undefined): Promise<void> {
  const games = nickname ? (await api.player(nickname).catch(() => null))?.games : null;
  const levelOf = (grade: string | undefined) => grade?.replace('급', 'k').replace('단', 'd');
  ownGrades.set(Object.fromEntries(Object.entries(games ?? {}).map(([game, own]) => [game, levelOf(own?.rating?.grade)])));
}

/** The player's last choice; or else their own grade, the lowest grade, or the server's default. */
export function chosenLevel(game: Playable): string {
  const grades = gradesOf(game);
  const suggested = oneOf(ownGrades.value[game.name], grades, grades[0] ?? game.info.default_level);
  return oneOf(choicesIn(game.name).level, [...grades, ...game.info.ladder], suggested);
}

/** The grade so many steps from a level, if that is a grade and there is one. */
export function gradeFrom(game: Playable, level: string, steps: number): string | undefined {
  const index = gradesOf(game).indexOf(level);
  return index < 0 ? undefined : gradesOf(game)[index + steps];
}

/** One grade up after the player's win, and one down after their loss. */
export function nextGrade(game: Playable, { ai, side, result, handicap }: LiveMatch): string | undefined {
  if (!ai || side === null || !result?.winner || handicap !== null || UNTELLING.includes(result.why_not)) return undefined;
  return gradeFrom(game, ai.level, result.winner === side ? 1 : -1);
}

export function climb(game: Playable, match: LiveMatch): void {
  const level = nextGrade(game, match);
  if (level !== undefined) chooseIn(game.name, { level });
}
