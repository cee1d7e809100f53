// Sides, players and results in words, for any game.
import { DELETED, type MatchResult, type MatchSummary, type Outcome } from '../client';
import { isLocalMatch } from '../state/router';
import { clockParts, levelName, lookUp, text } from '../text';
import type { Game } from './game';

export const sideName = (game: Game, side: string) => lookUp(game.words().sides, side) ?? side;
export const setupName = (game: Game, setup: string) => lookUp(game.words().setups, setup) ?? setup;
export const rulesName = (game: Game, rules: string) => lookUp(game.words().rules, rules)?.name ?? rules;
export const handicapName = (game: Game, name: string) => lookUp(game.words().handicaps?.names ?? {}, name) ?? name;

export function playerName(match: MatchSummary, side: string): string {
  const { ai, anonymous, emptySeat } = text().reservedNames;
  if (match.ai?.side === side) return ai(levelName(match.ai.level));
  const name = match.players[side];
  if (name === DELETED) return anonymous;
  return name && match.bots?.[side] ? `${name} · ${text().bot}` : (name ?? emptySeat);
}

/** A name as a record has it. The server writes the AI's in English. */
export function recordedName(game: Game, side: string, name: string | null | undefined): string {
  const level = /^AI \((.+)\)$/.exec(name ?? '')?.[1];
  if (level !== undefined) return text().reservedNames.ai(levelName(level));
  return name === DELETED ? text().reservedNames.anonymous : (name ?? sideName(game, side));
}

/** "gwima/gwima/eotsang" as "귀마 vs 귀마 (엇상)". */
export function openingName(game: Game, opening: string): string {
  const { formations = {}, kinds = {} } = game.words().openings ?? {};
  const [first = '', second = '', kind] = opening.split('/');
  const pair = [first, second].map((formation) => lookUp(formations, formation) ?? formation).join(' vs ');
  return kind === undefined ? pair : `${pair} (${lookUp(kinds, kind) ?? kind})`;
}

/** Null unless the side's player has a page: not for an empty seat, the AI, a deleted player or a local match. */
export function nicknameAt({ match, players, ai }: MatchSummary, side: string): string | null {
  return ai?.side === side || players[side] === DELETED || isLocalMatch(match) ? null : (players[side] ?? null);
}

export const ratingModeName = (casual?: boolean) => text().home.ratingModes[casual ? 'casual' : 'rated'];

export const terms = (game: Game, { match, rules, clock, handicap, casual, tournament }: MatchSummary) =>
  [
    tournament && text().match.place(tournament.round, tournament.board),
    isLocalMatch(match) && text().match.local,
    casual && ratingModeName(casual),
    rulesName(game, rules),
    ...clockParts(clock),
    handicap && handicapName(game, handicap),
  ]
    .filter(Boolean)
    .join(' · ');

/** "You won" to the player in `seat`, and "Cho wins" to anyone else. */
export function resultText(game: Game, { winner, reason }: Outcome, seat: string | null = null): string {
  const t = text().result;
  if (winner === null) return reason === 'aborted' ? t.aborted : t.draw;
  if (seat === null) return t.wins(sideName(game, winner));
  return winner === seat ? t.won : t.lost;
}

/** With the kind of win, in a game that has two: "Bikjang · Win on points". */
export const bareReasonName = (game: Game, { reason }: Outcome): string =>
  lookUp(game.words().reasons, reason) ?? lookUp(text().result.reasons, reason) ?? reason;

/** With the kind of win, in a game that has two. */
export const reasonName = (game: Game, outcome: Outcome): string =>
  [bareReasonName(game, outcome), lookUp(text().result.victories, outcome.victory)].filter(Boolean).join(' · ');

/** "Cho 72 : Han 73.5", where the score decided it. */
export function scoreLine(game: Game, outcome: Outcome): string | null {
  if (!outcome.score || !game.onPoints(outcome)) return null;
  const sides = Object.entries(outcome.score);
  return sides.map(([side, points]) => `${sideName(game, side)} ${points ?? 0}`).join(' : ');
}

export function countedText({ counted, why_not }: MatchResult): string {
  const t = text().result;
  return counted ? t.counted : (lookUp(t.whyNot, why_not) ?? t.notCounted);
}
