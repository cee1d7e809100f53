// The matches that are played on this device, as they are stored. The server never hears of them.
import { type NewMatch, Refusal } from '../client';
import { otherSide, type Playable } from '../games';
import { LOCAL_PREFIX } from '../state/router';
import { persistedStore } from '../state/storage';
import { fetchEngine } from './engine';
import type { Ending } from './match-source';

/** The oldest that is over makes room for a new one. */
const MOST_KEPT = 20;

export interface LocalMatch {
  id: string;
  game: string;
  rules: string;
  ai: { side: string; level: string } | null;
  handicap: string | null;
  /** If it began at a given one. */
  position: string | null;
  /** Those that have been chosen, by side. */
  setups: Partial<Record<string, string>>;
  moves: readonly string[];
  /** As on the server, it counts moves and takebacks. */
  turn: number;
  /** With the turn, it seeds the AI, so that a reload does not bring another move. */
  seed: number;
  createdAt: string;
  /** How it ended, if it has: on the board, or by the player. */
  ended: 'played-out' | Ending | null;
}

function isWellFormed(value: unknown): value is LocalMatch {
  const { id, game, rules, createdAt, setups, moves, turn, seed } = (value ?? {}) as Partial<Record<string, unknown>>;
  const texts = [id, game, rules, createdAt, ...(Array.isArray(moves) ? (moves as unknown[]) : [null])];
  return texts.every((each) => typeof each === 'string') && [turn, seed].every(Number.isInteger) && Boolean(setups);
}

/** Oldest first. */
export const localMatches = persistedStore('local', ({ matches }) => ({
  matches: Array.isArray(matches) ? matches.filter(isWellFormed) : [],
}));

export const findLocalMatch = (id: string) => localMatches.value.matches.find((match) => match.id === id);

export function changeLocalMatch(id: string, changes: Partial<LocalMatch>): void {
  const matches = localMatches.value.matches.map((match) => (match.id === id ? { ...match, ...changes } : match));
  localMatches.set({ matches });
}

function withRoom(matches: LocalMatch[]): LocalMatch[] {
  if (matches.length < MOST_KEPT) return matches;
  const oldestOver = matches.find(({ ended }) => ended);
  if (!oldestOver) throw new Refusal('not-allowed', 'too many unfinished matches', 'matches-per-player');
  return matches.filter((match) => match !== oldestOver);
}

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);
const pick = <T>(choices: readonly T[]) => choices[randomSeed() % choices.length];

/** As on the server: a grade takes each set-up as often as people do, and another level each alike. */
function setupFor({ info: { setups, grades = [], setup_shares: shares = [] } }: Playable, level: string) {
  let left = randomSeed() % 100;
  return grades.includes(level) ? setups.find((_, index) => (left -= shares[index] ?? 0) < 0) : pick(setups);
}

/** Gives the new match's id. It has no clock, whatever the options say. */
export async function openLocalMatch(game: Playable, options: Omit<NewMatch, 'game'>): Promise<string> {
  const { info } = game;
  const { opponent, side = 'random', level = info.default_level, rules = info.default_rules, position } = options;
  const own = info.sides.includes(side) ? side : (pick(info.sides) ?? info.sides[0]);
  const ai = opponent === 'ai' ? { side: otherSide(game, own), level } : null;
  if (ai) await fetchEngine();
  const seed = randomSeed();
  const match: LocalMatch = {
    id: LOCAL_PREFIX + seed.toString(36),
    game: game.name,
    rules,
    ai,
    handicap: options.handicap ?? null,
    position: position ?? null,
    setups: ai && position === undefined ? { [ai.side]: setupFor(game, level) } : {},
    moves: [],
    turn: 0,
    seed,
    createdAt: new Date().toISOString(),
    ended: null,
  };
  localMatches.set({ matches: [...withRoom(localMatches.value.matches), match] });
  return match.id;
}
